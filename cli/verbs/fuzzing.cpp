// fuzz, repro, shrink and cmin.

#include <algorithm>

#include "cli/failures.hpp"
#include "fuzz/campaign/campaign.hpp"
#include "fuzz/campaign/corpus.hpp"
#include "fuzz/campaign/repro.hpp"
#include "fuzz/campaign/work_folder.hpp"

namespace banrye::cli {
namespace {

using std::to_string;

std::vector<fuzz::Subject> chosen_subjects(const Arguments& arguments) {
  const fuzz::Mutant* const mutant = fuzz::find_mutant(arguments.mutant);
  std::vector<const fuzz::Target*> named;
  for (const std::string& name : arguments.targets)
    fuzz::require_fit(*named.emplace_back(&fuzz::find_target(name)), mutant);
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

// Raw bytes belong to a target that takes them. Anywhere else, a file that is no case is a slip to
// report.
bool is_meant_as_bytes(const Arguments& arguments, const Path& path) {
  const std::string name = path.filename();
  const bool artifact = name.starts_with("crash-") || name.starts_with("timeout-") ||
                        name.starts_with("oom-") || name.starts_with("leak-");
  const std::string owner =
      arguments.target.empty() ? path.parent_path().filename().string() : arguments.target;
  const auto takes_bytes = [&](const fuzz::Target* target) {
    return target->name == owner && target->puzzle.empty();
  };
  return (arguments.target.empty() && artifact) ||
         std::any_of(fuzz::all_targets().begin(), fuzz::all_targets().end(), takes_bytes);
}

fuzz::Replayed replay_files(Context& context, const Words& names) {
  const Arguments& arguments = context.arguments;
  fuzz::Subject wanted{nullptr, fuzz::find_mutant(arguments.mutant), arguments.timeout};
  if (!arguments.target.empty())
    fuzz::require_fit(*(wanted.target = &fuzz::find_target(arguments.target)), wanted.mutant);

  const std::vector<fuzz::PuzzlePointer> puzzles =
      fuzz::built_in_puzzles(context.problem_options());
  std::vector<fuzz::Input> inputs;
  std::optional<BadInput> slip;
  const auto add = [&](const std::string& name, const fuzz::Input& whole, bool named) {
    const auto read = [&](const fuzz::Shape& shape) {
      return fuzz::read_pasted(shape, whole.bytes, Limits::solver);
    };
    const fuzz::Shape* shape = wanted.target != nullptr ? wanted.target->shape.get() : nullptr;
    const bool raw = shape == nullptr && is_meant_as_bytes(arguments, name);
    if (shape == nullptr && !raw) {
      const auto puzzle = fuzz::identify(whole.bytes, puzzles, [&](const fuzz::Shape& one) {
        const auto reading = read(one);
        return reading ? std::nullopt : std::optional(reading.error());
      });
      if (puzzle) shape = &(*puzzle)->shape;
      if (!puzzle && named && !slip) slip.emplace(name, puzzle.error());
    }
    auto reading = shape != nullptr ? read(*shape) : InputError();
    if (shape == nullptr || (!named && !reading)) return inputs.push_back(whole);
    for (fuzz::Input& input :
         fuzz::inputs_of(whole, name, named ? context.accept(name, reading) : *reading)) {
      if (arguments.verb == "shrink") input.claimed.reset();
      inputs.push_back(std::move(input));
    }
  };
  for (const std::string& name : names) {
    if (std::filesystem::is_directory(name)) {
      for (const Path& file : fuzz::inputs_in(name))
        add(file, {file, fuzz::read_file(file)}, false);
    } else {
      add(name,
          {std::filesystem::is_regular_file(name) && name != "-" ? name : "",
           fuzz::read_file(name)},
          true);
    }
  }
  if (inputs.empty()) throw Trouble(tr("{0} holds no inputs", names.front()));
  context.console.progress()(tr("replaying {0} inputs", inputs.size()));
  fuzz::Replayed replayed = fuzz::reproduce(inputs, wanted, context.out(), puzzles);
  context.json["inputs"] = inputs.size();
  if (!replayed.findings.empty()) return replayed;
  if (fuzz::interrupted()) throw Trouble(tr("interrupted"));
  if (!replayed.troubles.empty()) throw Trouble(fuzz::join(replayed.troubles, "\n"));
  if (slip) throw BadInput(*slip);
  if (replayed.runs == 0)
    throw Trouble(tr("no input is a case of the puzzle that the target or the mutant is for"));
  return replayed;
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

Words row_of(const fuzz::TargetReport& report) {
  const fuzz::Counts& counts = report.counts;
  const double rate = report.seconds > 0 ? static_cast<double>(counts.runs) / report.seconds : 0;
  return {std::string(report.target),
          to_string(counts.runs),
          compose("{:.0f}", rate),
          to_string(counts.large_cases),
          compose("{}/{}", counts.edges, counts.all_edges),
          to_string(counts.features),
          to_string(counts.corpus),
          result_of(report)};
}

Json json_of(const fuzz::TargetReport& report) {
  const fuzz::Counts& counts = report.counts;
  return {{"target", report.target},       {"runs", counts.runs},
          {"seconds", report.seconds},     {"coverage", counts.edges},
          {"edges", counts.all_edges},     {"features", counts.features},
          {"corpus", counts.corpus},       {"large_cases", counts.large_cases},
          {"ran_seeds", counts.ran_seeds}, {"findings", report.findings.size()},
          {"troubles", report.troubles}};
}

void add_troubles(Words& troubles, const Words& more) {
  for (const std::string& text : more) {
    if (std::find(troubles.begin(), troubles.end(), text) == troubles.end())
      troubles.push_back(text);
  }
}

// A finding outranks another target's trouble, but the trouble is still told.
int exit_code(Context& context, const std::vector<fuzz::Finding>& findings, const Words& troubles) {
  if (!troubles.empty() && findings.empty()) throw Trouble(fuzz::join(troubles, "\n"));
  for (const std::string& text : troubles) context.console.note(text);
  return findings.empty() ? nothing_found : found;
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
  std::vector<fuzz::Finding> findings = take_in_abandoned_work(context);
  Words troubles;
  std::vector<Words> rows{{tr("target"), tr("runs"), tr("runs/s"), tr("large cases"), tr("edges"),
                           tr("features"), tr("corpus"), tr("result")}};
  for (const fuzz::TargetReport& report :
       fuzz::run_campaign(campaign, context.console.progress())) {
    rows.push_back(row_of(report));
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
  return exit_code(context, findings, troubles);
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
    context.console.tell(tr("Inputs that no chosen target fits: {0}.", replayed.unfit));
  context.console.tell(summary, replayed.findings.empty() ? Tone::good : Tone::bad);
  if (!context.arguments.html.empty()) {
    std::vector<PageReport> pages;
    for (const fuzz::Finding& finding : replayed.findings)
      pages.push_back(page_of(context, finding));
    if (pages.empty()) pages.emplace_back(summary);
    write_page(context.arguments.html, pages);
  }
  return exit_code(context, replayed.findings, replayed.troubles);
}

int run_shrink(Context& context) {
  const std::string file = context.only_file();
  if (std::filesystem::is_directory(file)) throw Trouble(tr("{0} takes one file", "shrink"));
  context.json["input"] = nullptr;
  const fuzz::Replayed replayed = replay_files(context, {file});
  if (replayed.findings.empty()) {
    context.console.tell(tr("{0} does not fail, so there is nothing to shrink.", file));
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
  std::vector<fuzz::Finding> findings = take_in_abandoned_work(context);
  Words troubles;
  std::vector<Words> rows{{tr("target"), tr("before"), tr("after"), tr("folder")}};
  for (const fuzz::Subject& subject : chosen_subjects(arguments)) {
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
    context.json["targets"].push_back({{"target", name},
                                       {"before", done.before},
                                       {"after", done.after},
                                       {"folder", done.folder}});
    findings.insert(findings.end(), done.findings.begin(), done.findings.end());
  }
  report_findings(context, findings);
  context.console.say(table(rows, "lrr"));
  return exit_code(context, findings, troubles);
}

}  // namespace banrye::cli
