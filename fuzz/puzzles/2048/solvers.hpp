// The shape that a fast solver and a mutant both have when a check runs them.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "banrye/core/solve_2048.hpp"
#include "fuzz/problem/mutant.hpp"

namespace banrye::fuzz {

struct Solver2048 {
  std::string name;
  /// The board after each move.
  std::function<std::vector<Board>(const Board&, const Plan&)> steps;
  std::function<Solution(const Board&, int moves)> solve;
  /// A mutant gives the shortest line that it met, which need not be a shortest one.
  bool plan_is_shortest = false;
  std::optional<Isa> isa;  ///< The kernels that it runs on. A mutant has none.
  int cost = 1;  ///< Roughly, beside the fastest kernels. Grown boards are shared out by it.
};

using KernelsOf = const detail::KernelSet* (*)(std::string_view isa);

/// For a fuzz target, which has a sanitized copy of each set. Call it before `solvers_2048`.
void set_sanitized_kernels(KernelsOf kernels_of);

/// The mutant alone or, for null, the fast solver on each instruction set that this CPU has: first
/// with any sanitized kernels, whose reports say most, and then with the kernels as shipped.
std::vector<const Solver2048*> solvers_2048(const Mutant* mutant);
}  // namespace banrye::fuzz
