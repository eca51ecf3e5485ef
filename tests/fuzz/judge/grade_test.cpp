#include <gtest/gtest.h>

#include "fuzz/judge/grade.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

TEST(Grader, CountsEachCaseAndKeepsTheFirstFailure) {
  const Workspace work;
  Grader grader(work.judge, false, no_progress);
  const Marks marks = grader.mark(
      {"a", {work.write("a.py", "n = int(input())\nassert n != 19\nprint(2 * n + (n % 6 == 0))")}},
      no_progress);
  EXPECT_EQ(std::tuple(marks.verdict, marks.passed, marks.total),
            std::tuple(Verdict::wrong_answer, 16U, 20U));
  EXPECT_EQ(marks.first_failing.value().input, number(6));
  EXPECT_EQ(grader.mark({"b", {work.write("b.py", "(")}}, no_progress).verdict,
            Verdict::compile_error);
  EXPECT_FALSE(grader.mark({"c"}, no_progress).verdict);
}

TEST(Grader, AnEndlessLoopIsNotRunOnEveryCase) {
  Workspace work;
  work.judge.options.time_limit = 0.02;
  const Marks marks =
      Grader(work.judge, false, no_progress)
          .mark({"a", {work.write("a.c", "int main() { for (;;) {} }")}}, no_progress);
  EXPECT_EQ(std::tuple(marks.verdict, marks.passed, marks.not_run),
            std::tuple(Verdict::time_limit, 0U, 16U));
}

TEST(Grader, OneThatEndsOnALateCaseGetsThatCase) {
  Workspace work;
  work.judge.options.time_limit = 0.6;
  work.judge.suite.cases.resize(7);
  const Path source = work.write(
      "a.c", R"(int main() { volatile int n; scanf("%d", &n); while (n != 6) {} puts("12"); })");
  const Marks marks = Grader(work.judge, false, no_progress).mark({"a", {source}}, no_progress);
  EXPECT_EQ(std::pair(marks.passed, marks.not_run), std::pair(1UL, 0UL));
}

}  // namespace
}  // namespace banrye::fuzz
