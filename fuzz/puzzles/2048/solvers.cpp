#include "fuzz/puzzles/2048/solvers.hpp"

namespace banrye::fuzz {
namespace {

KernelsOf sanitized_kernels = nullptr;

Solver2048 fast_2048(Isa isa, bool sanitized) {
  const auto steps = [isa](const Board& board, const Plan& plan) {
    std::vector<Board> boards;
    for (const Direction move : plan) {
      boards.push_back(slide(boards.empty() ? board : boards.back(), move, isa));
    }
    return boards;
  };
  const int cost = isa.name() == best_isa().name() ? 1 : isa.name() == "scalar" ? 16 : 2;
  return {.name = format("core ({}{})", isa.name(), sanitized ? ", sanitized" : ""),
          .steps = steps,
          .solve = [isa](const Board& board, int moves) { return solve(board, moves, isa); },
          .plan_is_shortest = true,
          .isa = isa,
          .cost = sanitized ? 8 * cost : cost};
}

// A set that core left out would go unchecked, and the run would pass.
void require_every_isa() {
  std::string wanted;
#if defined(__x86_64__)
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) wanted += "avx2 ";
  if (__builtin_cpu_supports("sse4.2")) wanted += "sse4 ";
#elif defined(__aarch64__)
  wanted += "neon ";
#endif
  std::string listed;
  for (const Isa isa : supported_isas()) listed.append(isa.name()) += ' ';
  detail::require(listed == wanted + "scalar ", "core's instruction sets are not this CPU's");
}

}  // namespace

void set_sanitized_kernels(KernelsOf kernels_of) { sanitized_kernels = kernels_of; }

std::vector<const Solver2048*> solvers_2048(const Mutant* mutant) {
  if (mutant != nullptr) return {&MutantOf<Solver2048>::solver_of(*mutant)};
  static const std::vector<Solver2048> fast = [] {
    require_every_isa();
    std::vector<Solver2048> solvers;
    if (sanitized_kernels != nullptr) {
      for (const Isa isa : supported_isas()) {
        const Isa twin(*sanitized_kernels(isa.name()));
        detail::require(twin.name() == isa.name(), "an instruction set has another's name");
        solvers.push_back(fast_2048(twin, true));
      }
    }
    for (const Isa isa : supported_isas()) solvers.push_back(fast_2048(isa, false));
    return solvers;
  }();
  std::vector<const Solver2048*> pointers;
  pointers.reserve(fast.size());
  for (const Solver2048& solver : fast) pointers.push_back(&solver);
  return pointers;
}

}  // namespace banrye::fuzz
