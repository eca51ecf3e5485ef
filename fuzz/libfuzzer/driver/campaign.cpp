#include "fuzz/libfuzzer/driver/campaign.hpp"

#include <algorithm>
#include <mutex>
#include <numeric>

#include "fuzz/libfuzzer/driver/session.hpp"
#include "fuzz/support/threads.hpp"

namespace banrye::fuzz {
namespace {

void add(TargetReport& sum, const TargetReport& part) {
  sum.counts.add(part.counts);
  sum.seconds = std::max(sum.seconds, part.seconds);
  sum.notes.insert(sum.notes.end(), part.notes.begin(), part.notes.end());
  sum.errors.insert(sum.errors.end(), part.errors.begin(), part.errors.end());
  for (const Finding& finding : part.findings) sum.add(finding);
}

// What a clean run of a user's target has left untried, or why it proves nothing.
void add_caveats(TargetReport& report, bool was_stopped) {
  const Target& target = *report.target;
  const Counts& counts = report.counts;
  if (counts.gave_up)
    report.notes.push_back(
        tr("{0} was stopped early, since it keeps failing; fix that, and fuzz again", target.name));
  if (target.program.empty() || !report.findings.empty() || counts.runs == 0) return;
  if (const auto objection = objection_to(target.name, counts.steps); objection && !was_stopped)
    report.errors.push_back(*objection);
  if (counts.slowed && counts.size_reached < static_cast<std::uint64_t>(target.shape->largest_size))
    report.notes.push_back(tr("{0}: no size above {1} was tried, since the test is slow there",
                              target.name, counts.size_reached));
  if (target.has_larger)
    report.notes.push_back(tr("{0}: its shape allows cases of over {1} values, which are not tried",
                              target.name, most_fuzzed_values));
}

void shrink_findings(TargetReport& report, const Path& out, const Progress& progress) {
  for (Finding& finding : report.findings) {
    if (!finding.repeats) continue;
    progress(format("shrinking {}", finding.path.string()));
    try {
      finding = shrunk(finding, out, {.deadline = Deadline(10, finding.subject.stop)});
    } catch (const std::exception& error) {
      report.notes.push_back(
          tr("A finding of {0} could not be shrunk: {1}", report.target->name, error.what()));
    }
  }
}

}  // namespace

bool TargetReport::has_repeating(std::string_view kind) const {
  return std::any_of(findings.begin(), findings.end(),
                     [&](const Finding& one) { return one.repeats && one.failure.kind == kind; });
}

void TargetReport::add(Finding finding) {
  const auto known = std::find_if(findings.begin(), findings.end(), [&](const Finding& one) {
    return one.failure.kind == finding.failure.kind;
  });
  if (known == findings.end()) {
    findings.push_back(std::move(finding));
  } else if (finding.repeats && !known->repeats) {
    *known = std::move(finding);
  }
}

std::vector<std::vector<Turn>> plan_turns(const std::vector<int>& shares, int jobs, bool fill) {
  std::vector<std::size_t> order(shares.size());
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(), [&](std::size_t one, std::size_t other) {
    return std::pair(-shares[one], one) < std::pair(-shares[other], other);
  });
  std::vector<std::vector<Turn>> plan(jobs);
  std::vector<int> loads(jobs);
  const std::size_t turns =
      fill && !order.empty() ? std::max(order.size(), plan.size()) : order.size();
  for (std::size_t turn = 0; turn < turns; ++turn) {
    const std::size_t subject = order[turn % order.size()];
    const auto job = std::min_element(loads.begin(), loads.end()) - loads.begin();
    plan[job].push_back({subject, static_cast<int>(turn / order.size())});
    loads[job] += shares[subject];
  }
  return plan;
}

std::vector<TargetReport> run_campaign(const Campaign& campaign, const Progress& progress) {
  std::vector<TargetReport> reports;
  std::vector<int> shares;
  for (const Subject& subject : campaign.subjects) {
    reports.push_back({.target = subject.target});
    shares.push_back(subject.target->shares);
  }
  const std::vector<std::vector<Turn>> plan = plan_turns(shares, campaign.jobs, !campaign.runs);
  std::vector<std::string> statuses(campaign.jobs);
  std::mutex mutex;
  const Deadline deadline(campaign.seconds);

  in_parallel(campaign.jobs, [&](int job) {
    int shares_left = 0;
    for (const Turn& turn : plan[job]) shares_left += shares[turn.subject];
    for (const Turn& turn : plan[job]) {
      if (campaign.stop.stop_requested()) return;
      TargetReport& report = reports[turn.subject];
      const auto update = [&](const TargetReport& now) {
        const std::scoped_lock lock(mutex);
        statuses[job] = format("{} {:.0f}/s, {} edges{}", now.target->name,
                               static_cast<double>(now.counts.runs) / std::max(now.seconds, 0.1),
                               now.counts.edges, now.findings.empty() ? "" : ", " + tr("FAILED"));
        progress(
            format("{:.0f} s left | {}", std::max(0.0, deadline.left()), join(statuses, " | ")));
        return report.findings.empty() || campaign.goes_on(*report.target);
      };
      // To libFuzzer, seed 0 means the clock.
      const auto seed =
          static_cast<std::uint32_t>((std::uint64_t{campaign.seed} + turn.repeat) % 0x7FFFFFFF + 1);
      const double seconds = deadline.left() * shares[turn.subject] / shares_left;
      shares_left -= shares[turn.subject];
      const TargetReport part =
          run_session(campaign, campaign.subjects[turn.subject], seed, seconds, update);
      const std::scoped_lock lock(mutex);
      add(report, part);
    }
  });

  for (TargetReport& report : reports) {
    add_caveats(report, campaign.stop.stop_requested());
    if (campaign.shrinks && !campaign.stop.stop_requested())
      shrink_findings(report, campaign.out, progress);
  }
  return reports;
}

}  // namespace banrye::fuzz
