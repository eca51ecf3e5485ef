// The documented methods, written as well as they can be while staying those methods: flat arrays,
// no allocation, each direction compiled on its own, -O3.
#pragma once

#include "banrye/core/board.hpp"
#include "banrye/core/dice_case.hpp"

namespace banrye::bench {

/// Tries all 4^moves plays, walking each tile. N is at most 20, and tiles at most 1024.
Tile baseline_2048(const Board& board, int moves);

/// Labels every region, and then steps K times. The map is at most 20 x 20.
std::uint64_t baseline_dice(const DiceCase& input);

}  // namespace banrye::bench
