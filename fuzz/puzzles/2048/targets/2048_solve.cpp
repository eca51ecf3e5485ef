// The answer and the plan for 0 to 5 moves, on every instruction set, against an unpruned
// search and the reference.

#include "fuzz/puzzles/2048/targets/program.hpp"

BANRYE_DETAIL_PROGRAM(banrye::fuzz::program_2048("2048_solve"))
