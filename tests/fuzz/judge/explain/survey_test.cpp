#include <gtest/gtest.h>

#include "fuzz/judge/explain/survey.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

std::string surveyed(const std::function<int(int)>& program, int shown, bool reads = true) {
  Workspace work;
  work.problem.shape.traits = [](const Case& input) {
    return std::vector<std::string>{value_of(input) % 2 == 0 ? "N is even" : "N is odd"};
  };
  for (int value = 21; value <= 40; ++value) work.judge.suite.cases.push_back({"", number(value)});
  const auto observe = [&](const Case& input) {
    const int answer = program(value_of(input));
    return Sample{answer != 2 * value_of(input), std::to_string(answer)};
  };
  return join(
      survey(work.problem, work.judge.suite, {{number(shown), std::to_string(program(shown))}},
             observe, [&] { return reads; }, {}),
      " ");
}

TEST(Survey, NamesTheSideAndTheTraitOfEveryFailure) {
  EXPECT_EQ(surveyed([](int n) { return 2 * n - n % 2; }, 1),
            "It fails in this way on 20 of 40 suite cases. When wrong, it was always too low. It "
            "failed only when N is odd.");
}

TEST(Survey, SaysNothingThatIsUntrueOfTheCaseShown) {
  EXPECT_EQ(surveyed([](int n) { return n == 100 ? 999 : 2 * n - n % 2; }, 100),
            "It fails in this way on 20 of 40 suite cases.");
}

TEST(Survey, FewFailuresBearNoAlways) {
  EXPECT_EQ(surveyed([](int n) { return 2 * n + static_cast<int>(n == 3); }, 3),
            "It fails in this way on 1 of 40 suite cases.");
}

TEST(Survey, OnlyAProgramThatDoesNotReadIsSaidNotTo) {
  EXPECT_TRUE(surveyed([](int) { return -1; }, 1).ends_with("It printed -1 every time."));
  EXPECT_TRUE(
      surveyed([](int) { return -1; }, 1, false).ends_with("may not be reading its input."));
}

}  // namespace
}  // namespace banrye::fuzz
