#include <gtest/gtest.h>

#include <set>

#include "fuzz/checks/second_methods.hpp"
#include "fuzz/inputs/boards.hpp"
#include "fuzz/inputs/families.hpp"
#include "fuzz/inputs/grow_2048.hpp"
#include "fuzz/inputs/grow_dice.hpp"
#include "fuzz/inputs/maps.hpp"
#include "fuzz/inputs/suite.hpp"
#include "fuzz/registry.hpp"

namespace banrye::fuzz {
namespace {

TEST(Growth, ReachesEveryBoardSizeAndItsLastCell) {
  std::set<int> sizes;
  Random random(1);
  for (int round = 0; round < 20'000; ++round) {
    const int size = round % 4 == 0 ? middle_size(random) : large_size(random, 2);
    if (!sizes.contains(size) && spread(Board(1, {3}), size, random).cells().back() == 3)
      sizes.insert(size);
  }
  EXPECT_EQ(std::ssize(sizes), Board::max_size - largest_to_grow);
}

TEST(Growth, GivesValidCasesThatFollowFromTheCaseAndDoNotGrowAgain) {
  for (const Target* target : all_targets()) {
    if (target->growth.cases == nullptr) continue;
    const PuzzlePointer puzzle = find_puzzle(target->puzzle);
    const std::vector<Family> families = quick_families(*puzzle);
    int seen = 0;
    for (std::uint64_t number = 0; seen < 5; ++number) {
      const std::string small = generate(families, 2, number).text;
      const std::vector<std::string> cases = target->growth.cases(small);
      EXPECT_EQ(cases, target->growth.cases(small));
      for (const std::string& large : cases) {
        ++seen;
        EXPECT_TRUE(puzzle->read(large, Limits::solver)) << small;
        EXPECT_TRUE(target->growth.cases(large).empty()) << small;
      }
    }
  }
}

TEST(Growth, TakesTheDiePastSixteenBitsOfCellsAndMovesAndPastThirtyTwoOfScore) {
  const std::vector<Family> families = quick_families(*find_puzzle("dice"));
  std::set<std::string> reached;
  for (std::uint64_t number = 0; number < 20'000 && reached.size() < 4; ++number) {
    const auto large = grown(dice_of(generate(families, 1, number).text), MapUse::walk);
    if (!large || large->map.cells().size() <= large_area) continue;
    const CycleTotals cycles(large->map);
    const std::uint64_t lap = cycles.tail() + cycles.cycle();
    if (lap >> 16 != 0) reached.insert("moves");
    if (cycles.total(lap) >> 32 != 0) reached.insert("score");
    reference::State state;
    int last_cell = 0;
    for (std::uint64_t move = 0; move < lap; ++move) {
      state = reference::next_state(large->map, state);
      last_cell = std::max(last_cell, state.row * large->map.columns() + state.column);
    }
    if (last_cell >> 16 != 0) reached.insert("cell 16");
    if (last_cell >> 23 != 0) reached.insert("cell 23");
  }
  EXPECT_EQ(reached, (std::set<std::string>{"cell 16", "cell 23", "moves", "score"}));
}

TEST(LargeCases, AreCountedOnce) {
  const std::uint64_t before = large_cases();
  for (const int size : {16, 17, 17})
    find_target("2048_move").check_alone(to_text(resized(Board(1, {29}), size)), nullptr);
  EXPECT_EQ(large_cases(), before + 1);
}

}  // namespace
}  // namespace banrye::fuzz
