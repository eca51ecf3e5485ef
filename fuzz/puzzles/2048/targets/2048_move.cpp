// Each of the four moves on a board, on every instruction set, against the reference.

#include <banrye/detail/program.hpp>

BANRYE_DETAIL_COMPILED_TARGET("2048_move")
