// Each of the four moves on a board, on every instruction set, against the reference.

#include "fuzz/puzzles/2048/targets/program.hpp"

BANRYE_DETAIL_PROGRAM(banrye::fuzz::program_2048("2048_move"))
