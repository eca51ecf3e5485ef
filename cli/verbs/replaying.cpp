// repro and shrink.

#include <algorithm>

#include "cli/failures.hpp"
#include "fuzz/campaign/repro.hpp"

namespace banrye::cli {
namespace {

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
  const fuzz::Subject wanted{nullptr, fuzz::find_mutant(arguments.mutant), arguments.timeout};
  const std::vector<const fuzz::Target*> chosen =
      context.targets(arguments.target.empty() ? Words() : Words{arguments.target});
  for (const fuzz::Target* target : chosen) fuzz::require_fit(*target, wanted.mutant);

  const std::vector<fuzz::PuzzlePointer> puzzles =
      fuzz::built_in_puzzles(context.problem_options());
  std::vector<fuzz::Input> inputs;
  std::optional<BadInput> slip;
  const auto add = [&](const std::string& name, const fuzz::Input& whole, bool named) {
    const auto read = [&](const fuzz::Shape& shape) {
      return fuzz::read_pasted(shape, whole.bytes, Limits::solver);
    };
    const std::vector<const fuzz::Target*> owners = fuzz::owners_of(whole.path, chosen);
    const auto reads_it = [&](const fuzz::Target* target) {
      return target->shape && target->shape->read(whole.bytes, Limits::solver);
    };
    // What a user's shape takes whole is never taken apart as pasted text.
    if (!owners.empty() && !owners.front()->program.empty() &&
        std::any_of(owners.begin(), owners.end(), reads_it))
      return inputs.push_back(whole);
    if (owners.size() > 1 && named)
      throw Trouble(
          tr("{0} is no case of any test in {1}; choose one with --test", name, arguments.target));
    const fuzz::Shape* shape = owners.size() == 1 ? owners.front()->shape.get() : nullptr;
    if (owners.size() > 1) return inputs.push_back(whole);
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
  fuzz::Replayed replayed = fuzz::reproduce(inputs, chosen, wanted, context.out(), puzzles);
  context.json["inputs"] = inputs.size();
  if (!replayed.findings.empty()) return replayed;
  if (fuzz::interrupted()) throw Trouble(tr("interrupted"));
  if (!replayed.troubles.empty()) throw Trouble(fuzz::join(replayed.troubles, "\n"));
  if (slip) throw BadInput(*slip);
  if (replayed.runs == 0)
    throw Trouble(tr("no input is a case of the puzzle that the target or the mutant is for"));
  return replayed;
}

}  // namespace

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

}  // namespace banrye::cli
