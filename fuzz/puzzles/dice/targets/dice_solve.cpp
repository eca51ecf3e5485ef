// The total for K and for smaller K, against the reference and Floyd's cycle method.

#include "fuzz/puzzles/compiled_target.hpp"

BANRYE_DETAIL_PROGRAM(banrye::fuzz::compiled_target("dice_solve"))
