// Names for what a case exercises. They come from the rules, and know nothing of any bug.
#pragma once

#include <bitset>
#include <string>
#include <vector>

#include "banrye/core/board.hpp"
#include "banrye/core/dice_case.hpp"

namespace banrye::fuzz {

/// A name that starts with '!' is a limit of the contest, which the suite reaches early.
std::vector<std::string> behaviours_of(const Board& board);
std::vector<std::string> behaviours_of(const DiceCase& input);

/// Which (orientation, roll) pairs the walk uses.
std::bitset<96> rolls_made(const DiceCase& input);

}  // namespace banrye::fuzz
