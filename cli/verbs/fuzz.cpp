#include <set>

#include "cli/report/junit.hpp"
#include "cli/results/finding.hpp"
#include "cli/target_flags.hpp"
#include "cli/verbs/command.hpp"
#include "fuzz/libfuzzer/driver/campaign.hpp"

namespace banrye::cli {
namespace {

using std::to_string;

std::string result_of(const fuzz::TargetReport& report) {
  if (!report.findings.empty()) return tr("FAILED");
  if (!report.errors.empty()) return tr("error");
  if (report.counts.runs == 0) return tr("not run");
  return report.counts.ran_seeds ? tr("clean") : tr("clean, on part of its seeds");
}

// A target that has failed may have died before it could tell.
std::string sizes_of(const fuzz::TargetReport& report) {
  const bool is_known = report.target->shape && report.target->shape->largest_size > 1 &&
                        report.counts.size_reached > 0;
  return is_known ? format("{}/{}", report.counts.size_reached, report.target->shape->largest_size)
                  : "-";
}

Words row_of(const fuzz::TargetReport& report, bool shows_sizes) {
  const fuzz::Counts& counts = report.counts;
  const double rate = report.seconds > 0 ? static_cast<double>(counts.runs) / report.seconds : 0;
  return {report.target->name,
          to_string(counts.runs),
          format("{:.0f}", rate),
          shows_sizes ? sizes_of(report) : to_string(counts.large_cases),
          format("{}/{}", counts.edges, counts.all_edges),
          to_string(counts.features),
          to_string(counts.corpus),
          result_of(report)};
}

Json json_of(const fuzz::TargetReport& report) {
  const fuzz::Counts& counts = report.counts;
  const fuzz::Shape* const shape = report.target->shape.get();
  Json json = names_of(*report.target);
  json.update(Json{{"runs", counts.runs},
                   {"seconds", report.seconds},
                   {"coverage", counts.edges},
                   {"edges", counts.all_edges},
                   {"features", counts.features},
                   {"corpus", counts.corpus},
                   {"large_cases", counts.large_cases},
                   {"size_reached", shape != nullptr ? Json(counts.size_reached) : Json()},
                   {"size_allowed", shape != nullptr ? Json(shape->largest_size) : Json()},
                   {"ran_seeds", counts.ran_seeds},
                   {"findings", report.findings.size()},
                   {"troubles", report.errors}});
  return json;
}

JunitCase junit_of(const Context& context, const fuzz::Target& target,
                   const std::vector<fuzz::Finding>& findings) {
  JunitCase one{
      names_of(target)["target"], target.name, {{"seed", context.report.json["seed"].dump()}}};
  for (const fuzz::Finding& finding : findings) {
    const std::string& kind = finding.failure.kind;
    if (finding.subject.target == &target)
      one.failures.push_back(
          {kind.substr(0, kind.find(' ')), kind, render_as_text(report_on(context, finding))});
  }
  return one;
}

// A finding that a killed run left behind may be of a target that has no report.
std::string junit_of(const Context& context, const std::vector<fuzz::TargetReport>& reports,
                     const std::vector<fuzz::Finding>& findings) {
  std::vector<JunitCase> cases;
  std::set<const fuzz::Target*> listed;
  for (const fuzz::TargetReport& report : reports) {
    listed.insert(report.target);
    JunitCase& one = cases.emplace_back(junit_of(context, *report.target, findings));
    one.properties.emplace_back("runs", to_string(report.counts.runs));
    one.errors =
        report.errors.empty() && report.counts.runs == 0 ? Words{tr("not run")} : report.errors;
    one.output = fuzz::join(report.notes, "\n");
  }
  for (const fuzz::Finding& finding : findings) {
    if (listed.insert(finding.subject.target).second)
      cases.push_back(junit_of(context, *finding.subject.target, findings));
  }
  return junit_xml("banrye fuzz", cases);
}

struct FuzzVerb : Verb {
  FuzzVerb()
      : Verb(
            "Fuzz your own tests, or the fast solvers against the reference",
            "banrye fuzz --time 60\nbanrye fuzz 2048_solve --mutant missing-break --empty\n"
            "banrye fuzz build --junit fuzz.xml\nbanrye fuzz build/my_tests --test Bits.Popcount") {
    given.declare_names(flags);
    flags.seconds(seconds, "Fuzz for S seconds in all (default 30)");
    flags.count("--runs", campaign.runs, "Run N inputs through each target");
    flags.jobs(campaign.jobs);
    flags.seed(given_seed);
    given.declare_mutant(flags);
    flags.toggle("--empty", campaign.empty, "Start from no corpus");
    flags.toggle("--no-shrink", campaign.shrinks, "Keep findings as they were found", false);
    flags.toggle("--first", campaign.stops_at_first, "Stop your own target at its first finding");
    flags.output("--junit", junit, "Also write the results as JUnit XML");
    flags.html(html);
    given.declare_timeout(flags);
  }

  int run(Context& context) override {
    context.catch_interrupts();
    Report& report = context.report;
    const std::uint64_t seed = seed_or_any(given_seed);
    campaign.subjects = given.subjects_to_fuzz(context);
    campaign.seconds = seconds.value_or(campaign.runs ? fuzz::for_ever : campaign.seconds);
    campaign.seed = static_cast<std::uint32_t>(seed);
    campaign.out = context.out();
    campaign.stop = context.stop;
    report.json["seed"] = seed;
    std::vector<fuzz::Finding> findings = given.take_in_abandoned_work(context);
    Words errors;
    Report summary;
    const bool shows_sizes = !campaign.subjects.back().target->program.empty();
    std::vector<Words> rows{{tr("target"), tr("runs"), tr("runs/s"),
                             shows_sizes ? tr("size") : tr("large cases"), tr("edges"),
                             tr("features"), tr("corpus"), tr("result")}};
    const std::vector<fuzz::TargetReport> results =
        fuzz::run_campaign(campaign, context.console.progress());
    for (const fuzz::TargetReport& result : results) {
      rows.push_back(row_of(result, shows_sizes));
      report.json["targets"].push_back(json_of(result));
      findings.insert(findings.end(), result.findings.begin(), result.findings.end());
      for (const std::string& note : result.notes) context.note(note);
      summary.tell_all(result.notes, Medium::page);
      errors.insert(errors.end(), result.errors.begin(), result.errors.end());
    }
    report_findings(context, findings);
    summary.add(Table{rows, "lrrrrrr"});
    if (context.stop.stop_requested())
      summary.tell(tr("Interrupted. What was found has been kept."));
    summary.add(Paragraph{tr("Failures: {0}. Seed {1}.", findings.size(), seed),
                          findings.empty() && errors.empty() ? Tone::good : Tone::bad});
    report.append(summary);
    if (!junit.empty()) fuzz::write_over(junit, junit_of(context, results, findings));
    if (!html.empty()) context.write_page(pages_on(context, findings, summary, errors), html);
    return exit_code(context, findings, errors);
  }

  TargetFlags given;
  fuzz::Campaign campaign;
  std::optional<double> seconds;
  std::optional<std::uint64_t> given_seed;
  Path junit;
  Path html;
};

}  // namespace

VerbPointer make_fuzz() { return std::make_unique<FuzzVerb>(); }

}  // namespace banrye::cli
