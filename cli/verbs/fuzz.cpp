// fuzz and cmin.

#include <algorithm>
#include <set>

#include "cli/failures.hpp"
#include "cli/junit.hpp"
#include "fuzz/campaign/campaign.hpp"
#include "fuzz/campaign/corpus.hpp"
#include "fuzz/campaign/work_folder.hpp"

namespace banrye::cli {
namespace {

using std::to_string;

std::vector<fuzz::Subject> chosen_subjects(const Context& context) {
  const Arguments& arguments = context.arguments;
  const fuzz::Mutant* const mutant = fuzz::find_mutant(arguments.mutant);
  const std::vector<const fuzz::Target*> named = context.targets(arguments.targets);
  for (const fuzz::Target* target : named) {
    fuzz::require_fit(*target, mutant);
    fuzz::require_fuzzable(*target);
  }
  std::vector<const fuzz::Target*> targets = fuzz::all_targets();
  for (const fuzz::Target* target : named) {
    if (std::count(targets.begin(), targets.end(), target) == 0) targets.push_back(target);
  }
  std::vector<fuzz::Subject> subjects;
  for (const fuzz::Target* target : targets) {
    if (named.empty() ? fuzz::fits(*target, mutant)
                      : std::count(named.begin(), named.end(), target) > 0)
      subjects.push_back({target, mutant, arguments.timeout});
  }
  return subjects;
}

std::vector<fuzz::Finding> take_in_abandoned_work(Context& context) {
  const Arguments& arguments = context.arguments;
  const fuzz::LeftBehind left = fuzz::take_in_abandoned_work(
      context.out(), {nullptr, fuzz::find_mutant(arguments.mutant), arguments.timeout});
  for (const std::string& note : left.notes) context.console.note(note);
  return left.findings;
}

std::string result_of(const fuzz::TargetReport& report) {
  if (!report.findings.empty()) return tr("FAILED");
  if (!report.troubles.empty()) return tr("trouble");
  if (report.counts.runs == 0) return tr("not run");
  return report.counts.ran_seeds ? tr("clean") : tr("clean, on part of its seeds");
}

// A target that has failed may have died before it could tell.
std::string sizes_of(const fuzz::TargetReport& report) {
  const bool is_known = report.target->shape && report.target->shape->largest_size > 1 &&
                        report.counts.size_reached > 0;
  return is_known ? compose("{}/{}", report.counts.size_reached, report.target->shape->largest_size)
                  : "-";
}

Words row_of(const fuzz::TargetReport& report, bool shows_sizes) {
  const fuzz::Counts& counts = report.counts;
  const double rate = report.seconds > 0 ? static_cast<double>(counts.runs) / report.seconds : 0;
  return {report.target->name,
          to_string(counts.runs),
          compose("{:.0f}", rate),
          shows_sizes ? sizes_of(report) : to_string(counts.large_cases),
          compose("{}/{}", counts.edges, counts.all_edges),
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
                   {"troubles", report.troubles}});
  return json;
}

JunitCase junit_of(const Context& context, const fuzz::Target& target,
                   const std::vector<fuzz::Finding>& findings) {
  JunitCase one{names_of(target)["target"], target.name, {{"seed", context.json["seed"].dump()}}};
  for (const fuzz::Finding& finding : findings) {
    const std::string& kind = finding.failure.kind;
    if (finding.subject.target == &target)
      one.failures.push_back({kind.substr(0, kind.find(' ')), kind, text_of(context, finding)});
  }
  return one;
}

// A finding that a killed run left behind may be of a target that has no report.
void write_junit(const Context& context, const std::vector<fuzz::TargetReport>& reports,
                 const std::vector<fuzz::Finding>& findings) {
  std::vector<JunitCase> cases;
  std::set<const fuzz::Target*> listed;
  for (const fuzz::TargetReport& report : reports) {
    listed.insert(report.target);
    JunitCase& one = cases.emplace_back(junit_of(context, *report.target, findings));
    one.properties.emplace_back("runs", to_string(report.counts.runs));
    one.errors =
        report.troubles.empty() && report.counts.runs == 0 ? Words{tr("not run")} : report.troubles;
    one.output = fuzz::join(report.notes, "\n");
  }
  for (const fuzz::Finding& finding : findings) {
    if (listed.insert(finding.subject.target).second)
      cases.push_back(junit_of(context, *finding.subject.target, findings));
  }
  fuzz::write_over(context.arguments.junit, junit_xml("banrye fuzz", cases));
}

void add_troubles(Words& troubles, const Words& more) {
  for (const std::string& text : more) {
    if (std::find(troubles.begin(), troubles.end(), text) == troubles.end())
      troubles.push_back(text);
  }
}

}  // namespace

