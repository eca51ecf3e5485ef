#include <gtest/gtest.h>

#include "fuzz/judge/instrument/line_counter.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

TEST(LineCounter, SumsTheVisitsOfEachLine) {
  const Workspace work;
  auto counter = LineCounter::of(work.program(
      "a.py", "n = int(input())\nif n > 5:\n  n = 0\nfor _ in range(n):\n  n += 1\nprint(n)\n"));
  ASSERT_TRUE(counter) << counter.error();
  for (const int value : {2, 3})
    EXPECT_EQ(counter->run(number(value)).graded.verdict, Verdict::pass);
  EXPECT_EQ(counter->lines().unreached(), std::vector{3});
  EXPECT_TRUE(counter->lines().tracefile("a.py").ends_with(
      "DA:3,0\nDA:4,2\nDA:5,5\nDA:6,2\nLF:6\nLH:5\nend_of_record\n"));
}

}  // namespace
}  // namespace banrye::fuzz
