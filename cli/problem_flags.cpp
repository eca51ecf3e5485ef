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
                    "A name or a number that 'banrye show' lists, a problem folder or a package");
}

void ProblemFlags::declare_variants(Flags& flags) {
  for (const fuzz::ProblemPointer& owner : fuzz::all_puzzles()) {
    for (const fuzz::Option& option : owner->options)
      flags.number(option.flag, option.value, variants[option.flag], option.least, option.most,
                   option.help.c_str());
  }
}

void ProblemFlags::declare_inputs(Flags& flags) {
  flags.text("--input", "SHAPE", input, "The input, such as 'N:1..100; A[N]:-50..50'");
  flags.list("--generator", "FILE", generators, "A program that takes a seed, and prints a case");
  flags.text("--validator", "FILE", validator,
             "A program that reads a case, and exits with 0 if it is valid");
}

void ProblemFlags::declare_answers(Flags& flags) {
  flags.text("--reference", "FILE", reference, "A right program, such as a brute force");
  flags.text("--checker", "FILE", checker, "A program that judges an output, as testlib's do");
  flags.number("--tolerance", "E", tolerance, 0.0, 1e9,
               "Numbers may differ by E, or by that share");
  flags.text("--compare", "HOW", compare, "What must match: tokens (default), lines or nocase");
}

void ProblemFlags::sort_out_name(Words& files) {
  std::error_code no_file;
  // A compiled program may have a puzzle's name.
  const bool is_a_file = fuzz::is_source(name)
                             ? !std::filesystem::is_directory(name, no_file)
                             : std::filesystem::is_regular_file(name, no_file) && !parts().empty();
  if (is_a_file && !is_a_problems_file(name) && !name.ends_with(".zip") && !name.ends_with(".kpp"))
    files.insert(files.begin(), std::exchange(name, ""));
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
  return {.cache = context.out() / "cache",
          .out = context.out(),
          .includes = includes,
          .has_time_limit = time_limit.has_value(),
          .sandboxed = sandboxed,
          .warm = warm,
          .stop = context.stop};
}

std::vector<std::pair<std::string, std::string>> ProblemFlags::parts() const {
  std::vector<std::pair<std::string, std::string>> given;
  if (!reference.empty()) given.emplace_back("--reference", reference);
  if (input) given.emplace_back("--input", *input);
  for (const Path& generator : generators) given.emplace_back("--generator", generator);
  if (!validator.empty()) given.emplace_back("--validator", validator);
  if (!checker.empty()) given.emplace_back("--checker", checker);
  if (tolerance) given.emplace_back("--tolerance", format("{}", *tolerance));
  if (compare) given.emplace_back("--compare", *compare);
  return given;
}

void ProblemFlags::apply_parts(fuzz::ProblemFiles& files) const {
  const auto program = [](const Path& path) {
    if (!is_regular_file(path)) fuzz::read_file(path);  // It says why.
    return path;
  };
  if (!parts().empty()) files.replaced_programs = fuzz::programs_of(files);
  if (input) {
    files.shape.emplace(*input, fuzz::Origin{"--input"});
    files.drafted = false;
    files.shape_is_extra = !files.folder.empty();
  }
  if (!generators.empty()) files.generators.clear();
  for (const Path& generator : generators) files.generators.push_back(program(generator));
  if (!validator.empty()) files.validation = {{{program(validator)}}};
  if (!reference.empty()) {
    files.reference = program(reference);
    files.reference_is_accepted = false;
  }
  fuzz::Judging& judging = files.judging;
  if (!checker.empty() || tolerance || compare) files.other_judgings.clear();
  if (!checker.empty()) judging = {.checkers = {{program(checker)}}};
  if (!judging.checkers.empty() && (tolerance || compare))
    throw JobError(
        tr("a checker decides alone, so it takes no {0}", compare ? "--compare" : "--tolerance"));
  if (compare) {
    const std::optional<fuzz::Match> named = fuzz::match_named(*compare);
    if (!named) throw JobError(tr("{0} must be one of {1}", "--compare", "tokens, lines, nocase"));
    judging.match = {named->blanks, named->ignores_case, judging.match.tolerance};
  }
  if (tolerance) judging.match.tolerance = {*tolerance, *tolerance};
}

fuzz::ProblemPointer ProblemFlags::open(const fuzz::ProblemOptions& options) const {
  Puzzle puzzle = name.empty() ? fuzz::ProblemFiles{.about = {.name = "own"}} : find_puzzle(name);
  if (fuzz::ProblemFiles* const files = std::get_if<fuzz::ProblemFiles>(&puzzle)) {
    apply_parts(*files);
    puzzle = fuzz::make_problem(std::move(*files), options);
  }
  fuzz::ProblemPointer chosen = std::get<fuzz::ProblemPointer>(puzzle);
  if (chosen->oracle == nullptr && !parts().empty())
    throw JobError(tr("{0} is built in, and answers with one number, so it takes no {1}",
                      chosen->about.name, parts().front().first));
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
  Words all;
  if (!name.empty()) all.push_back(shell_word(words));
  for (const auto& [flag, value] : parts()) all.insert(all.end(), {flag, shell_word(value)});
  return fuzz::join(all, " ");
}

}  // namespace banrye::cli
