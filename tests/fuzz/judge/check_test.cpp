#include <gtest/gtest.h>

#include "fuzz/judge/check.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

CheckReport checked_script(const Workspace& work, const std::string& script) {
  return check(work.judge, Workspace::command(script), {.seed = 1}, no_progress);
}

TEST(Check, APassIsCompleteOnlyAfterTheWholeSuite) {
  Workspace work;
  const CheckReport whole = checked_script(work, doubles);
  EXPECT_EQ(std::tuple(whole.verdict, whole.cases, whole.complete),
            std::tuple(Verdict::pass, 30U, true));
  work.judge.options.cases = 5;
  const CheckReport part = checked_script(work, doubles);
  EXPECT_EQ(std::tuple(part.verdict, part.suite_cases, part.complete),
            std::tuple(Verdict::pass, 5U, false));
}

TEST(Check, ACounterexampleIsSavedAndTriedAgainNextTime) {
  Workspace work;
  const std::string script = "read n; echo $((2 * n + (n >= 17)))";
  EXPECT_EQ(read_file(checked_script(work, script).counterexample.value().path), "17\n");
  work.judge.options.cases = 2;
  const CheckReport again = checked_script(work, script);
  EXPECT_EQ(std::pair(again.verdict, again.earlier_cases), std::pair(Verdict::wrong_answer, 1UL));
}

TEST(Check, WithNothingComparedThereIsNoPass) {
  Workspace work;
  work.problem.reference = [](const Case&) { return std::nullopt; };
  EXPECT_THROW(checked_script(work, doubles), HelperFault);
  EXPECT_EQ(check(work.judge, Workspace::command(doubles), {.only_cases = work.write("1.in", "4")},
                  no_progress)
                .verdict,
            Verdict::skipped);
}

}  // namespace
}  // namespace banrye::fuzz
