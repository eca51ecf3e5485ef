// Each part of the search, on every instruction set, against its plain definition.

#include "fuzz/puzzles/2048/targets/program.hpp"

BANRYE_DETAIL_PROGRAM(banrye::fuzz::program_2048("2048_parts"))
