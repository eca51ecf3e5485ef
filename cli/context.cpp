#include "cli/context.hpp"

#include <charconv>

namespace banrye::cli {
namespace {

// "3" or "2..4".
fuzz::Sizes sizes_in(const std::string& word) {
  const auto number = [](std::string_view text) {
    int value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && end == text.data() + text.size() ? value : 0;
  };
  const std::size_t dots = word.find("..");
  const fuzz::Sizes sizes{number(word.substr(0, dots)),
                          number(dots == word.npos ? word : word.substr(dots + 2))};
  if (sizes.least < 1 || sizes.most < sizes.least)
    throw Trouble(tr("--size is {0}, but must be a size from 1, or a range such as 2..4", word));
  return sizes;
}

}  // namespace

fuzz::ProblemOptions Context::problem_options() const {
  for (const Path& folder : arguments.check.includes) {
    if (!is_directory(folder))
      throw Trouble(tr("--include is {0}, which is no folder", folder.string()));
  }
  const std::optional<fuzz::Match> match = fuzz::match_named(arguments.compare.value_or(""));
  if (arguments.compare && !match)
    throw Trouble(tr("{0} must be one of {1}", "--compare", "tokens, lines, nocase"));
  // gen's --out is a folder of cases, where a cache would be taken for more of them.
  const bool beside_cases = arguments.verb == "gen" && arguments.out;
  return {.cache = out() / (beside_cases ? ".cache" : "cache"),
          .out = beside_cases ? out() / ".cache" : out(),
          .includes = arguments.check.includes,
          .match = match,
          .sandboxed = !arguments.no_sandbox,
          .warm = !arguments.no_warm,
          .patient = arguments.verb == "solve"};
}

fuzz::CheckOptions Context::check_options() const {
  fuzz::CheckOptions options = arguments.check;
  options.out = out();
  options.seconds = arguments.seconds;
  options.cases = arguments.count;
  options.seed = seed();
  options.tries_others_findings = !arguments.seed;
  options.jobs = jobs();
  options.sanitize = !arguments.no_sanitizers;
  options.warm = !arguments.no_warm;
  options.guided = !arguments.no_guide;
  if (arguments.sizes) options.sizes = sizes_in(*arguments.sizes);
  return options;
}

fuzz::PuzzlePointer Context::puzzle() const {
  fuzz::PuzzlePointer chosen;
  if (arguments.input) {
    if (!std::filesystem::is_regular_file(arguments.reference_program))
      fuzz::read_file(arguments.reference_program);
    chosen = fuzz::make_problem({.about = {.name = "own"},
                                 .shape = fuzz::Declared(*arguments.input, {"--input"}),
                                 .reference = arguments.reference_program,
                                 .tolerance = arguments.tolerance},
                                problem_options());
  } else {
    chosen = fuzz::open_puzzle(arguments.puzzle, problem_options());
  }
  if (arguments.compare && chosen->oracle == nullptr)
    throw Trouble(tr("{0} answers with one number, so it takes no --compare", chosen->about.name));
  for (const auto& [flag, value] : arguments.options) chosen = variant_of(*chosen, flag, value);
  return chosen;
}

std::string Context::typed_puzzle(const fuzz::Puzzle& puzzle) const {
  const fuzz::About& about = puzzle.about;
  // A folder has taken a built-in puzzle's name, so the user gave its number.
  const bool by_number =
      arguments.puzzle != about.name && about.arguments.starts_with(about.name) &&
      !fuzz::is_problem_folder(arguments.puzzle) && fuzz::is_problem_folder(about.name);
  std::string name =
      by_number ? arguments.puzzle + about.arguments.substr(about.name.size()) : about.arguments;
  if (!puzzle.options.empty()) return name;
  std::string typed = arguments.input ? compose("--reference {} --input {}",
                                                shell_word(arguments.reference_program),
                                                shell_word(*arguments.input))
                                      : shell_word(name);
  if (arguments.tolerance) typed += compose(" --tolerance {}", *arguments.tolerance);
  if (arguments.compare) typed += " --compare " + *arguments.compare;
  return typed;
}

std::vector<const fuzz::Target*> Context::targets(const Words& names) const {
  std::vector<const fuzz::Target*> targets;
  for (const std::string& name : names) {
    for (const fuzz::Target* target : fuzz::find_targets(name, arguments.test)) {
      if (std::count(targets.begin(), targets.end(), target) == 0) targets.push_back(target);
    }
  }
  const auto is_users = [](const fuzz::Target* target) { return !target->program.empty(); };
  if (!arguments.test.empty() && std::none_of(targets.begin(), targets.end(), is_users))
    throw Trouble(tr("--test needs the program that has the test"));
  return targets;
}

}  // namespace banrye::cli
