// The fast solver for the dice puzzle.
#pragma once

#include <cstdint>

#include "banrye/core/dice_case.hpp"
#include "banrye/core/die.hpp"

namespace banrye {

/// All that decides the rest of a walk. The default is the start.
struct Position {
  int row = 0;
  int column = 0;
  Heading heading = Heading::east;
  Die die;

  bool operator==(const Position&) const = default;
};

/// One move: bounce off a wall if need be, roll, and turn.
Position advance(const Map& map, Position position);

struct DiceSolution {
  Total total = 0;
  /// The moves that were not skipped in whole laps: at most a tail, three cycles and 100.
  std::uint64_t steps = 0;
  /// The cycle's length, or for a short one some multiple of it. 0 if the walk ended first.
  std::uint64_t period = 0;
};

DiceSolution solve(const DiceCase& input);

}  // namespace banrye
