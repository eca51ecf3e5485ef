// Each cell's score, against union-find and the reference's flood fill.

#include <banrye/detail/program.hpp>

BANRYE_DETAIL_COMPILED_TARGET("dice_score")
