#pragma once

#include "fuzz/problem/target.hpp"
#include "fuzz/puzzles/2048/solvers.hpp"

namespace banrye::fuzz {

/// Each part of the search against its plain definition, on both axes and for every exponent at
/// hand: the solvers' kernels, the weight, and the endgame. A failure's kind is the part's name.
Outcome check_parts(const Board& board, const std::vector<const Solver2048*>& solvers);

}  // namespace banrye::fuzz
