// The walk on a small map, such as the contest's.
//
// Each position is marked when it is met, so the first repeat ends the walk. The running totals
// give the rest.

#include <algorithm>
#include <cstring>
#include <limits>
#include <memory>

#include "core/src/dice/step_table.hpp"
#include "core/src/dice/walks.hpp"

namespace banrye::detail {
namespace {

constexpr StepTable next_step = build_step_table();

using Key = std::uint32_t;
static_assert(std::numeric_limits<Key>::max() >= sizeof(Yard<char>) * state_count,
              "two positions that share a key are too rare for any test");

struct Record {
  Key position;
  std::uint32_t total;  // At most 96 * 900 moves, at 9 * 900 each.
};

// `records` has one for each move, from the 0th. The last has the same position as an earlier one.
DiceSolution with_cycle_skipped(std::span<const Record> records, std::uint64_t moves) {
  const Record& last = records.back();
  std::size_t start = records.size() - 2;
  while (records[start].position != last.position) --start;
  const std::uint64_t period = records.size() - 1 - start;
  const std::uint64_t laps = (moves - start) / period;
  const std::uint64_t rest = moves - laps * period;
  return {records[rest].total + Total{laps} * (last.total - records[start].total), rest + period,
          period};
}

}  // namespace

DiceSolution walk_small_map(const DiceCase& input) {
  SmallMap map(input.map);
  // A bit for each orientation, by the cell and the way that the die came.
  Yard<std::array<std::uint32_t, 4>> seen;
  std::memset(&seen, 0, sizeof seen[0] * (input.map.rows() + 2) * yard_side);
  const std::size_t most = std::min(input.moves, state_count * input.map.cells().size() + 1);
  const auto records = std::make_unique_for_overwrite<Record[]>(most + 1);
  records[0] = {};

  Step step = rolled({}, static_cast<int>(Heading::east));
  std::ptrdiff_t cell = yard_cell(0, 0);
  std::uint32_t total = 0;
  for (std::size_t played = 0; played < most;) {
    cell += step.offset;
    const std::size_t value = map.value(cell);
    const std::uint32_t is_move = value != wall ? 1 : 0;
    total += map.score(cell);
    records[played + 1] = {static_cast<Key>(cell * state_count + step.state), total};
    played += is_move;

    std::uint32_t& marks = seen[cell][step.state % 4];
    const std::uint32_t mark = is_move << step.state / 4;
    if ((marks & mark) != 0) return with_cycle_skipped({records.get(), played + 1}, input.moves);
    marks |= mark;
    step = next_step[step.state][value];
  }
  return {total, input.moves, 0};
}

}  // namespace banrye::detail
