// The rules of the rolling die, written to be read. Never optimise this.
#pragma once

#include <cstdint>
#include <vector>

#include "banrye/core/dice_case.hpp"

namespace banrye::reference {

struct Cube {
  int top = 1, bottom = 6, north = 2, south = 5, east = 3, west = 4;

  bool operator==(const Cube&) const = default;
};

/// Where the die is between two moves. The default is the start.
struct State {
  int row = 0;
  int column = 0;
  Heading heading = Heading::east;
  Cube cube;

  bool operator==(const State&) const = default;
};

Cube roll(const Cube& cube, Heading heading);

/// One move: bounce off a wall if need be, roll, and turn.
State next_state(const Map& map, State state);

/// The cell's value times the size of its region, from a fresh flood fill.
std::uint64_t score(const Map& map, int row, int column);

struct Step {
  State state;  ///< After the move and its turn.
  std::uint64_t score = 0;
  Total total = 0;
};

/// Each of the K moves. Both this and `total` take up to K x N x M steps of work.
std::vector<Step> steps(const DiceCase& input);
Total total(const DiceCase& input);

}  // namespace banrye::reference
