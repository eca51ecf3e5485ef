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

TEST(LineCounter, SaysWhereTheParserHasSkippedCode) {
  const Workspace work;
  const auto omission = [&](const std::string& text) {
    return LineCounter::of(work.program("a.c", "#include <stdbool.h>\n" + text))->lines().omission;
  };
  EXPECT_EQ(omission("main() {\n  bool is_set = puts(\"2\");\n}"), "");
  EXPECT_TRUE(holds(omission("int main() {\n  int only_gcc_nests() { return 0; }\n}"),
                    "line 3 (function definition"));
}

}  // namespace
}  // namespace banrye::fuzz
