// Ties the parts for the dice puzzle to the interface that the engines use.

#include "fuzz/puzzles/dice/puzzle.hpp"
#include "fuzz/puzzles/dice/checks/checks.hpp"
#include "fuzz/puzzles/dice/inputs/inputs.hpp"
#include "fuzz/puzzles/dice/inputs/maps.hpp"
#include "fuzz/puzzles/dice/mutants/catalogue.hpp"
#include "fuzz/puzzles/dice/states/checker.hpp"
#include "fuzz/puzzles/dice/sweeps.hpp"
#include "fuzz/puzzles/dice/targets.hpp"
#include "fuzz/puzzles/dice/trace.hpp"
#include "fuzz/puzzles/stored_suite.hpp"
#include "fuzz/shape/case_list.hpp"
#include "fuzz/shape/language/declaration.hpp"

namespace banrye::fuzz {
namespace {

const DiceCase& dice_in(const Case& input) { return input.as<DiceCase>(); }

std::vector<std::string> traits_of(const DiceCase& input) {
  const int rows = input.map.rows();
  const int columns = input.map.columns();
  std::vector<std::string> facts{tr("N is {0}", rows), tr("M is {0}", columns),
                                 tr("K is {0}", input.moves)};
  if (rows != columns) {
    facts.push_back(rows < columns ? tr("N is less than M") : tr("N is greater than M"));
    facts.push_back(tr("the map is not square"));
  }
  for (const std::uint64_t least : {500, 250, 100}) {
    if (input.moves >= least) facts.push_back(tr("K is {0} or more", least));
  }
  return facts;
}

Shape dice_shape() {
  return {.read = [](std::string_view bytes,
                     Limits limits) { return as_case(read_dice(bytes, limits)); },
          .declaration = *language::parse_declaration("N:2..20 M:2..20 K:1..1000; map[N][M]:1..9"),
          .families = families_dice(),
          .largest_size = 20,
          .size =
              [](const Case& input) {
                return std::max(dice_in(input).map.rows(), dice_in(input).map.columns());
              },
          .work =
              [](const Case& input) {
                return static_cast<double>(dice_in(input).moves) *
                       static_cast<double>(dice_in(input).map.cells().size());
              },
          .mutate = [](const Case& input,
                       Random& random) { return Case::of(mutated(dice_in(input), random)); },
          .cross =
              [](const Case& one, const Case& other, Random& random) {
                return Case::of(crossed(dice_in(one), dice_in(other), random));
              },
          .rank = [](const Case& input) { return rank_of(dice_in(input)); },
          .reductions = [](const Case& input, const Taker& take) { reduce(dice_in(input), take); },
          .smallest_cases = smallest_maps,
          .traits = [](const Case& input) { return traits_of(dice_in(input)); }};
}

std::vector<const Mutant*> dice_mutants() {
  static const auto list = mutants_dice();
  std::vector<const Mutant*> all;
  all.reserve(list.size());
  for (const Mutant& mutant : list) all.push_back(&mutant);
  return all;
}

// A mutant plays every move, so past its limit it is taken to be right.
std::string mutant_total(const Mutant& mutant, const Case& input) {
  const bool affordable = dice_in(input).moves <= solver_dice(&mutant).most_moves;
  return to_string(solver_dice(affordable ? &mutant : nullptr).total(dice_in(input)));
}

// There a mutant reads 0, and a real program whatever its memory holds.
std::string off_the_map(const Mutant& mutant, const Case& input) {
  const Map& map = dice_in(input).map;
  for (const DiceStep& step : solver_dice(&mutant).steps(dice_in(input))) {
    if (step.row < 0 || step.row >= map.rows() || step.column < 0 || step.column >= map.columns())
      return tr("the die leaves the map");
  }
  return "";
}

std::optional<std::string> with_one_side(const Case& input) {
  if (dice_in(input).map.rows() != dice_in(input).map.columns()) return std::nullopt;
  return input.text().substr(input.text().find(' ') + 1);
}

Trace trace_without_play(const Case& input, const std::optional<std::string>& play,
                         const Mutant* mutant) {
  if (play) throw JobError(tr("--play is for 2048; the die has no choice of moves"));
  return trace_dice(dice_in(input), mutant);
}

// The total for each K is a prefix sum. Small K are tried in turn; beyond them, halving finds a
// move whose score differs, which is the first unless two errors have cancelled.
std::string first_wrong_score(const Case& failing, const Solver& program) {
  DiceCase input = dice_in(failing);
  const auto agrees = [&](std::uint64_t moves) {
    input.moves = moves;
    return program(Case::of(input)) == to_string(solve(input).total);
  };
  std::uint64_t good = 0;
  std::uint64_t bad = input.moves;
  if (agrees(bad)) return "";
  while (bad - good > 1) {
    const std::uint64_t middle = good < 16 ? good + 1 : (good + bad) / 2;
    (agrees(middle) ? good : bad) = middle;
  }
  input.moves = bad;
  const DiceStep step = reference_steps(input).back();
  const std::optional<std::string> actual = program(Case::of(input));
  return tr(
      "The first score that differs is that of move {0}: row {1}, column {2} scores {3}, "
      "for a total of {4}. With K = {0} the program prints {5}.",
      bad, step.row + 1, step.column + 1, step.score, to_string(step.total),
      actual.value_or(tr("no answer")));
}

std::map<std::string, std::string> package_of_dice() {
  return {{"input_validators/validate.py", std::string(stored_dice_file("validate.py"))},
          {"submissions/accepted/solution.cpp", std::string(stored_dice_file("accepted.cpp"))}};
}

}  // namespace

ProblemPointer make_dice() {
  return std::make_shared<Problem>(Problem{
      .about = {.name = "dice",
                .number = "23288",
                .title = "The rolling die",
                .megabytes = 1024,
                .arguments = "dice",
                .key = "dice",
                .statement = std::string(stored_dice_file("statement.md")),
                .korean_statement = std::string(stored_dice_file("statement.ko.md"))},
      .shape = dice_shape(),
      .reference = [](const Case& input) { return to_string(reference_answer(dice_in(input))); },
      .compare = same_number,
      .fast = [](const Case& input) { return to_string(solve(dice_in(input)).total); },
      .suite =
          [](const Progress& /*progress*/) {
            return Suite{read_case_list(stored_dice_file("dice.txt"), dice_case), essential_cases};
          },
      .packaging = {package_of_dice},
      .checks = {targets_dice, sweeps_dice},
      .retellings = {{phrase("its first line is 'N K', for a square map"), with_one_side}},
      .known_bugs = KnownBugs{dice_mutants, mutant_total, off_the_map},
      .tracer = Tracer{trace_without_play, first_wrong_score},
      .state_checker = state_checker_dice(),
      .suite_goals = SuiteGoals{[](const Case& input) { return behaviours_of(dice_in(input)); }}});
}

}  // namespace banrye::fuzz
