#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

#include "banrye/core/regions.hpp"
#include "banrye/core/solve_dice.hpp"
#include "core/src/dice/orientation_table.hpp"
#include "core/src/dice/step_table.hpp"
#include "core/src/dice/walks.hpp"
#include "fuzz/puzzles/dice/checks/second_methods.hpp"
#include "fuzz/puzzles/dice/inputs/maps.hpp"

namespace banrye {
namespace {

TEST(Map, RefusesWhatItCannotHold) {
  EXPECT_THROW(Map(1, 2), std::invalid_argument);
  EXPECT_THROW(Map(2, 4097), std::invalid_argument);
  EXPECT_THROW(Map(2, 2, {1, 1, 1}), std::invalid_argument);
  EXPECT_THROW(Map(2, 2, {1, 1, 1, 0}), std::invalid_argument);
  EXPECT_THROW(Map(2, 2).set_value(0, 0, 10), std::invalid_argument);
}

TEST(Total, PrintsAll128Bits) {
  EXPECT_EQ(to_string(Total{0}), "0");
  EXPECT_EQ(to_string(~Total{0}), "340282366920938463463374607431768211455");
}

TEST(Die, EachFirstRollPutsThatSideAtTheBottom) {
  EXPECT_EQ(Die().faces(), Faces());
  EXPECT_EQ(Die().rolled(Heading::east).faces(), (Faces{4, 3, 2, 5, 1, 6}));
  EXPECT_EQ(Die().rolled(Heading::south).faces(), (Faces{2, 5, 6, 1, 3, 4}));
  EXPECT_EQ(Die().rolled(Heading::west).faces().bottom, 4);
  EXPECT_EQ(Die().rolled(Heading::north).faces().bottom, 2);
  EXPECT_EQ(Die().rolled(Heading::north).rolled(Heading::south), Die());
}

TEST(Die, TheTableIsTheSameWhenBuiltAtRunTime) {
  auto* volatile build = detail::build_orientation_table;
  const detail::OrientationTable table = build();
  EXPECT_EQ(table.faces, detail::orientations.faces);
  EXPECT_EQ(table.rolled, detail::orientations.rolled);
}

std::vector<Die> every_orientation() {
  std::vector<Die> found{Die()};
  for (std::size_t next = 0; next < found.size(); ++next) {
    for (const Heading heading : all_headings) {
      const Die die = found[next].rolled(heading);
      if (std::find(found.begin(), found.end(), die) == found.end()) found.push_back(die);
    }
  }
  return found;
}

int state_of(Die die, Heading heading) { return die.index() * 4 + static_cast<int>(heading); }

// The table has a move from `from` that ends at `to`, having rolled `heading`.
void expect_step(detail::Step step, const Position& from, const Position& to, Heading heading) {
  EXPECT_EQ(step.state, state_of(to.die, heading));
  EXPECT_EQ(step.offset,
            detail::yard_cell(to.row, to.column) - detail::yard_cell(from.row, from.column));
}

TEST(StepTable, EveryEntryIsWhatAdvanceDoes) {
  auto* volatile build = detail::build_step_table;
  const detail::StepTable table = build();
  ASSERT_EQ(every_orientation().size(), 24U);
  for (const Die die : every_orientation()) {
    for (const Heading heading : all_headings) {
      const auto& steps = table[state_of(die.rolled(heading), heading)];
      for (std::uint8_t value = 1; value <= Map::max_value; ++value) {
        const Map map(5, 5, std::vector<std::uint8_t>(25, value));
        const Position from = advance(map, {2, 2, heading, die});
        expect_step(steps[value], from, advance(map, from), from.heading);
      }
      // In this corner the die faces the wall.
      const int corner = heading == Heading::east || heading == Heading::south ? 1 : 0;
      const Position on_wall = advance(Map(4, 4), {corner + 1, corner + 1, heading, die});
      Position bounced = advance(Map(2, 2), {corner, corner, heading, die});
      ++bounced.row;
      ++bounced.column;
      expect_step(steps[detail::wall], on_wall, bounced,
                  all_headings[(static_cast<int>(heading) + 2) % 4]);
    }
  }
}

TEST(Regions, JoinByEdgesAloneAndDoNotWrap) {
  const Map map = fuzz::dice_of("3 3 1\n1 2 1\n1 1 2\n2 1 1\n").map;
  Regions regions(map);
  EXPECT_EQ(regions.size(0, 0), 5U);
  EXPECT_EQ(regions.size(0, 2), 1U);
  EXPECT_EQ(regions.score(1, 2), 2U);
  EXPECT_EQ(regions.size(2, 2), 5U);
}

TEST(Walk, TheFirstMoveRollsEastAndTurns) {
  EXPECT_EQ(advance(Map(2, 2), {}), (Position{0, 1, Heading::south, Die().rolled(Heading::east)}));
  EXPECT_EQ(to_string(solve(DiceCase{Map(2, 2), 0}).total), "0");
}

TEST(Map, RefusesToSetACellOffIt) {
  Map map(2, 3);
  for (const auto& cell : {std::pair(-1, 0), std::pair(2, 0), std::pair(1, -1), std::pair(0, 3)}) {
    EXPECT_THROW(map.set_value(cell.first, cell.second, 5), std::invalid_argument);
  }
  EXPECT_EQ(map, Map(2, 3));
}

TEST(Walk, TheLargestTotalIsExact) {
  const Map nines(4096, 4096, std::vector<std::uint8_t>(std::size_t{4096} * 4096, 9));
  const DiceSolution solution = solve(DiceCase{nines, DiceCase::max_moves});
  EXPECT_EQ(to_string(solution.total), "150994944000000000000000000");
  EXPECT_LT(solution.steps, 100U);
}

TEST(Walk, BothMethodsAgreeOnEitherSideOfTheSmallMapsLimit) {
  fuzz::Random random(1);
  for (const int rows : {2, 29, 30, 31}) {
    for (const int columns : {2, 29, 30, 31}) {
      for (int round = 0; round < 90; ++round) {
        const int lowest = 1 + round % 9;
        const auto value = [&](int /*row*/, int /*column*/) { return random.between(lowest, 9); };
        const DiceCase input{fuzz::map_from(rows, columns, value),
                             round % 2 == 0 ? 100 : DiceCase::max_moves};
        ASSERT_EQ(to_string(solve(input).total), to_string(detail::walk_any_map(input).total))
            << rows << " x " << columns << ", round " << round;
      }
    }
  }
}

TEST(Walk, LongCyclesOnACheckerboardAreSkippedExactly) {
  std::uint64_t longest = 0;
  for (int light = 1; light <= 6; ++light) {
    for (int dark = 1; dark <= 7; ++dark) {
      const Map map = fuzz::map_from(
          200, 201, [&](int row, int column) { return (row + column) % 2 == 0 ? light : dark; });
      const fuzz::CycleTotals truth(map);
      const DiceSolution solution = solve(DiceCase{map, DiceCase::max_moves});
      EXPECT_EQ(to_string(solution.total), to_string(truth.total(DiceCase::max_moves)));
      EXPECT_EQ(solution.period % truth.cycle(), 0U);
      EXPECT_LE(solution.steps, truth.tail() + 3 * truth.cycle() + 100);
      longest = std::max(longest, solution.period);
    }
  }
  EXPECT_GT(longest, 1000U);
}

}  // namespace
}  // namespace banrye
