// Raw bytes through both readers: a placed error, or a case that survives every input form.

#include "fuzz/puzzles/compiled_target.hpp"

BANRYE_DETAIL_PROGRAM(banrye::fuzz::compiled_target("parse"))
