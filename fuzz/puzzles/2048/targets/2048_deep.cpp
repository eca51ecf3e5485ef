// The answer and the plan for 6 to 10 moves, against the reference or an unpruned search.

#include "fuzz/puzzles/2048/targets/program.hpp"

BANRYE_DETAIL_PROGRAM(banrye::fuzz::program_2048("2048_deep"))
