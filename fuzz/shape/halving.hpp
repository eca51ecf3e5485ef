// The two searches that reductions are made of.
#pragma once

#include <algorithm>
#include "fuzz/shape/shape.hpp"

namespace banrye::fuzz {

/// Tries to drop runs of the things that `count` counts: long runs first, and each length from the
/// end to the start. `drop(first, length)` is true if it did so. Past `most_runs` tries of one
/// length, a large case is better served by the other reductions.
template <class Count, class Drop>
void drop_in_halves(Count count, const Taker& take, Drop drop, std::int64_t most_runs = 256) {
  for (std::int64_t length = count(); length > 0 && count() <= length * most_runs;
       length = length > 3 ? (length + 1) / 2 : length - 1) {
    // Short runs are tried at every place, since two or three things may go only together.
    const std::int64_t step = length <= 3 && count() <= 32 ? 1 : length;
    for (std::int64_t end = count(); end >= length && !take.spent();) {
      const bool dropped = drop(end - length, length);
      end = std::min<std::int64_t>(count(), end - (dropped ? length : step));
      if (end > 0 && end < length && step == length && !take.spent())
        drop(0, std::min<std::int64_t>(length, count()));
    }
  }
}

/// Looks for the least number below `start` that `place` takes. It may take any that it is given.
template <class Place>
void lower_by_halves(std::uint64_t start, Place place) {
  constexpr std::uint64_t tried_in_turn = 4;
  for (std::uint64_t value = 0; value < std::min(start, tried_in_turn); ++value) {
    if (place(value)) return;
  }
  if (start <= tried_in_turn) return;
  std::vector<std::uint64_t> nearer;
  for (std::uint64_t cut = start / 2; cut > 2; cut /= 8) nearer.push_back(start - cut);
  nearer.insert(nearer.end(), {start - 2, start - 1});
  const auto taken = std::find_if(nearer.begin(), nearer.end(), place);
  if (taken == nearer.end()) return;
  start = *taken;
  for (std::uint64_t refused = tried_in_turn - 1; start > refused + 1;) {
    const std::uint64_t middle =
        start / 16 > refused ? std::max(refused * 8, start >> 20) : refused + (start - refused) / 2;
    (place(middle) ? start : refused) = middle;
  }
}

}  // namespace banrye::fuzz
