// The total for K and for smaller K, against the reference and Floyd's cycle method.

#include <banrye/detail/program.hpp>

BANRYE_DETAIL_COMPILED_TARGET("dice_solve")
