// The walk, with its cycle skipped.
//
// A position decides all that follows, so the walk is a tail and then a cycle for ever. Nivasch's
// method finds the cycle: keep a stack of the positions whose key is smaller than every later one.
// The cycle's least key is never popped, so it is met again within the tail and two cycles. Keys
// are scrambled one to one, so the stack holds about ln(steps) positions.

#include <vector>

#include "banrye/core/regions.hpp"
#include "banrye/core/solve_dice.hpp"

namespace banrye {
namespace {

constexpr std::array row_step{0, 1, 0, -1};
constexpr std::array column_step{1, 0, -1, 0};

inline Position step(const Map& map, Position at) {
  auto heading = static_cast<unsigned>(at.heading);
  // A coordinate of -1 wraps round, so one comparison covers both walls of an axis.
  if (static_cast<unsigned>(at.row + row_step[heading]) >= static_cast<unsigned>(map.rows()) ||
      static_cast<unsigned>(at.column + column_step[heading]) >=
          static_cast<unsigned>(map.columns())) {
    heading ^= 2;
  }
  at.row += row_step[heading];
  at.column += column_step[heading];
  at.die = at.die.rolled(static_cast<Heading>(heading));
  const int bottom = at.die.faces().bottom;
  const int value = map.value(at.row, at.column);
  heading += static_cast<unsigned>(bottom > value) - static_cast<unsigned>(bottom < value);
  at.heading = static_cast<Heading>(heading % 4);
  return at;
}

// 12 + 12 + 5 + 2 bits hold a position. An odd multiplier and a shift of xor are both one to one.
std::uint32_t key_of(const Position& at) {
  const auto packed = static_cast<std::uint32_t>(
      at.row << 19 | at.column << 7 | at.die.index() << 2 | static_cast<int>(at.heading));
  const std::uint32_t mixed = packed * 0x9E3779B1U;
  return (mixed ^ (mixed >> 15)) * 0x85EBCA6BU;
}

}  // namespace

Position advance(const Map& map, Position position) { return step(map, position); }

DiceSolution solve(const DiceCase& input) {
  struct Mark {
    std::uint32_t key;
    std::uint64_t steps;
    std::uint64_t total;
  };
  std::vector<Mark> stack;
  stack.reserve(32);

  Regions regions(input.map);
  Position at;
  DiceSolution solution;
  // Of the moves really played: under 3 * 96 * 2^24 of them, at under 9 * 2^24 each, fit 60 bits.
  std::uint64_t total = 0;
  std::uint64_t left = input.moves;
  while (left > 0) {
    at = step(input.map, at);
    total += regions.score(at.row, at.column);
    ++solution.steps;
    --left;
    if (solution.cycle != 0) continue;

    const std::uint32_t key = key_of(at);
    while (!stack.empty() && stack.back().key > key) stack.pop_back();
    if (!stack.empty() && stack.back().key == key) {
      solution.cycle = solution.steps - stack.back().steps;
      solution.total = Total{left / solution.cycle} * (total - stack.back().total);
      left %= solution.cycle;
    } else {
      stack.push_back({key, solution.steps, total});
    }
  }
  solution.total += total;
  return solution;
}

}  // namespace banrye
