// The puzzles, targets and mutants that are compiled in.
#pragma once

#include "fuzz/problem/problem.hpp"

namespace banrye::fuzz {

const std::vector<ProblemPointer>& all_puzzles();

/// Variants of them that have a problem number of their own.
const std::vector<ProblemPointer>& numbered_variants();

ProblemPointer find_puzzle(std::string_view name);

const std::vector<const Target*>& compiled_targets();

/// Null for an empty id, which stands for the fast solvers.
const Mutant* find_mutant(std::string_view id);

}  // namespace banrye::fuzz
