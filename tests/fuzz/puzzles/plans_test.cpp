#include "fuzz/puzzles/2048/inputs/plans.hpp"

#include <gtest/gtest.h>

#include <bit>

#include "banrye/reference/game_2048.hpp"
#include "fuzz/puzzles/2048/inputs/boards.hpp"
#include "fuzz/puzzles/2048/inputs/line_plans.hpp"
#include "fuzz/puzzles/2048/inputs/plan_search.hpp"
#include "fuzz/puzzles/list.hpp"
#include "fuzz/search/suite.hpp"

namespace banrye::fuzz {
namespace {

std::vector<int> plans_by_reference(const Board& board, Tile goal) {
  std::vector<int> plans;
  for (int plan = 0; plan < plan_count; ++plan) {
    if (reference::largest_tile(reference::steps(board, moves_of_plan(plan)).back()) >= goal)
      plans.push_back(plan);
  }
  return plans;
}

TEST(Plans, ThereAre72UpToSymmetry) {
  std::set<int> classes;
  for (int plan = 0; plan < plan_count; ++plan) classes.insert(plan_class(plan));
  EXPECT_EQ(classes.size(), 72U);
}

TEST(Plans, TheWinnersAreThoseThatTheReferenceFinds) {
  for (std::uint64_t number = 0; number < 60; ++number) {
    const Board board =
        board_of(generate(find_puzzle("2048")->shape.families, 2, number, 4).input.text());
    const Tile answer = reference::best_by_moves(board).back().tile;
    std::vector<int> plans = winning_plans(board, std::countr_zero(answer));
    std::sort(plans.begin(), plans.end());
    EXPECT_EQ(plans, plans_by_reference(board, answer)) << to_text(board);
  }
}

TEST(Plans, EachStoredBoardHasOnePlanByTheReference) {
  for (const NamedCase& one : one_plan_boards()) {
    const Board board = board_of(one.input.text());
    const std::vector<int> plans =
        plans_by_reference(board, reference::best_by_moves(board).back().tile);
    ASSERT_EQ(plans.size(), 1U) << one.name;
    EXPECT_EQ(plan_name(plans[0]), one.name);
  }
}

TEST(Plans, TheSuiteHasABoardForEveryPlanThatCanWinAlone) {
  std::set<int> found;
  for (const NamedCase& one : suite_of(*find_puzzle("2048")).cases) {
    if (const auto plan = only_plan(board_of(one.input.text()))) found.insert(*plan);
  }
  for (int plan = 0; plan < plan_count; ++plan)
    EXPECT_EQ(found.contains(plan), can_win_alone(plan)) << plan_name(plan);
  EXPECT_EQ(found.size(), 448U);
}

TEST(Plans, TheSearchFindsBoardsFromNothing) {
  int rounds = 0;
  const std::vector<NamedCase> boards =
      search_one_plan_boards({}, 1, [&](int) { return ++rounds <= 12; });
  EXPECT_GE(boards.size(), 3U);
  for (const NamedCase& one : boards)
    EXPECT_EQ(plan_name(only_plan(board_of(one.input.text())).value()), one.name);
}

TEST(LinePlans, TheAutomataAgreeWithTheReference) {
  Random random(1);
  int wins = 0;
  for (int round = 0; round < 400; ++round) {
    const std::string moves = random.pick(std::array{"LL", "LR", "RL", "RR"});
    std::vector<int> levels(random.between(1, 20));
    for (int& level : levels)
      level = random.one_in(10) ? random.below(3) : random.between(3, random.between(3, 5));
    Board board(static_cast<int>(levels.size()));
    for (int at = 0; at < board.size(); ++at) board.set_exponent(0, at, levels[at] + 1);
    Plan plan;
    for (const char move : moves + "L")
      plan.push_back(move == 'L' ? Direction::left : Direction::right);
    const bool won = reference::largest_tile(reference::steps(board, plan).back()) >=
                     Board::tile_of(winning_level + 1);
    ASSERT_EQ(line_wins(levels, moves), won) << moves << "\n" << to_text(board);
    wins += won ? 1 : 0;
  }
  EXPECT_TRUE(wins > 50 && wins < 350) << wins;
}

// This is the proof behind can_win_alone.
TEST(LinePlans, NoLineIsWonOnlyByAMoveAndItsOpposite) {
  EXPECT_FALSE(shortest_line_won_only_by("LR", 1000));
  EXPECT_FALSE(shortest_line_won_only_by("RL", 1000));
  EXPECT_EQ(shortest_line_won_only_by("LL", 1000).value().size(), 7U);
}

}  // namespace
}  // namespace banrye::fuzz
