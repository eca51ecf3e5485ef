// The last two moves, without playing either.
//
// With two moves left, the first must leave two *halves* of the target in one line with nothing
// between them. Halves are few, so it is enough to know the row on which each would land.
#pragma once

#include <array>
#include <bit>

#include "core/src/2048/kernel.hpp"

namespace banrye::detail {

/// For the move toward row 0 and for the opposite one: false only if it surely cannot win.
inline std::array<bool, 2> may_finish(const Forecast& forecast) {
  std::array<bool, 2> may{false, forecast.uneven};
  // For each move, the rows that hold a half, and the lane of the latest one in each.
  std::array<std::uint64_t, 2> rows{0, 0};
  std::array<Forecast::Lanes, 2> latest;

  // Two halves in a row see each other if no lane between them is long enough to reach that row.
  const auto land = [&](int move, int lane, int row) {
    if ((rows[move] >> row & 1) != 0) {
      int between = latest[move][row] + 1;
      while (forecast.tiles[between] <= row) ++between;
      may[move] = may[move] || between == lane;
    }
    rows[move] |= std::uint64_t{1} << row;
    latest[move][row] = static_cast<std::uint8_t>(lane);
  };
  const auto land_both_ways = [&](int lane, int place) {
    land(0, lane, place - 1);
    land(1, lane, forecast.tiles[lane] - place);
  };

  for (std::uint64_t lanes = forecast.lanes_with_halves; lanes != 0; lanes &= lanes - 1) {
    const int lane = std::countr_zero(lanes);
    land_both_ways(lane, forecast.last[lane]);
    if (forecast.halves[lane] == 1) continue;
    if (forecast.halves[lane] > 2 || forecast.before[lane] + 1 == forecast.last[lane])
      return {true, true};
    land_both_ways(lane, forecast.before[lane]);
  }
  return may;
}

}  // namespace banrye::detail
