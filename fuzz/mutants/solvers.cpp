#include "fuzz/mutants/solvers.hpp"

#include "banrye/core/regions.hpp"

namespace banrye::fuzz {
namespace {

Solver2048 fast_2048(Isa isa, bool sanitized) {
  const auto steps = [isa](const Board& board, const Plan& plan) {
    std::vector<Board> boards;
    for (const Direction move : plan) {
      boards.push_back(slide(boards.empty() ? board : boards.back(), move, isa));
    }
    return boards;
  };
  const int cost = isa.name() == best_isa().name() ? 1 : isa.name() == "scalar" ? 16 : 2;
  return {.name = compose("core ({}{})", isa.name(), sanitized ? ", sanitized" : ""),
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

std::vector<DiceStep> fast_steps(const DiceCase& input) {
  std::vector<DiceStep> steps;
  Regions regions(input.map);
  Position at;
  Total total = 0;
  for (std::uint64_t move = 0; move < input.moves; ++move) {
    at = advance(input.map, at);
    const std::uint64_t score = regions.score(at.row, at.column);
    DiceStep step{at.row, at.column, at.heading, at.die.faces(), {}, score, total += score};
    for (const Heading heading : all_headings) {
      step.rolled[static_cast<int>(heading)] = at.die.rolled(heading).faces();
    }
    steps.push_back(step);
  }
  return steps;
}

std::vector<std::uint64_t> fast_scores(const Map& map) {
  std::vector<std::uint64_t> scores;
  scores.reserve(map.cells().size());
  Regions regions(map);
  for (int row = 0; row < map.rows(); ++row) {
    for (int column = 0; column < map.columns(); ++column) {
      scores.push_back(column % 2 == 0 ? regions.score(row, column)
                                       : regions.size(row, column) * map.value(row, column));
    }
  }
  return scores;
}

}  // namespace

[[gnu::weak]] const detail::KernelSet* sanitized_twin(std::string_view /*isa*/) { return nullptr; }

std::vector<const Solver2048*> solvers_2048(const Mutant* mutant) {
  if (mutant != nullptr) return {&std::any_cast<const Solver2048&>(mutant->solver)};
  static const std::vector<Solver2048> fast = [] {
    require_every_isa();
    std::vector<Solver2048> solvers;
    for (const Isa isa : supported_isas()) {
      const detail::KernelSet* const twin = sanitized_twin(isa.name());
      if (twin == nullptr) continue;
      detail::require(Isa(*twin).name() == isa.name(), "an instruction set has another's name");
      solvers.push_back(fast_2048(Isa(*twin), true));
    }
    for (const Isa isa : supported_isas()) solvers.push_back(fast_2048(isa, false));
    return solvers;
  }();
  std::vector<const Solver2048*> pointers;
  pointers.reserve(fast.size());
  for (const Solver2048& solver : fast) pointers.push_back(&solver);
  return pointers;
}

const SolverDice& solver_dice(const Mutant* mutant) {
  static const SolverDice fast{.name = "core",
                               .steps = fast_steps,
                               .scores = fast_scores,
                               .total = [](const DiceCase& input) { return solve(input).total; },
                               .advance = advance,
                               .solution = [](const DiceCase& input) { return solve(input); }};
  return mutant == nullptr ? fast : std::any_cast<const SolverDice&>(mutant->solver);
}

}  // namespace banrye::fuzz
