// How boards are made, told apart and shrunk.
#pragma once

#include "banrye/core/board.hpp"
#include "fuzz/problem/problem.hpp"

namespace banrye::fuzz {

std::vector<Family> families_2048(int moves);

/// Names for what a board exercises. They come from the rules, and know nothing of any bug.
std::vector<Behaviour> behaviours_of(const Board& board);

/// Size, then the number of tiles, then their values, then how far they lie from the corner.
Rank rank_of(const Board& board);
/// These two stop, and are true, once `take` is.
bool reduce(const Board& board, const Taker& take);
bool smallest_boards(const Taker& take);

}  // namespace banrye::fuzz
