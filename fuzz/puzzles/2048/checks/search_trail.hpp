// What the search really does, seen from the calls that it makes to its kernels.
#pragma once

#include <cstdint>
#include <string>

#include "banrye/core/board.hpp"
#include "banrye/core/isa.hpp"
#include "fuzz/support/message.hpp"

namespace banrye::fuzz {

/// Says which rule of the search skips a move of this plan, and which move. The plan must be a
/// shortest way to a tile that the search misses, and the search right for fewer moves: no sound
/// rule cuts such a plan.
Message cutting_rule(const Board& board, const Plan& plan, Isa isa);

/// The slides that the search asks for, which is what `Solution::nodes` must say.
std::uint64_t moves_played(const Board& board, int moves, Isa isa);

}  // namespace banrye::fuzz
