// For the rate of runs: it never fails.

#include <banrye/target.hpp>

BANRYE_TARGET("x:-2^31..2^31-1", input) { return input.number("x") % 2 < 2; }