int run_fuzz(Context& context) {
  const Arguments& arguments = context.arguments;
  const std::uint64_t seed = context.seed();
  const fuzz::Campaign campaign{
      .subjects = chosen_subjects(context),
      .seconds = arguments.seconds.value_or(arguments.count ? fuzz::for_ever : 30),
      .runs = arguments.count,
      .jobs = context.jobs(),
      .seed = static_cast<std::uint32_t>(seed),
      .out = context.out(),
      .empty = arguments.empty,
      .shrinks = !arguments.no_shrink,
      .stops_at_first = arguments.first};
  context.json["seed"] = seed;
  std::vector<fuzz::Finding> findings = take_in_abandoned_work(context);
  Words troubles;
  const bool shows_sizes = !campaign.subjects.back().target->program.empty();
  std::vector<Words> rows{{tr("target"), tr("runs"), tr("runs/s"),
                           shows_sizes ? tr("size") : tr("large cases"), tr("edges"),
                           tr("features"), tr("corpus"), tr("result")}};
  const std::vector<fuzz::TargetReport> reports =
      fuzz::run_campaign(campaign, context.console.progress());
  for (const fuzz::TargetReport& report : reports) {
    rows.push_back(row_of(report, shows_sizes));
    context.json["targets"].push_back(json_of(report));
    findings.insert(findings.end(), report.findings.begin(), report.findings.end());
    for (const std::string& note : report.notes) context.console.note(note);
    add_troubles(troubles, report.troubles);
  }
  report_findings(context, findings);
  context.console.say(table(rows, "lrrrrrr"));
  if (fuzz::interrupted()) context.console.tell(tr("Interrupted. What was found has been kept."));
  context.console.tell(tr("Failures: {0}. Seed {1}.", findings.size(), seed),
                       findings.empty() && troubles.empty() ? Tone::good : Tone::bad);
  if (!arguments.junit.empty()) write_junit(context, reports, findings);
  return exit_code(context, findings, troubles);
}

int run_cmin(Context& context) {
  const Arguments& arguments = context.arguments;
  for (const std::string& folder : arguments.files) {
    if (fuzz::inputs_in(folder).empty()) throw Trouble(tr("{0} holds no inputs", folder));
  }
  std::vector<fuzz::Finding> findings = take_in_abandoned_work(context);
  Words troubles;
  std::vector<Words> rows{{tr("target"), tr("before"), tr("after"), tr("folder")}};
  for (const fuzz::Subject& subject : chosen_subjects(context)) {
    const std::string name(subject.target->name);
    context.console.progress()(name);
    std::vector<Path> sources(arguments.files.begin(), arguments.files.end());
    if (!arguments.empty) sources.push_back(fuzz::seed_corpus(*subject.target));
    fuzz::Minimised done;
    try {
      done = fuzz::minimise(subject, sources, context.out());
    } catch (const std::runtime_error& error) {
      add_troubles(troubles, {error.what()});
      if (fuzz::interrupted()) break;
      continue;
    }
    rows.push_back({name, to_string(done.before), to_string(done.after), done.folder});
    Json row = names_of(*subject.target);
    row.update(Json{{"before", done.before}, {"after", done.after}, {"folder", done.folder}});
    context.json["targets"].push_back(row);
    findings.insert(findings.end(), done.findings.begin(), done.findings.end());
  }
  report_findings(context, findings);
  context.console.say(table(rows, "lrr"));
  return exit_code(context, findings, troubles);
}

}  // namespace banrye::cli
