#include "fuzz/campaign/campaign.hpp"

#include <algorithm>
#include <atomic>
#include <csignal>
#include <mutex>

#include "fuzz/campaign/corpus.hpp"

namespace banrye::fuzz {
namespace {

// Reads lines such as "#512 NEW cov: 310 ft: 1204 corp: 45/2011b lim: 4096 exec/s: 512 rss: 40Mb".
void read_status(std::string_view line, TargetReport& report) {
  const std::vector<std::string_view> words = words_of(line);
  const auto number = [](std::string_view word) {
    return std::strtoull(std::string(word).c_str(), nullptr, 10);
  };
  if (line.starts_with("stat::number_of_executed_units:")) report.runs = number(words.back());
  if (!line.starts_with('#') || !contains(line, "exec/s")) return;
  report.runs = number(words[0].substr(1));
  for (std::size_t at = 1; at + 1 < words.size(); ++at) {
    if (words[at] == "cov:") report.edges = number(words[at + 1]);
    if (words[at] == "ft:") report.features = number(words[at + 1]);
    if (words[at] == "corp:") report.corpus = number(words[at + 1]);
  }
}

// One libFuzzer process. It works in a folder of its own, because it writes files in pieces.
class Session {
 public:
  Session(const Campaign& campaign, const Subject& subject)
      : campaign_(campaign), subject_(subject), work_(campaign.out) {
    report_.target = subject.target->name;
  }

  // `update` returns false when the session is not wanted any more.
  TargetReport run(std::uint32_t seed, double seconds,
                   const std::function<bool(const TargetReport&)>& update) {
    const Stopwatch watch;
    std::string log;
    bool asked_to_stop = false;
    int ticks_to_end = 40;   // After Ctrl-C. A hung target never sees the request to stop.
    bool listening = false;  // Its signal handlers are in place once it has said anything.
    const auto read_line = [&](std::string_view line) {
      listening = listening || line.starts_with("INFO: ");
      read_status(line, report_);
      if (!line.starts_with('#')) log.append(line) += '\n';
    };
    const auto tick = [&](const Child& child) {
      report_.seconds = watch.seconds();
      const bool wanted = update(report_) && report_.seconds < seconds && !interrupted();
      if (listening && !wanted && !std::exchange(asked_to_stop, true)) child.signal(SIGUSR1);
      if (interrupted() && --ticks_to_end <= 0) child.signal(SIGKILL);
    };
    const int status = run_to_end(command(seed), read_line, tick, sanitizer_variables());
    report_.seconds = watch.seconds();

    for (const Path& file : inputs_in(work_.path() / "corpus")) {
      save_by_content(grown_corpus(campaign_.out, *subject_.target), read_file(file));
    }
    if (status != 0) collect(log);
    return std::move(report_);
  }

 private:
  Command command(std::uint32_t seed) const {
    Command words = command_for(subject_);
    words.insert(
        words.end(),
        {compose("-seed={}", seed), compose("-max_len={}", longest_input(*subject_.target)),
         "-print_final_stats=1", "-print_funcs=0", "-reload=0", "-report_slow_units=86400",
         "-dict=" + (data_folder() / "banrye.dict").string(),
         "-exact_artifact_path=" + (work_.path() / "failing").string()});
    if (campaign_.runs) words.push_back(compose("-runs={}", *campaign_.runs));
    create_directory(work_.path() / "corpus");
    words.push_back(work_.path() / "corpus");
    if (campaign_.empty) return words;
    for (const Path& folder :
         {seed_corpus(*subject_.target), grown_corpus(campaign_.out, *subject_.target)}) {
      if (is_directory(folder)) words.push_back(absolute(folder));
    }
    return words;
  }

  void collect(const std::string& log) {
    const Path file = work_.path() / "failing";
    Outcome failure = failure_in_log(log);
    if (!failure || !exists(file)) {
      if (interrupted()) return;
      throw unexplained_end(subject_, log);
    }
    Finding finding = record(subject_, read_file(file), std::move(*failure), campaign_.out);
    // A busy machine can make a sound input miss the time limit once.
    if (finding.failure.kind == "timeout" && !replay_bytes(subject_, finding.input) &&
        !interrupted()) {
      report_.notes.push_back(
          tr("{0} ran out of time once, but not when it was run again", finding.path.string()));
      return;
    }
    report_.findings.push_back(std::move(finding));
  }

  const Campaign& campaign_;
  const Subject& subject_;
  TempFolder work_;
  TargetReport report_;
};

void add(TargetReport& sum, const TargetReport& part) {
  sum.runs += part.runs;
  sum.seconds = std::max(sum.seconds, part.seconds);
  sum.edges = std::max(sum.edges, part.edges);
  sum.features = std::max(sum.features, part.features);
  sum.corpus = std::max(sum.corpus, part.corpus);
  sum.notes.insert(sum.notes.end(), part.notes.begin(), part.notes.end());
  for (const Finding& finding : part.findings) {
    const auto same = [&](const Finding& other) {
      return other.failure.kind == finding.failure.kind;
    };
    if (std::none_of(sum.findings.begin(), sum.findings.end(), same))
      sum.findings.push_back(finding);
  }
}

}  // namespace

std::vector<TargetReport> run_campaign(const Campaign& campaign, const Progress& progress) {
  const std::size_t targets = campaign.subjects.size();
  const auto jobs = static_cast<std::size_t>(campaign.jobs);
  // Sessions run in waves of `jobs`. Spare places in the last wave go to the first targets again.
  const std::size_t waves = (targets + jobs - 1) / jobs;
  const std::size_t sessions = campaign.runs ? targets : waves * jobs;

  std::vector<TargetReport> reports(targets);
  for (std::size_t index = 0; index < targets; ++index)
    reports[index].target = campaign.subjects[index].target->name;
  std::vector<std::string> statuses(jobs);
  std::vector<std::atomic<bool>> failed(targets);
  std::atomic<std::size_t> next = 0;
  std::mutex mutex;
  const Deadline deadline(campaign.seconds);

  in_parallel(campaign.jobs, [&](int job) {
    for (std::size_t index = next++; index < sessions && !interrupted(); index = next++) {
      const std::size_t target = index % targets;
      const auto update = [&](const TargetReport& now) {
        const std::scoped_lock lock(mutex);
        statuses[job] =
            compose("{} {:.0f}/s, {} edges", now.target,
                    static_cast<double>(now.runs) / std::max(now.seconds, 0.1), now.edges);
        progress(
            compose("{:.0f} s left | {}", std::max(0.0, deadline.left()), join(statuses, " | ")));
        return !failed[target];
      };
      const std::size_t waves_left = waves - index / jobs;
      // To libFuzzer, seed 0 means the clock.
      const auto seed =
          static_cast<std::uint32_t>((campaign.seed + index / targets) % 0x7FFFFFFF + 1);
      const TargetReport part =
          Session(campaign, campaign.subjects[target])
              .run(seed, deadline.left() / static_cast<double>(waves_left), update);
      if (!part.findings.empty()) failed[target] = true;
      const std::scoped_lock lock(mutex);
      add(reports[target], part);
    }
  });

  for (TargetReport& report : reports) {
    for (Finding& finding : report.findings) {
      progress(compose("shrinking {}", finding.path.string()));
      if (campaign.shrinks) finding = shrunk(finding, campaign.out, {.deadline = Deadline(10)});
    }
  }
  return reports;
}

}  // namespace banrye::fuzz
