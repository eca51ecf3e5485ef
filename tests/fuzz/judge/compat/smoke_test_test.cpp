#include <gtest/gtest.h>

#include "fuzz/judge/compat/smoke_test.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

TEST(SmokeTest, ItsCasesHaveDifferentAnswersAndOneRightIsNotEnough) {
  Workspace work;
  work.problem.reference = [](const Case& input) { return std::to_string(value_of(input) / 10); };
  const std::vector<Case> cases = telling_cases(work.judge, 4, [](const Case&) { return true; });
  EXPECT_EQ(cases, (std::vector{number(1), number(10), number(20)}));
  EXPECT_FALSE(smoke_test(work.script("echo 0"), cases).works());
  EXPECT_TRUE(smoke_test(work.script("read n; echo $((n / 10))"), cases).works());
}

}  // namespace
}  // namespace banrye::fuzz
