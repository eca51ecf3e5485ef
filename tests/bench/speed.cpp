// The benchmarks that run within one process. bench.py turns their times into ratios.

#include <benchmark/benchmark.h>

#include <cstring>

#include "banrye/core/solve_2048.hpp"
#include "banrye/core/solve_dice.hpp"
#include "core/src/2048/kernel.hpp"
#include "fuzz/puzzles/2048/inputs/boards.hpp"
#include "fuzz/puzzles/dice/inputs/maps.hpp"
#include "fuzz/support/words.hpp"
#include "tests/bench/baselines.hpp"
#include "tests/bench/experiments.hpp"

namespace banrye::bench {
namespace {

using fuzz::format;

// One iteration is all the inputs: too many for the branch predictor to learn.
template <class Inputs, class Solve>
void add(const std::string& name, const Inputs& inputs, Solve solve) {
  // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library owns what it registers.
  benchmark::RegisterBenchmark(name.c_str(), [inputs, solve](benchmark::State& state) {
    for ([[maybe_unused]] const auto iteration : state) {
      for (const auto& input : inputs) benchmark::DoNotOptimize(solve(input));
    }
    state.counters["inputs"] = static_cast<double>(inputs.size());
  });
}

std::vector<DiceCase> uniform_maps(int side, int count, std::uint64_t moves) {
  fuzz::Random random(1);
  std::vector<DiceCase> maps;
  while (std::ssize(maps) < count) {
    maps.push_back(
        {fuzz::map_from(side, side, [&](int, int) { return random.between(1, 9); }), moves});
  }
  return maps;
}

void add_kernels() {
  for (const Isa isa : supported_isas()) {
    const detail::Kernel& kernel = isa.kernels().for_size(20);
    std::vector<detail::Grid> grids(1);
    detail::load_grid(boards_of("uniform", 20, 1)[0], kernel, grids[0].data());
    static detail::Grid after;
    add(format("kernel/{}/slide", isa.name()), grids, [&kernel](const detail::Grid& grid) {
      return kernel.slide(grid.bytes.data(), after.data(), 20, false);
    });
    add(format("kernel/{}/copy", isa.name()), grids, [&kernel](const detail::Grid& grid) {
      return std::memcpy(after.data(), grid.bytes.data(), kernel.bytes());
    });
  }
}

void add_all() {
  for (const int size : {4, 10, 20}) {
    for (const char* family : {"uniform", "sparse", "few-valued"}) {
      const std::vector<Board> boards = boards_of(family, size, size == 4 ? 2000 : 200);
      add(format("five/{} {}/core", size, family), boards,
          [](const Board& board) { return solve(board).tile; });
      add(format("five/{} {}/baseline", size, family), boards,
          [](const Board& board) { return baseline_2048(board, contest_moves); });
    }
  }
  const std::vector<DiceCase> maps = uniform_maps(20, 1000, 1000);
  add("dice/20x20/core", maps, [](const DiceCase& input) { return solve(input).total; });
  add("dice/20x20/baseline", maps, baseline_dice);
  add_kernels();
  for (const int size : {4, 8, 16, 32, 64}) {
    for (const int moves : {5, 8, 10}) {
      add(format("growth/{}/{}", size, moves), boards_of("uniform", size, 20),
          [moves](const Board& board) { return solve(board, moves).tile; });
    }
  }
}

// A ratio means nothing unless both sides give the same answers.
bool baselines_agree() {
  bool agree = true;
  for (const Board& board : boards_of("uniform", 10, 100))
    agree = agree && baseline_2048(board, contest_moves) == solve(board).tile;
  for (const DiceCase& input : uniform_maps(20, 100, 1000))
    agree = agree && baseline_dice(input) == solve(input).total;
  return agree;
}

}  // namespace
}  // namespace banrye::bench

int main(int count, char** words) {  // NOLINT(bugprone-exception-escape): a benchmark may just end.
  if (count > 1 && words[1][0] != '-')
    return banrye::bench::run_experiment({words + 1, words + count});
  if (!banrye::bench::baselines_agree()) return 1;
  banrye::bench::add_all();
  benchmark::Initialize(&count, words);
  benchmark::RunSpecifiedBenchmarks();
  return 0;
}
