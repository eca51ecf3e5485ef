// How dice cases are made, told apart and shrunk.
#pragma once

#include <bitset>
#include "banrye/core/dice_case.hpp"
#include "fuzz/problem/problem.hpp"

namespace banrye::fuzz {

std::vector<Family> families_dice();

/// Names for what a case exercises. They come from the rules, and know nothing of any bug.
std::vector<Behaviour> behaviours_of(const DiceCase& input);
/// Which (orientation, roll) pairs the walk uses.
std::bitset<96> rolls_made(const DiceCase& input);

/// Area and rows, then K, then the values.
Rank rank_of(const DiceCase& input);
/// These two stop, and are true, once `take` is.
bool reduce(const DiceCase& input, const Taker& take);
bool smallest_maps(const Taker& take);

}  // namespace banrye::fuzz
