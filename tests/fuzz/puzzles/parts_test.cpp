// The checks of the search's parts, each shown a kernel with a fault in that part alone.

#include <gtest/gtest.h>

#include "fuzz/libfuzzer/driver/targets.hpp"
#include "fuzz/puzzles/2048/checks/check_parts.hpp"
#include "fuzz/puzzles/2048/checks/checks.hpp"
#include "fuzz/puzzles/2048/checks/plain_parts.hpp"
#include "fuzz/puzzles/2048/inputs/boards.hpp"
#include "fuzz/puzzles/2048/inputs/inputs.hpp"
#include "fuzz/puzzles/dice/inputs/inputs.hpp"
#include "fuzz/puzzles/list.hpp"
#include "fuzz/search/suite.hpp"

namespace banrye::fuzz {
namespace {

using Bytes = const std::uint8_t*;
using detail::Kernel;

const Kernel& sound() { return best_isa().kernels().for_size(20); }

// Core, with a change to its 20-row kernel.
class Faulty {
 public:
  template <class Change>
  explicit Faulty(Change change) {
    for (Kernel& kernel : kernels_.by_size) {
      if (kernel.rows == 20) change(kernel);
    }
    solver_.isa = Isa(kernels_);
    solver_.solve = [this](const Board& board, int moves) {
      return solve(board, moves, Isa(kernels_));
    };
  }

  std::vector<const Solver2048*> solvers() const { return {&solver_}; }

