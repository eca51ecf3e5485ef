#include <gtest/gtest.h>

#include <bit>
#include <set>

#include "banrye/core/regions.hpp"
#include "core/src/dice/walks.hpp"
#include "fuzz/libfuzzer/driver/corpus.hpp"
#include "fuzz/libfuzzer/driver/targets.hpp"
#include "fuzz/puzzles/2048/checks/checks.hpp"
#include "fuzz/puzzles/2048/checks/plain_parts.hpp"
#include "fuzz/puzzles/2048/inputs/boards.hpp"
#include "fuzz/puzzles/2048/inputs/grow.hpp"
#include "fuzz/puzzles/2048/inputs/inputs.hpp"
#include "fuzz/puzzles/dice/checks/second_methods.hpp"
#include "fuzz/puzzles/dice/inputs/grow.hpp"
#include "fuzz/puzzles/dice/inputs/inputs.hpp"
#include "fuzz/puzzles/dice/inputs/maps.hpp"
#include "fuzz/puzzles/list.hpp"
#include "fuzz/search/suite.hpp"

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
  for (const Target* target : compiled_targets()) {
    if (target->growth.cases == nullptr) continue;
    const ProblemPointer problem = find_puzzle(target->problem);
    Shape quick = problem->shape;
    quick.families = quick.quick_families();
    int seen = 0;
    for (std::uint64_t number = 0; seen < 5; ++number) {
      const std::string small = generate(quick, 2, number).input.text();
      const std::vector<std::string> cases = target->growth.cases(small);
      EXPECT_EQ(cases, target->growth.cases(small));
      for (const std::string& large : cases) {
        ++seen;
        EXPECT_TRUE(problem->shape.read(large, Limits::solver)) << small;
        EXPECT_TRUE(target->growth.cases(large).empty()) << small;
      }
    }
  }
}

TEST(Growth, ReachesBothSidesOfTheSmallMapsLimit) {
  constexpr int side = detail::yard_side - 2;
  for (const MapUse use : {MapUse::walk, MapUse::every_cell}) {
    std::set<std::pair<int, int>> missing{{side, side}, {side + 1, side}, {side, side + 1}};
    for (std::uint64_t moves = 1; moves <= 2000 && !missing.empty(); ++moves) {
      const auto large = grown({Map(2, 2, {1, 2, 3, 4}), moves}, use);
      if (large && missing.erase({large->map.rows(), large->map.columns()}) == 1)
        EXPECT_FALSE(grown(*large, use));
    }
    EXPECT_TRUE(missing.empty());
  }
}

using Edges = std::set<std::string>;

// The integer widths that the walk on a case's grown map passes.
Edges edges_of_walk(const std::string& text) {
  const auto large = grown(dice_of(text), MapUse::walk);
  if (!large || large->map.cells().size() <= large_area) return {};
  const CycleTotals cycles(large->map);
  const std::uint64_t lap = cycles.tail() + cycles.cycle();
  Edges edges;
  if (cycles.tail() >> 16 != 0) edges.insert("tail-16");
  if (cycles.cycle() >> 16 != 0) edges.insert("cycle-16");
  if (cycles.total(cycles.tail()) >> 32 != 0) edges.insert("tail-total-32");
  if ((cycles.total(lap) - cycles.total(cycles.tail())) >> 32 != 0) edges.insert("cycle-total-32");
  Regions regions(large->map);
  reference::State state;
  for (std::uint64_t move = 0; move < lap; ++move) {
    state = reference::next_state(large->map, state);
    const int cell = state.row * large->map.columns() + state.column;
    if (cell >> 16 != 0) edges.insert("cell-16");
    if (cell >> 23 != 0) edges.insert("cell-23");
    if (regions.size(state.row, state.column) >> 16 != 0) edges.insert("region-16");
    if (regions.score(state.row, state.column) >> 24 != 0) edges.insert("score-24");
  }
  return edges;
}

// The same for the deep search on a case's crowded board.
Edges edges_of_deep_search(const std::string& text) {
  Edges edges;
  for (const std::string& large : find_target(compiled_targets(), "2048_deep").growth.cases(text)) {
    const Board board = board_of(large);
    const int moves = deepest_on_kernels(board);
    const Solution solution = solve(board, moves);
    const int needed = static_cast<int>(solution.plan.size());
    const int floor = std::countr_zero(solution.tile) - needed;
    if (solution.nodes >> 16 != 0) edges.insert("nodes-16");
    if (needed == 10 && tile_count(board) > 200) edges.insert("ten-moves");
    if (needed > 0 && floor > 0 && plain_weight(board, floor) >> 16 != 0) edges.insert("weight-16");
  }
  return edges;
}

// Few cases grow to these edges, so seeds that do are kept, each under the name EDGE-N.in. A change
// to the growth moves them all: the failure then gives a new case for each.
void expect_seeds_for(const char* target, const Edges& wanted,
                      Edges (*edges_of)(const std::string&)) {
  const Path folder = seed_corpus(find_target(compiled_targets(), target)) / "edges";
  Shape quick = find_puzzle(find_target(compiled_targets(), target).problem)->shape;
  quick.families = quick.quick_families();
  for (const std::string& edge : wanted) {
    std::uint64_t number = 0;
    std::set<std::string> tried;
    const auto serves = [&](const std::string& text) {
      return tried.insert(text).second && edges_of(text).contains(edge);
    };
    for (const int copy : {1, 2}) {
      const Path seed = folder / format("{}-{}.in", edge, copy);
      if (exists(seed) && serves(read_file(seed))) continue;
      std::string text;
      do text = generate(quick.families, copy, number++, 3).input.text();
      while (!serves(text) && number < 1'000'000);
      ADD_FAILURE() << seed << " must be a case such as\n" << text;
    }
  }
}

TEST(Growth, TheSeedsTakeTheDiePastEachIntegerWidth) {
  expect_seeds_for("dice_solve",
                   {"cell-16", "cell-23", "cycle-16", "cycle-total-32", "region-16", "score-24",
                    "tail-16", "tail-total-32"},
                   edges_of_walk);
}

TEST(Growth, TheSeedsTakeTheDeepSearchPastEachIntegerWidth) {
  expect_seeds_for("2048_deep", {"nodes-16", "ten-moves", "weight-16"}, edges_of_deep_search);
}

TEST(LargeCases, AreCountedOnce) {
  const std::uint64_t before = large_cases();
  for (const int size : {16, 17, 17})
    find_target(compiled_targets(), "2048_move")
        .check_alone(to_text(resized(Board(1, {29}), size)), nullptr);
  EXPECT_EQ(large_cases(), before + 1);
}

}  // namespace
}  // namespace banrye::fuzz
