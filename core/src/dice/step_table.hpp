// Works out every move on a small map, at compile time.
//
// A *state* is the die's orientation and the way that it has just rolled. The table, by the state
// and the value under the die, gives the next state and the step to the next cell, so a move has
// no branch. The die may roll onto the wall, which is no move: the table then takes it two cells
// back, to where a bounce would have put it.
#pragma once

#include "core/src/dice/orientation_table.hpp"
#include "core/src/dice/walks.hpp"

namespace banrye::detail {

inline constexpr int state_count = Die::orientation_count * 4;
inline constexpr int wall = 0;

struct Step {
  std::uint8_t state;
  std::int8_t offset;
};
using StepTable = std::array<std::array<Step, Map::max_value + 1>, state_count>;

inline constexpr OrientationTable dice = build_orientation_table();

constexpr Step rolled(Step from, int heading) {
  constexpr std::array offsets{1, yard_side, -1, -yard_side};
  return {static_cast<std::uint8_t>(dice.rolled[from.state / 4][heading] * 4 + heading),
          static_cast<std::int8_t>(from.offset + offsets[heading])};
}

constexpr StepTable build_step_table() {
  StepTable table{};
  for (std::uint8_t state = 0; state < state_count; ++state) {
    const Step here{state, 0};
    const int heading = state % 4;
    const int bottom = dice.faces[state / 4].bottom;
    table[state][wall] = rolled(rolled(here, heading ^ 2), heading ^ 2);
    for (int value = 1; value <= Map::max_value; ++value) {
      const int turn = bottom > value ? 1 : bottom < value ? 3 : 0;
      table[state][value] = rolled(here, (heading + turn) % 4);
    }
  }
  return table;
}

}  // namespace banrye::detail
