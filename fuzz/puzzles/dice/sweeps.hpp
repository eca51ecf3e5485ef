// The sets of inputs that `exhaust` goes through.
#pragma once

#include "fuzz/problem/problem.hpp"

namespace banrye::fuzz {

std::vector<Sweep> sweeps_dice(bool full);

}  // namespace banrye::fuzz
