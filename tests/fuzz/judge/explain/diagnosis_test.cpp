#include <gtest/gtest.h>

#include "fuzz/judge/explain/diagnosis.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

// Two known bugs, which each add 1: to the answer for a multiple of 2, or for a multiple of 4.
Diagnosis diagnosed(const std::function<bool(int)>& adds_one) {
  static const Mutant two{"2"};
  static const Mutant four{"4"};
  Workspace work;
  const auto answer = [](const Case& input, bool more) {
    return std::to_string(2 * value_of(input) + static_cast<int>(more));
  };
  work.problem.suite = [&](const Progress&) { return work.judge.suite; };
  work.problem.known_bugs = {[] {
                               return std::vector{&two, &four};
                             },
                             [&](const Mutant& bug, const Case& input) {
                               return answer(input, value_of(input) % std::stoi(bug.id) == 0);
                             },
                             [](const Mutant&, const Case&) { return ""; }};
  return diagnose(work.problem, work.read(4),
                  [&](const Case& input) { return answer(input, adds_one(value_of(input))); }, {});
}

TEST(Diagnosis, NamesOnlyTheBugThatGivesEveryOutput) {
  const Diagnosis found = diagnosed([](int n) { return n % 4 == 0; });
  ASSERT_EQ(found.causes.size(), 1U);
  EXPECT_EQ(found.causes[0]->id, "4");
}

TEST(Diagnosis, OneOtherOutputRulesABugOut) {
  EXPECT_EQ(diagnosed([](int n) { return n % 4 == 0 || n == 7; }).outcome, Diagnosis::ruled_out);
}

}  // namespace
}  // namespace banrye::fuzz
