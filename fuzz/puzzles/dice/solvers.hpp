// The form that the fast solver and a mutant both have when a check runs them.
#pragma once

#include <functional>
#include <optional>
#include "banrye/core/solve_dice.hpp"
#include "fuzz/problem/mutant.hpp"

namespace banrye::fuzz {

struct DiceStep {
  int row = 0;
  int column = 0;
  Heading heading = Heading::east;
  Faces faces;
  std::array<Faces, 4> rolled;  ///< What each of the four rolls would now give.
  std::uint64_t score = 0;
  Total total = 0;
};

/// The state after move `last` is taken for that after move `first`, and no more are played.
struct Lap {
  std::uint64_t first;
  std::uint64_t last;
};

struct SolverDice {
  std::string name;
  std::function<std::vector<DiceStep>(const DiceCase&)> steps;
  /// Each cell's score, row after row.
  std::function<std::vector<std::uint64_t>(const Map&)> scores;
  std::function<Total(const DiceCase&)> total;
  /// A mutant plays every move, so it is given no more than this.
  std::uint64_t most_moves = DiceCase::max_moves;
  // A mutant has none of these.
  std::function<Position(const Map&, Position)> advance;
  std::function<DiceSolution(const DiceCase&)> solution;
  /// Whether, on this map, the walk must end at the first position that it has met before.
  std::function<bool(const Map&)> stops_at_first_repeat;
  // Only a mutant has these.
  std::function<DiceStep(const Map&)> start;
  std::function<std::optional<Lap>(const DiceCase&)> lap;
};

/// The mutant or, for null, the fast solver.
const SolverDice& solver_dice(const Mutant* mutant);

/// Core has a method of its own for small maps. For one of those, this is its method for any map,
/// so that small cases test both. Null for a large map.
const SolverDice* second_solver_for(const Map& map);

}  // namespace banrye::fuzz
