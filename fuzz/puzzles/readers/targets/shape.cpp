// Raw bytes as a declaration: a placed error, or a shape that makes only valid cases.

#include "fuzz/puzzles/compiled_target.hpp"

BANRYE_DETAIL_PROGRAM(banrye::fuzz::compiled_target("shape"))
