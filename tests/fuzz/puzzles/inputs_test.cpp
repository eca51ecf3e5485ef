#include <gtest/gtest.h>

#include "banrye/core/solve_2048.hpp"
#include "fuzz/libfuzzer/driver/targets.hpp"
#include "fuzz/libfuzzer/mutation/mutator.hpp"
#include "fuzz/puzzles/2048/inputs/boards.hpp"
#include "fuzz/puzzles/2048/inputs/inputs.hpp"
#include "fuzz/puzzles/dice/inputs/inputs.hpp"
#include "fuzz/puzzles/dice/inputs/maps.hpp"
#include "fuzz/puzzles/list.hpp"
#include "fuzz/search/shrinker.hpp"
#include "fuzz/search/suite.hpp"

namespace banrye::fuzz {
namespace {

std::string make(const char* problem, std::string_view name, std::uint64_t seed, int size) {
  std::vector<Family> families = find_puzzle(problem)->shape.families;
  std::erase_if(families, [&](const Family& family) { return family.name != name; });
  return generate(families, seed, 0, size).input.text();
}

TEST(Families, StayWithinTheContestsLimitsAtEverySize) {
  for (const ProblemPointer& problem : all_puzzles()) {
    for (const Family& family : problem->shape.families) {
      Random random(1);
      for (int round = 0; round < (family.searches ? 20 : 200); ++round) {
        const std::string text = family.make(random, round % 20 + 1).text();
        ASSERT_TRUE(problem->shape.read(text, Limits::contest)) << family.name << "\n" << text;
      }
    }
  }
}

TEST(Families, DoWhatTheirNamesSay) {
  int near_misses = 0;
  int far_corners = 0;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const Board stuck = board_of(make("2048", "stuck", seed, 6));
    for (const Direction direction : all_directions) EXPECT_EQ(slide(stuck, direction), stuck);
    const Board near = board_of(make("2048", "near-miss", seed, 5));
    near_misses += solve(near, 6).tile > solve(near).tile ? 1 : 0;
    const auto names = behaviours_of(dice_of(make("dice", "corners", seed, 20)));
    far_corners += std::find(names.begin(), names.end(),
                             Behaviour("far corner", Behaviour::limit)) != names.end()
                       ? 1
                       : 0;
  }
  EXPECT_GE(near_misses, 15);
  EXPECT_GE(far_corners, 15);
}

TEST(Random, ASeedGivesTheSameNumbersEverywhere) {
  Random random(0);
  EXPECT_EQ(random.next(), 0xE220A8397B1DCDAF);  // SplitMix64's published first output.
  EXPECT_EQ(random.below(1000), 431);
}

TEST(Mutator, GivesValidCasesThatFit) {
  for (const Target* target : compiled_targets()) {
    Mutator mutator(*target, shape_of(*target));
    Random random(1);
    std::string text;
    for (int round = 0; round < 300; ++round) {
      const auto next = round % 4 == 3 ? mutator.cross(text, text, 100, random)
                                       : mutator.mutate(text, 100, random);
      if (!next) continue;
      text = *next;
      ASSERT_LE(text.size(), 100U);
      ASSERT_TRUE(target->problem.empty() || shape_of(*target)->read(text, Limits::solver)) << text;
    }
    EXPECT_EQ(text.empty(), target->problem.empty() && target->well_formed == nullptr);
  }
}

TEST(Mutator, SeldomRepeatsItself) {
  Mutator mutator(find_target(compiled_targets(), "2048_solve"), &find_puzzle("2048")->shape);
  Random random(1);
  std::set<std::string> different;
  for (int round = 0; round < 2000; ++round)
    different.insert(mutator.mutate("2\n2 4\n0 2\n", 1000, random).value());
  EXPECT_GT(different.size(), 1400U);
}

void expect_rebuilding_gives_it(const char* name) {
  const ProblemPointer problem = find_puzzle(name);
  EXPECT_TRUE(build_suite(*problem, catalogue_of(*problem)) == suite_of(*problem).cases)
      << "run: banrye gen " << name << " --rebuild-suite";
}

TEST(Suite, For2048IsWhatRebuildingGives) { expect_rebuilding_gives_it("2048"); }
TEST(Suite, ForDiceIsWhatRebuildingGives) { expect_rebuilding_gives_it("dice"); }

std::set<std::string> behaviours_in(const char* name, std::size_t cases) {
  const ProblemPointer problem = find_puzzle(name);
  std::vector<NamedCase> suite = suite_of(*problem).cases;
  suite.resize(std::min(cases, suite.size()));
  std::set<std::string> all;
  for (const NamedCase& one : suite) {
    for (const Behaviour& behaviour : problem->suite_goals->behaviours(one.input))
      all.insert(behaviour.name);
  }
  return all;
}

TEST(Suite, ReachesTheLimitsInItsFirstSixteenCases) {
  const auto boards = behaviours_in("2048", 16);
  for (const char* name : {"size 1", "size 20", "largest and dense", "answer 32768",
                           "last row decides", "last column decides"}) {
    EXPECT_TRUE(boards.contains(name)) << name;
  }
  const auto maps = behaviours_in("dice", 16);
  for (const char* name : {"2 by 2", "2 by 20", "20 by 2", "20 by 20", "K is 1", "K is 1000",
                           "largest total", "far corner", "all 96 rolls"}) {
    EXPECT_TRUE(maps.contains(name)) << name;
  }
}

TEST(Suite, HasADecidingTileInEveryRowAndColumn) {
  const auto boards = behaviours_in("2048", SIZE_MAX);
  for (int line = 0; line < 20; ++line) {
    EXPECT_TRUE(boards.contains(format("row {} decides", line)));
    EXPECT_TRUE(boards.contains(format("column {} decides", line)));
  }
}

TEST(Shrinker, TakesTheMissingBreakToThreeByThreeWithFourTiles) {
  const ProblemPointer problem = find_puzzle("2048");
  const Fails fails = [&](const Case& input) {
    return problem->known_bugs->answer(*find_mutant("missing-break"), input) !=
           problem->answer(input);
  };
  Random random(1);
  int smallest = 0;
  for (int boards = 0; boards < 30;) {
    const Case input = board_case(make("2048", "uniform", random.next(), 5 + boards % 10));
    if (!fails(input)) continue;
    ++boards;
    const Board board = shrink(problem->shape, input, fails).input.as<Board>();
    smallest += board.size() == 3 && tile_count(board) == 4 ? 1 : 0;
  }
  EXPECT_GE(smallest, 27);
}

TEST(Shrinker, KeepsASizeThatTheFailureNeeds) {
  const Fails fails = [](const Case& input) { return input.as<Board>().size() == 20; };
  EXPECT_EQ(tile_count(board_of(shrink(find_puzzle("2048")->shape,
                                       board_case(make("2048", "uniform", 1, 20)), fails)
                                    .input.text())),
            1);
}

TEST(Shrinker, FindsTheLeastKAndTheSmallestMap) {
  const Fails fails = [](const Case& input) { return input.as<DiceCase>().moves >= 777; };
  EXPECT_EQ(shrink(find_puzzle("dice")->shape, dice_case(make("dice", "corners", 1, 20)), fails)
                .input.text(),
            "2 2 777\n1 1\n1 1\n");
}

TEST(Shrinker, ShrinksRawBytes) {
  const Fails fails = [](const Case& input) {
    return contains(input.text(), "x") && contains(input.text(), "z");
  };
  EXPECT_EQ(shrink_bytes("a x b y c z d", fails).input.text(), "xz");
  EXPECT_FALSE(shrink_bytes("a x b y c z d", fails, {.most_tests = 1}).finished);
}

}  // namespace
}  // namespace banrye::fuzz
