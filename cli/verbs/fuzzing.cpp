// fuzz, repro, shrink and cmin.

#include <algorithm>

#include "cli/failures.hpp"
#include "fuzz/campaign/campaign.hpp"
#include "fuzz/campaign/corpus.hpp"
#include "fuzz/campaign/repro.hpp"

namespace banrye::cli {
namespace {

using std::to_string;

std::vector<fuzz::Subject> chosen_subjects(const Arguments& arguments) {
  const fuzz::Mutant* const mutant = fuzz::find_mutant(arguments.mutant);
  for (const std::string& name : arguments.targets)
    fuzz::require_fit(fuzz::find_target(name), mutant);
  std::vector<fuzz::Subject> subjects;
  for (const fuzz::Target* target : fuzz::all_targets()) {
    const Words& names = arguments.targets;
    const bool named = std::find(names.begin(), names.end(), target->name) != names.end();
    if (names.empty() ? fuzz::fits(*target, mutant) : named)
      subjects.push_back({target, mutant, arguments.timeout});
  }
  return subjects;
}

// Raw bytes belong to the parse target. Anywhere else, a file that is no case is a slip to report.
bool is_meant_as_bytes(const Arguments& arguments, const Path& path) {
  const std::string name = path.filename();
  const bool artifact = name.starts_with("crash-") || name.starts_with("timeout-") ||
                        name.starts_with("oom-") || name.starts_with("leak-");
  return arguments.target == "parse" ||
         (arguments.target.empty() && (artifact || path.parent_path().filename() == "parse"));
}

fuzz::Replayed replay_files(Context& context, const Words& names) {
  const Arguments& arguments = context.arguments;
  fuzz::Subject wanted{nullptr, fuzz::find_mutant(arguments.mutant), arguments.timeout};
  if (!arguments.target.empty())
    fuzz::require_fit(*(wanted.target = &fuzz::find_target(arguments.target)), wanted.mutant);

  std::vector<fuzz::Input> inputs;
  std::optional<BadInput> slip;
  for (const std::string& name : names) {
    if (std::filesystem::is_directory(name)) {
      for (const Path& file : fuzz::inputs_in(name))
        inputs.push_back({file, fuzz::read_file(file)});
      continue;
    }
    const std::string& bytes =
        inputs
            .emplace_back(
                fuzz::Input{std::filesystem::is_regular_file(name) && name != "-" ? name : "",
                            fuzz::read_file(name)})
            .bytes;
    if (const auto puzzle = fuzz::identify(bytes)) {
      context.accept(name, (*puzzle)->read(bytes, Limits::solver));
    } else if (!slip && !is_meant_as_bytes(arguments, name)) {
      slip.emplace(name, puzzle.error());
    }
  }
  if (inputs.empty()) throw Trouble(tr("{0} holds no inputs", names.front()));
  context.console.progress()(tr("replaying {0} inputs", inputs.size()));
  fuzz::Replayed replayed = fuzz::reproduce(inputs, wanted, context.out());
  context.json["inputs"] = inputs.size();
  if (!replayed.findings.empty()) return replayed;
  if (fuzz::interrupted()) throw Trouble(tr("interrupted"));
  if (slip) throw BadInput(*slip);
  if (replayed.runs == 0)
    throw Trouble(tr("no input is a case of the puzzle that the target or the mutant is for"));
  return replayed;
}

}  // namespace

int run_fuzz(Context& context) {
  const Arguments& arguments = context.arguments;
  const std::uint64_t seed = context.seed();
  const fuzz::Campaign campaign{
      .subjects = chosen_subjects(arguments),
      .seconds = arguments.seconds.value_or(arguments.count ? fuzz::for_ever : 30),
      .runs = arguments.count,
      .jobs = context.jobs(),
      .seed = static_cast<std::uint32_t>(seed),
      .out = context.out(),
      .empty = arguments.empty,
      .shrinks = !arguments.no_shrink};
  context.json["seed"] = seed;
  std::vector<fuzz::Finding> findings;
  std::vector<Words> rows{{tr("target"), tr("runs"), tr("runs/s"), tr("coverage (edges)"),
                           tr("features"), tr("corpus"), tr("result")}};
  for (const fuzz::TargetReport& report :
       fuzz::run_campaign(campaign, context.console.progress())) {
    const double rate = report.seconds > 0 ? static_cast<double>(report.runs) / report.seconds : 0;
    rows.push_back({std::string(report.target), to_string(report.runs), compose("{:.0f}", rate),
                    to_string(report.edges), to_string(report.features), to_string(report.corpus),
                    !report.findings.empty() ? tr("FAILED")
                    : report.runs == 0       ? tr("not run")
                                             : tr("clean")});
    context.json["targets"].push_back({{"target", report.target},
                                       {"runs", report.runs},
                                       {"seconds", report.seconds},
                                       {"coverage", report.edges},
                                       {"features", report.features},
                                       {"corpus", report.corpus},
                                       {"findings", report.findings.size()}});
    findings.insert(findings.end(), report.findings.begin(), report.findings.end());
    for (const std::string& note : report.notes) context.console.note(note);
  }
  report_findings(context, findings);
  context.console.say(table(rows, "lrrrrr"));
  if (fuzz::interrupted()) context.console.say(tr("Interrupted. What was found has been kept."));
  context.console.say(tr("Failures: {0}. Seed {1}.", findings.size(), seed),
                      findings.empty() ? Tone::good : Tone::bad);
  return findings.empty() ? nothing_found : found;
}

int run_repro(Context& context) {
  const fuzz::Replayed replayed = replay_files(context, context.files());
  context.json["runs"] = replayed.runs;
  context.json["answers_compared"] = replayed.answers;
  report_findings(context, replayed.findings);
  const std::string summary =
      tr("Inputs: {0}. Runs of a target: {1}. Answer files compared: {2}. Failures: {3}.",
         context.json["inputs"].get<std::size_t>(), replayed.runs, replayed.answers,
         replayed.findings.size());
  if (replayed.unfit > 0)
    context.console.say(tr("Inputs that no chosen target fits: {0}.", replayed.unfit));
  context.console.say(summary, replayed.findings.empty() ? Tone::good : Tone::bad);
  if (!context.arguments.html.empty()) {
    std::vector<PageReport> pages;
    for (const fuzz::Finding& finding : replayed.findings) pages.push_back(page_of(finding));
    if (pages.empty()) pages.push_back({summary});
    write_page(context.arguments.html, pages);
  }
  return replayed.findings.empty() ? nothing_found : found;
}

int run_shrink(Context& context) {
  const std::string file = context.only_file();
  if (std::filesystem::is_directory(file)) throw Trouble(tr("{0} takes one file", "shrink"));
  context.json["input"] = nullptr;
  const fuzz::Replayed replayed = replay_files(context, {file});
  if (replayed.findings.empty()) {
    context.console.say(tr("{0} does not fail, so there is nothing to shrink.", file));
    return nothing_found;
  }
  context.console.progress()(tr("shrinking"));
  const fuzz::Finding smallest =
      fuzz::shrunk(replayed.findings.front(), context.out(),
                   {.deadline = fuzz::Deadline(context.arguments.seconds.value_or(30))});
  context.json["input"] = smallest.input;
  report_findings(context, {smallest});
  return found;
}

int run_cmin(Context& context) {
  const Arguments& arguments = context.arguments;
  for (const std::string& folder : arguments.files) {
    if (fuzz::inputs_in(folder).empty()) throw Trouble(tr("{0} holds no inputs", folder));
  }
  std::vector<fuzz::Finding> findings;
  std::vector<Words> rows{{tr("target"), tr("before"), tr("after"), tr("folder")}};
  for (const fuzz::Subject& subject : chosen_subjects(arguments)) {
    const std::string name(subject.target->name);
    context.console.progress()(name);
    std::vector<Path> sources(arguments.files.begin(), arguments.files.end());
    if (!arguments.empty) sources.push_back(fuzz::seed_corpus(*subject.target));
    const fuzz::Minimised done = fuzz::minimise(subject, sources, context.out());
    rows.push_back({name, to_string(done.before), to_string(done.after), done.folder});
    context.json["targets"].push_back({{"target", name},
                                       {"before", done.before},
                                       {"after", done.after},
                                       {"folder", done.folder}});
    findings.insert(findings.end(), done.findings.begin(), done.findings.end());
  }
  report_findings(context, findings);
  context.console.say(table(rows, "lrr"));
  return findings.empty() ? nothing_found : found;
}

}  // namespace banrye::cli
