// The die's cell, heading and faces after each move, and all four rolls from there.

#include "fuzz/puzzles/compiled_target.hpp"

BANRYE_DETAIL_PROGRAM(banrye::fuzz::compiled_target("dice_roll"))
