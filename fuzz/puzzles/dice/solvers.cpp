#include "fuzz/puzzles/dice/solvers.hpp"
#include "core/src/dice/walks.hpp"

namespace banrye::fuzz {
namespace {

std::vector<DiceStep> fast_steps(const DiceCase& input) {
  std::vector<DiceStep> steps;
  Regions regions(input.map);
  Position at;
  Total total = 0;
  for (std::uint64_t move = 0; move < input.moves; ++move) {
    at = advance(input.map, at);
    const std::uint64_t score = regions.score(at.row, at.column);
    DiceStep step{at.row, at.column, at.heading, at.die.faces(), {}, score, total += score};
    for (const Heading heading : all_headings) {
      step.rolled[static_cast<int>(heading)] = at.die.rolled(heading).faces();
    }
    steps.push_back(step);
  }
  return steps;
}

std::vector<std::uint64_t> scores_of_any_map(const Map& map) {
  std::vector<std::uint64_t> scores;
  scores.reserve(map.cells().size());
  Regions regions(map);
  for (int row = 0; row < map.rows(); ++row) {
    for (int column = 0; column < map.columns(); ++column) {
      scores.push_back(column % 2 == 0 ? regions.score(row, column)
                                       : regions.size(row, column) * map.value(row, column));
    }
  }
  return scores;
}

std::vector<std::uint64_t> fast_scores(const Map& map) {
  if (!detail::is_small(map)) return scores_of_any_map(map);
  std::vector<std::uint64_t> scores;
  detail::SmallMap small(map);
  for (int row = 0; row < map.rows(); ++row) {
    for (int column = 0; column < map.columns(); ++column)
      scores.push_back(small.score(detail::yard_cell(row, column)));
  }
  return scores;
}

SolverDice core_solver(std::string name, decltype(SolverDice::scores) scores,
                       DiceSolution (*walk)(const DiceCase&),
                       bool (*stops_at_first_repeat)(const Map&) = nullptr) {
  return {.name = std::move(name),
          .steps = fast_steps,
          .scores = std::move(scores),
          .total = [walk](const DiceCase& input) { return walk(input).total; },
          .advance = advance,
          .solution = walk,
          .stops_at_first_repeat = stops_at_first_repeat};
}

}  // namespace

const SolverDice& solver_dice(const Mutant* mutant) {
  static const SolverDice fast = core_solver("core", fast_scores, solve, detail::is_small);
  return mutant == nullptr ? fast : MutantOf<SolverDice>::solver_of(*mutant);
}

const SolverDice* second_solver_for(const Map& map) {
  static const SolverDice second =
      core_solver("core (as for a large map)", scores_of_any_map, detail::walk_any_map);
  return detail::is_small(map) ? &second : nullptr;
}

}  // namespace banrye::fuzz
