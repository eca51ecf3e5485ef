// The answer and the plan for 0 to 5 moves, on every instruction set, against an unpruned
// search and the reference.

#include <banrye/detail/program.hpp>

BANRYE_DETAIL_COMPILED_TARGET("2048_solve")
