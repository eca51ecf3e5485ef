#include "cli/problem_flags.hpp"

namespace banrye::cli {
namespace {

fuzz::ProblemPointer variant_of(const fuzz::Problem& problem, std::string_view flag, int value) {
  for (const fuzz::Option& option : problem.options) {
    if (option.flag == flag) return option.variant(value);
  }
  Words owners;
  for (const fuzz::ProblemPointer& other : fuzz::all_puzzles()) {
    for (const fuzz::Option& option : other->options) {
      if (option.flag == flag) owners.push_back(other->about.name);
    }
  }
  throw JobError(
      tr("{0} is for {1}, and not for {2}", flag, fuzz::join(owners, ", "), problem.about.name));
}

}  // namespace

Flag& ProblemFlags::declare_name(Flags& flags) {
  return flags.text("PUZZLE", "", name,
                    "A name or a number that 'banrye show' lists, or a problem folder");
}

void ProblemFlags::declare_variants(Flags& flags) {
  for (const fuzz::ProblemPointer& owner : fuzz::all_puzzles()) {
    for (const fuzz::Option& option : owner->options)
      flags.number(option.flag, option.value, variants[option.flag], option.least, option.most,
                   option.help.c_str());
  }
}

void ProblemFlags::declare_helpers(Flags& flags) {
  flags.list("--include", "DIR", includes, "Look here too for headers, such as testlib.h");
  flags.toggle("--no-sandbox", sandboxed, "Let the programs reach your files and the network",
               false);
}

fuzz::ProblemOptions ProblemFlags::options(const Context& context) const {
  for (const Path& folder : includes) {
    if (!is_directory(folder))
      throw JobError(tr("--include is {0}, which is no folder", folder.string()));
  }
  const std::optional<fuzz::Match> match = fuzz::match_named(compare.value_or(""));
  if (compare && !match)
    throw JobError(tr("{0} must be one of {1}", "--compare", "tokens, lines, nocase"));
  return {.cache = context.out() / "cache",
          .out = context.out(),
          .includes = includes,
          .match = match,
          .sandboxed = sandboxed,
          .warm = warm,
          .stop = context.stop};
}

fuzz::ProblemPointer ProblemFlags::open(const fuzz::ProblemOptions& options) const {
  if (input && !std::filesystem::is_regular_file(reference))
    fuzz::read_file(reference);  // It says why.
  fuzz::ProblemPointer chosen =
      input ? fuzz::make_problem({.about = {.name = "own"},
                                  .shape = fuzz::Declared(*input, {"--input"}),
                                  .reference = reference,
                                  .tolerance = tolerance},
                                 options)
            : open_puzzle(name, options);
  if (compare && chosen->oracle == nullptr)
    throw JobError(tr("{0} answers with one number, so it takes no --compare", chosen->about.name));
  for (const auto& [flag, value] : variants) {
    if (value) chosen = variant_of(*chosen, flag, *value);
  }
  return chosen;
}

std::string ProblemFlags::typed(const fuzz::Problem& problem) const {
  const fuzz::About& about = problem.about;
  // A folder has taken a built-in puzzle's name, so the user gave its number.
  const bool by_number = name != about.name && about.arguments.starts_with(about.name) &&
                         !fuzz::is_problem_folder(name) && fuzz::is_problem_folder(about.name);
  std::string words =
      by_number ? name + about.arguments.substr(about.name.size()) : about.arguments;
  if (!problem.options.empty()) return words;
  words = input ? format("--reference {} --input {}", shell_word(reference), shell_word(*input))
                : shell_word(words);
  if (tolerance) words += format(" --tolerance {}", *tolerance);
  if (compare) words += " --compare " + *compare;
  return words;
}

}  // namespace banrye::cli
