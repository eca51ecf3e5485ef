// The sets of inputs that `exhaust` goes through.
#pragma once

#include <span>
#include <vector>

#include "banrye/core/isa.hpp"
#include "fuzz/problem/problem.hpp"

namespace banrye::fuzz {

std::vector<Sweep> sweeps_2048(bool full);

/// Every pattern of a line of this length, in which each cell is empty, the same as the last tile,
/// or different from it. It drives the kernels directly, forward and reversed.
Sweep line_patterns(int length, std::span<const Isa> isas);

}  // namespace banrye::fuzz