 private:
  detail::KernelSet kernels_ = best_isa().kernels();
  Solver2048 solver_ = *solvers_2048(nullptr).front();
};

Board twenty(const std::string& small, int row = 0) { return resized(board_of(small), 20, row); }

// Only the move down lines its two 8s up.
const Board low_rows = twenty("3\n4 0 0\n4 0 0\n4 8 0\n", 17);

void ignore_late_runs(Kernel& kernel) {
  kernel.forecast = [](Bytes grid, std::uint8_t half, detail::Forecast& result) {
    detail::Grid top{};
    std::copy_n(grid, 16 * sound().stride, top.data());
    sound().forecast(top.data(), half, result);
    const bool uneven = result.uneven;
    sound().forecast(grid, half, result);
    result.uneven = uneven;
  };
}

void lose_pairs(Kernel& kernel) {
  kernel.census = [](Bytes grid, std::uint8_t exponent) {
    return detail::Census{sound().census(grid, exponent).tiles, 0};
  };
}

void deny_merges(Kernel& kernel) {
  kernel.slide = [](Bytes from, std::uint8_t* to, int size, bool reversed) {
    return detail::Moved{sound().slide(from, to, size, reversed).changed, false};
  };
}

void deny_changes(Kernel& kernel) {
  kernel.slide = [](Bytes from, std::uint8_t* to, int size, bool reversed) {
    return detail::Moved{false, sound().slide(from, to, size, reversed).merged};
  };
}

void transpose_past_the_end(Kernel& kernel) {
  kernel.transpose = [](Bytes from, std::uint8_t* to) {
    sound().transpose(from, to);
    to[sound().bytes()] = 0;
  };
}

TEST(PartChecks, PassCoreAtEverySize) {
  Shape quick = find_puzzle("2048")->shape;
  quick.families = quick.quick_families();
  for (int size = 1; size <= Board::max_size; ++size) {
    const Board small = board_of(generate(quick, 1, size).input.text());
    const Board board = board_from(size, [&](int row, int column) {
      return small.exponent(row % small.size(), column % small.size());
    });
    EXPECT_FALSE(check_parts(board, solvers_2048(nullptr))) << to_text(board);
  }
}

TEST(PartChecks, NameThePartAndThePlace) {
  const auto told = [](auto change) {
    const Failure failure = check_parts(low_rows, Faulty(change).solvers()).value();
    return format("{}; {}, not {}", failure.where.english(), failure.actual.english(),
                  failure.expected.english());
  };
  EXPECT_EQ(
      told(ignore_late_runs),
      "`forecast` of the 20-row kernel, on the board: `uneven`, for halves of 8; false, not true");
  EXPECT_EQ(told(lose_pairs),
            "`census` of the 20-row kernel, on the board: the tiles of 4; 3 tiles, 0 pairs, not 3 "
            "tiles, 1 pairs");
  EXPECT_TRUE(contains(told(deny_merges), "`merged`, moving up; false, not true"));
  EXPECT_TRUE(contains(told(deny_changes), "`changed`, moving up; false, not true"));
  EXPECT_TRUE(contains(told(transpose_past_the_end),
                       "row 20, lane 0 (from 0) of the result; exponent 0, not untouched"));
  EXPECT_TRUE(contains(told([](Kernel& kernel) { kernel.largest = [](Bytes) { return 2; }; }),
                       "the largest exponent; 2, not 3"));
}

TEST(PlainParts, SayWhatTheDefinitionsDo) {
  const Board board = board_of("4\n2 4 0 0\n2 0 0 0\n2 8 0 0\n0 4 0 4\n");
  EXPECT_EQ(plain_census(board, 1).pairs, 1);
  EXPECT_EQ(plain_census(board, 2).tiles, 3);
  EXPECT_EQ(plain_weight(board, 2), 5U);
  EXPECT_TRUE(can_merge(board, 2));
  EXPECT_FALSE(can_merge(board, 3));
  const detail::Forecast forecast = plain_forecast(board, plain_move(board, Direction::up), 2);
  EXPECT_EQ(forecast.lanes_with_halves, 0b1011U);
  EXPECT_EQ(std::tuple(forecast.halves[1], forecast.before[1], forecast.last[1]),
            std::tuple(2, 1, 3));
  EXPECT_TRUE(forecast.uneven);
}

TEST(CuttingRule, AMissedAnswerNamesTheRuleThatCutItsPlan) {
  const auto where = [](const Board& board, int moves, auto change) {
    return check_against_reach(board, Faulty(change).solvers(), unpruned_reach(board), moves)
        .value()
        .where.english();
  };
  const Board column = twenty("3\n2 0 0\n2 0 0\n4 0 0\n");
  EXPECT_TRUE(contains(where(column, 2, lose_pairs),
                       "'DU' makes 8, but the weight bound (`may_reach`) cuts its move 1 (D)"));
  EXPECT_TRUE(
      contains(where(column, 2, deny_merges), "the same-axis rule (`merged`) cuts its move 2 (U)"));
  EXPECT_TRUE(contains(where(column, 2, deny_changes),
                       "the no-change rule (`changed`) cuts its move 1 (D)"));
  Board board = low_rows;
  board.set_exponent(0, 1, 1);
  const std::string told = where(board, 2, ignore_late_runs);
  EXPECT_TRUE(contains(
      told, "'DL' makes 16, but the endgame (`forecast`, `may_finish`) cuts its move 1 (D)"))
      << told;
  EXPECT_TRUE(contains(told, "`uneven`, for halves of 8 is false, not true")) << told;
}

TEST(Unpruned, IsBlamedWhenTheReferenceSidesWithCore) {
  const Board board = board_of("2\n2 2\n0 0\n");
  const Reachable wrong{1, 2, 2, 2, 2, 3};
  EXPECT_EQ(check_against_reach(board, solvers_2048(nullptr), wrong, 5).value().kind,
            "unpruned search");
  EXPECT_FALSE(check_against_reach(board, solvers_2048(nullptr), unpruned_reach(board), 5));
}

TEST(Unpruned, SeesASolverThatIsWrongOnlyOnce) {
  Solver2048 solver = *solvers_2048(nullptr).front();
  int calls = 0;
  solver.solve = [&](const Board& board, int moves) {
    return ++calls == 1 ? Solution() : solve(board, moves);
  };
  EXPECT_EQ(check_against_reach(low_rows, {&solver}, unpruned_reach(low_rows), 5).value().kind,
            "unsteady");
}

TEST(Growth, BringsSmallBoardsToAFaultInLateRows) {
  const Faulty faulty(ignore_late_runs);
  Shape quick = find_puzzle("2048")->shape;
  quick.families = quick.quick_families();
  int caught = 0;
  for (std::uint64_t number = 0; number < 1000; ++number) {
    for (const std::string& large :
         find_target(compiled_targets(), "2048_parts")
             .growth.cases(generate(quick.families, 1, number, 4).input.text())) {
      caught += check_parts(board_of(large), faulty.solvers()) ? 1 : 0;
    }
  }
  EXPECT_GE(caught, 5);
}

}  // namespace
}  // namespace banrye::fuzz
