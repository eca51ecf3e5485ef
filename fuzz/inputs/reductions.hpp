// What the shrinker tries for each puzzle. Each function stops, and is true, once `take` is.
#pragma once

#include "fuzz/puzzle.hpp"

namespace banrye::fuzz {

/// Size, then the number of tiles, then their values, then how far they lie from the corner.
Rank rank_of(const Board& board);
bool reduce(const Board& board, const Taker& take);
bool smallest_boards(const Taker& take);

/// Area and rows, then K, then the values.
Rank rank_of(const DiceCase& input);
bool reduce(const DiceCase& input, const Taker& take);
bool smallest_maps(const Taker& take);

}  // namespace banrye::fuzz
