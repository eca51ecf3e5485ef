#pragma once

#include <string>

#include "banrye/core/board.hpp"
#include "banrye/core/isa.hpp"

namespace banrye::fuzz {

/// Says which rule of the search skips a move of this plan, and which move. The plan must be a
/// shortest way to a tile that the search misses, and the search right for fewer moves: no sound
/// rule cuts such a plan.
std::string cutting_rule(const Board& board, const Plan& plan, Isa isa);

}  // namespace banrye::fuzz
