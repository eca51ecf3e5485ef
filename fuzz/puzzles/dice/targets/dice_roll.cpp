// The die's cell, heading and faces after each move, and all four rolls from there.

#include <banrye/detail/program.hpp>

BANRYE_DETAIL_COMPILED_TARGET("dice_roll")
