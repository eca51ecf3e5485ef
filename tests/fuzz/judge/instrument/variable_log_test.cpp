#include <gtest/gtest.h>

#include "fuzz/judge/instrument/variable_log.hpp"
#include "fuzz/support/random.hpp"

namespace banrye::fuzz {
namespace {

TEST(VariableLog, ReadsValuesAndRepeatsThem) {
  const VariableLog log =
      read_variable_log("\n5 \t0 deque([(1, -2), ?])\t1 7\n6 \t0 \n5 \t1 ", 2, 2, 2);
  ASSERT_EQ(log.visits.size(), 3U);
  const Held& queue = log.values[log.visits[1].variables[0].value].items[0];
  EXPECT_EQ(queue.items[0].items[1].number, -2);
  EXPECT_FALSE(queue.items[1].number);
  EXPECT_EQ(log.values[log.visits[2].variables[0].value].number, 7);
}

TEST(VariableLog, NoLogLeadsOutOfBounds) {
  Random random(1);
  for (int round = 0; round < 3000; ++round) {
    std::string text;
    for (int left = 40; left > 0; --left) text += "\n\n\t\t  01569-[]?"[random.below(15)];
    const VariableLog log = read_variable_log(text, 2, 2, 3);
    for (const Visit& visit : log.visits) {
      ASSERT_TRUE(visit.point == 0 || visit.point == 1) << text;
      for (const auto [number, value] : visit.variables)
        ASSERT_TRUE(number < 2 && value >= 0 && value < std::ssize(log.values)) << text;
    }
  }
}

}  // namespace
}  // namespace banrye::fuzz
