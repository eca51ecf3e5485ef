// Each check is shown a fault of the kind that it is there to see.

#include <gtest/gtest.h>

#include "core/src/2048/kernel.hpp"
#include "fuzz/libfuzzer/driver/targets.hpp"
#include "fuzz/puzzles/2048/checks/checks.hpp"
#include "fuzz/puzzles/2048/inputs/boards.hpp"
#include "fuzz/puzzles/2048/mutants/parts.hpp"
#include "fuzz/puzzles/2048/sweeps.hpp"
#include "fuzz/puzzles/dice/checks/checks.hpp"
#include "fuzz/puzzles/dice/inputs/maps.hpp"
#include "fuzz/puzzles/dice/mutants/parts.hpp"
#include "fuzz/puzzles/list.hpp"
#include "fuzz/search/exhaust.hpp"
#include "fuzz/search/suite.hpp"

namespace banrye::fuzz {
namespace {

constexpr const char* small_board = "3\n2 2 4\n0 0 0\n8 0 0\n";

template <class Change>
Solver2048 spoiled(Change change) {
  Solver2048 solver = *solvers_2048(nullptr).front();
  solver.solve = [change](const Board& board, int moves) {
    Solution solution = solve(board, moves);
    change(solution, moves);
    return solution;
  };
  return solver;
}

TEST(Parts, WithNothingChangedAreRight) {
  const Solver2048 plain = assemble("plain", Parts2048{});
  const Solver2048 walking =
      assemble("walking", Parts2048{.rules = everywhere(lines::walk_with_flags)});
  const SolverDice dice = assemble("plain", PartsDice{});
  for (std::uint64_t number = 0; number < 100; ++number) {
    const Board board = board_of(generate(find_puzzle("2048")->shape, 1, number).input.text());
    EXPECT_FALSE(check_moves(board, {&plain, &walking}));
    EXPECT_FALSE(check_answers(board, {&plain, &walking}));
    if (board.size() <= 3) EXPECT_FALSE(check_deep_answers(board, {&plain}));
    const DiceCase input = dice_of(generate(find_puzzle("dice")->shape, 1, number).input.text());
    for (const auto check : {check_rolls, check_scores, check_totals})
      EXPECT_FALSE(check(input, dice));
  }
}

TEST(Checks2048, SeeAPlanThatIsWrongOrTooLong) {
  const Solver2048 longer =
      spoiled([](Solution& solution, int) { solution.plan.push_back(Direction::up); });
  const Solver2048 wrong = spoiled(
      [](Solution& solution, int) { solution.plan.assign(solution.plan.size(), Direction::up); });
  EXPECT_EQ(check_answers(board_of(small_board), {&longer}).value().kind, "plan");
  EXPECT_EQ(check_answers(board_of(small_board), {&wrong}).value().actual, "'UUU' makes 8");
}

TEST(Checks2048, SeeAFaultAtTenMovesOnSmallAndLargeBoards) {
  const Solver2048 solver =
      spoiled([](Solution& solution, int moves) { solution.tile *= moves == 10 ? 2 : 1; });
  const Board board = board_of(small_board);
  EXPECT_FALSE(check_answers(board, {&solver}));
  EXPECT_EQ(check_deep_answers(board, {&solver}).value().expected_from, "reference");
  EXPECT_EQ(check_deep_answers(resized(board, 20), {&solver}).value().expected_from,
            "unpruned search");
}

TEST(Checks2048, SeeAFaultAtTenMovesOnACrowdedBoardAndAWrongCountOfMoves) {
  const Board board =
      board_of(generate(find_puzzle("2048")->shape.families, 1, 0, 20).input.text());
  const Solver2048 short_of_ten =
      spoiled([](Solution& solution, int moves) { solution.tile /= moves == 10 ? 2 : 1; });
  const Solver2048 miscounting = spoiled([](Solution& solution, int) { --solution.nodes; });
  EXPECT_EQ(check_deep_on_kernels(board, short_of_ten).value().expected_from, "unpruned search");
  EXPECT_EQ(check_deep_on_kernels(board, miscounting).value().kind, "nodes");
  EXPECT_FALSE(check_deep_on_kernels(board, *solvers_2048(nullptr).front()));
}

TEST(Checks2048, TellAWrongSearchFromAWrongMove) {
  const std::string text = "4\n0 0 32 2\n0 0 2 32\n0 2 16 16\n0 0 4 32\n";
  EXPECT_TRUE(contains(find_target(compiled_targets(), "2048_solve")
                           .check(text, find_mutant("never-repeats"))
                           .value()
                           .where.english(),
                       "the moves agree, but the search misses 128"));
  EXPECT_FALSE(
      find_target(compiled_targets(), "2048_move").check(text, find_mutant("never-repeats")));
}

TEST(ChecksDice, SeeEachKindOfFault) {
  const std::string text = "2 2 3\n1 2\n1 2\n";
  const auto failure = [&](const char* target, const char* id) {
    return find_target(compiled_targets(), target).check(text, find_mutant(id)).value();
  };
  EXPECT_EQ(failure("dice_roll", "roll-does-nothing-north").kind, "roll");
  EXPECT_EQ(failure("dice_roll", "turns-swapped").where, "first after move 1");
  EXPECT_EQ(failure("dice_score", "start-counted-twice").actual, "3");
  EXPECT_TRUE(contains(failure("dice_solve", "scores-before-rolling").where.english(),
                       "the total is 6, not 4"));
  EXPECT_TRUE(
      contains(failure("dice_solve", "one-move-short").where.english(), "last move is not played"));
}

TEST(ChecksDice, SeeATotalThatOverflowsOnlyForHugeK) {
  SolverDice narrow = solver_dice(nullptr);
  narrow.total = [](const DiceCase& input) {
    return Total{static_cast<std::uint64_t>(solve(input).total)};
  };
  narrow.solution = nullptr;
  EXPECT_FALSE(check_totals({Map(5, 5), 1000}, narrow));
  EXPECT_EQ(check_totals({Map(5, 5), DiceCase::max_moves}, narrow).value().expected,
            "25000000000000000000");
}

// Core, with a change to each of its solutions.
template <class Change>
SolverDice spoiled_walk(Change change) {
  SolverDice solver = solver_dice(nullptr);
  solver.solution = [change](const DiceCase& input) {
    DiceSolution solution = solve(input);
    change(solution, input.moves);
    return solution;
  };
  solver.total = [solution = solver.solution](const DiceCase& input) {
    return solution(input).total;
  };
  return solver;
}

TEST(ChecksDice, BlameTheCycleSkipOnlyWhenThePlayedMovesAddUp) {
  const DiceCase nines{map_from(40, 40, [](int, int) { return 9; }), DiceCase::max_moves};
  const auto in_skip = spoiled_walk([](DiceSolution& solution, std::uint64_t moves) {
    solution.total += solution.steps < moves ? 1 : 0;
  });
  EXPECT_TRUE(contains(check_totals(nines, in_skip).value().where.english(),
                       "the fault is in the cycle skip"));
  const auto in_play = spoiled_walk(
      [](DiceSolution& solution, std::uint64_t moves) { solution.total += moves >= 7 ? 1 : 0; });
  EXPECT_EQ(check_totals(nines, in_play).value().where.english(),
            "with K = 1000000000000000000, the total goes wrong at move 7, on row 2, column 3, "
            "before any move is skipped");
}

TEST(ChecksDice, PointAMutantsWrongSumAtItsCycleSkip) {
  const Mutant& mutant = *find_mutant("cycle-ignores-die");
  const ProblemPointer dice = find_puzzle("dice");
  const std::vector<NamedCase> suite = suite_of(*dice).cases;
  DiceCase input = dice_of(suite[first_catch(*dice, mutant, suite).value()].input.text());
  input.moves = DiceCase::max_moves;
  EXPECT_TRUE(contains(check_totals(input, solver_dice(&mutant)).value().where.english(),
                       "look at any cycle skip"));
}

TEST(ChecksDice, SeeAWrongAccountOfTheSkip) {
  const DiceCase input{Map(5, 5), 1000};
  const auto period =
      spoiled_walk([](DiceSolution& solution, std::uint64_t) { ++solution.period; });
  const auto steps =
      spoiled_walk([](DiceSolution& solution, std::uint64_t moves) { solution.steps = moves; });
  EXPECT_EQ(check_totals(input, period).value().kind, "cycle skip");
  EXPECT_EQ(check_totals(input, steps).value().kind, "cycle skip");
}

TEST(ChecksDice, SeeASmallWalkThatPassesItsFirstRepeat) {
  const auto late = spoiled_walk(
      [](DiceSolution& solution, std::uint64_t) { solution.steps += solution.period; });
  EXPECT_EQ(check_totals({Map(5, 5), 1000}, late).value().kind, "cycle skip");
}

TEST(ChecksDice, SeeAWrongMoveWhereNoWalkGoes) {
  SolverDice solver = solver_dice(nullptr);
  solver.advance = [](const Map& map, Position at) {
    at = advance(map, at);
    at.column %= 256;
    return at;
  };
  EXPECT_FALSE(check_rolls({Map(2, 256), 1}, solver));
  EXPECT_EQ(check_rolls({Map(2, 300), 1}, solver).value().kind, "step from elsewhere");
}

TEST(Failure, SurvivesATripThroughALog) {
  const Failure sent{"move", "reference", "4 4\n0 0", "core", "8 0\n0 0", "row 1"};
  const Failure got = read_failure("INFO: noise\n" + write_failure(sent) + "more noise").value();
  EXPECT_EQ(write_failure(got), write_failure(sent));
  EXPECT_EQ(got.expected, sent.expected);
  EXPECT_FALSE(read_failure("noise"));
}

TEST(Exhaust, ShardsShareTheBatchesExactly) {
  std::vector<std::atomic<int>> times(1000);
  const Sweep sweep{"count", 1000, 1000, "parse", [&](std::uint64_t batch, const Mutant*) {
                      ++times[batch];
                      return std::optional<std::string>();
                    }};
  for (std::uint64_t index = 1; index <= 7; ++index) run_sweep(sweep, {index, 7}, 3, nullptr);
  for (const auto& count : times) EXPECT_EQ(count, 1);
}

TEST(Exhaust, ReportsTheFirstFailureWhateverTheThreads) {
  const Sweep sweep{"fail", 10'000, 10'000, "parse", [](std::uint64_t batch, const Mutant*) {
                      return batch >= 500 ? std::optional(std::to_string(batch)) : std::nullopt;
                    }};
  EXPECT_EQ(run_sweep(sweep, {}, 4, nullptr).failing, "500");
}

TEST(Exhaust, LinePatternsPassTheKernelsAndCatchABrokenOne) {
  EXPECT_FALSE(run_sweep(line_patterns(10, supported_isas()), {}, 2, nullptr).failing);
  detail::KernelSet broken = best_isa().kernels();
  for (detail::Kernel& kernel : broken.by_size) {
    kernel.slide = [](const std::uint8_t* from, std::uint8_t* to, int size, bool /*reversed*/) {
      return best_isa().kernels().for_size(size).slide(from, to, size, false);
    };
  }
  const std::array isas{Isa(broken)};
  EXPECT_TRUE(run_sweep(line_patterns(10, isas), {}, 2, nullptr).failing);
}

}  // namespace
}  // namespace banrye::fuzz
