// Each cell's score, against union-find and the reference's flood fill.

#include "fuzz/puzzles/compiled_target.hpp"

BANRYE_DETAIL_PROGRAM(banrye::fuzz::compiled_target("dice_score"))
