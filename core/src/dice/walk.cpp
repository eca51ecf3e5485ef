// The walk on a map of any size, with its cycle skipped.
//
// A position decides all that follows, so the walk is a tail and then a cycle for ever. Nivasch's
// method finds the cycle: keep a stack of the positions whose key is smaller than every later one.
// The cycle's least key is never popped, so it is met again within the tail and two cycles. Keys
// are scrambled one to one, so the stack holds about ln(steps) positions.
//
// The stack's branches cannot be predicted, so it is offered only the least key of each block of
// moves. That is the cycle's least whenever the block holds it.

#include <algorithm>
#include <vector>

#include "banrye/core/regions.hpp"
#include "core/src/dice/walks.hpp"

namespace banrye {
namespace {

constexpr std::uint64_t block = 16;

// A position as the walk holds it. The row is left out: only a wall would need it.
struct Spot {
  std::uint32_t cell;
  std::uint32_t column;
  std::uint32_t heading;
  Die die;
};

class Walker {
 public:
  explicit Walker(const Map& map)
      : cells_(map.cells()), columns_(map.columns()), cell_step_{1, columns_, -1U, -columns_} {}

  Spot spot_of(const Position& at) const {
    const auto column = static_cast<std::uint32_t>(at.column);
    return {at.row * columns_ + column, column, static_cast<std::uint32_t>(at.heading), at.die};
  }

  Spot step(Spot at) const {
    constexpr std::array column_step{1U, 0U, -1U, 0U};
    // Below 0 a coordinate wraps round, so one comparison covers both walls of an axis.
    if (at.cell + cell_step_[at.heading] >= cells_.size() ||
        at.column + column_step[at.heading] >= columns_) {
      at.heading ^= 2;
    }
    at.cell += cell_step_[at.heading];
    at.column += column_step[at.heading];
    at.die = at.die.rolled(static_cast<Heading>(at.heading));
    const int bottom = at.die.faces().bottom;
    const int value = cells_[at.cell];
    at.heading =
        (at.heading + static_cast<int>(bottom > value) - static_cast<int>(bottom < value)) % 4;
    return at;
  }

 private:
  std::span<const std::uint8_t> cells_;
  std::uint32_t columns_;
  std::array<std::uint32_t, 4> cell_step_;
};

// 24 + 5 + 2 bits hold a position. An odd multiplier and a shift of xor are both one to one.
std::uint32_t key_of(const Spot& at) {
  constexpr std::uint32_t first = 0x9E3779B1U;
  constexpr std::uint32_t second = 0x85EBCA6BU;
  static_assert(first * second % 2 == 1,
                "two positions that share a key are too rare for any test");
  const std::uint32_t mixed = (at.cell << 7 | at.die.index() << 2 | at.heading) * first;
  return (mixed ^ (mixed >> 15)) * second;
}

}  // namespace

Position advance(const Map& map, Position position) {
  const Walker walker(map);
  const Spot next = walker.step(walker.spot_of(position));
  return {static_cast<int>(next.cell) / map.columns(), static_cast<int>(next.column),
          static_cast<Heading>(next.heading), next.die};
}

DiceSolution solve(const DiceCase& input) {
  return detail::is_small(input.map) ? detail::walk_small_map(input) : detail::walk_any_map(input);
}

DiceSolution detail::walk_any_map(const DiceCase& input) {
  struct Mark {
    std::uint64_t key;
    std::uint64_t steps;
    std::uint64_t total;
  };
  std::vector<Mark> stack;
  stack.reserve(32);

  Regions regions(input.map);
  const Walker walker(input.map);
  Spot at = walker.spot_of({});
  DiceSolution solution;
  // Of the moves really played: under 3 * 96 * 2^24 of them, at under 9 * 2^24 each, fit 60 bits.
  std::uint64_t total = 0;
  for (std::uint64_t left = input.moves; left > 0;) {
    const std::uint64_t moves = std::min(left, block);
    std::array<std::uint32_t, block> cells;
    std::uint64_t least = UINT64_MAX;  // A key, and below it the move that reached it.
    for (std::uint64_t move = 0; move < moves; ++move) {
      at = walker.step(at);
      cells[move] = at.cell;
      least = std::min(least, key_of(at) * block + move);
    }
    std::array<std::uint64_t, block> totals;
    for (std::uint64_t move = 0; move < moves; ++move)
      totals[move] = total += regions.score(cells[move]);
    const Mark mark{least / block, solution.steps + least % block, totals[least % block]};
    solution.steps += moves;
    left -= moves;
    if (solution.period != 0) continue;

    while (!stack.empty() && stack.back().key > mark.key) stack.pop_back();
    if (!stack.empty() && stack.back().key == mark.key) {
      solution.period = mark.steps - stack.back().steps;
      solution.total = Total{left / solution.period} * (mark.total - stack.back().total);
      left %= solution.period;
    } else {
      stack.push_back(mark);
    }
  }
  solution.total += total;
  return solution;
}

}  // namespace banrye
