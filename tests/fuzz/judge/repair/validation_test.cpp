#include <gtest/gtest.h>

#include "fuzz/judge/repair/validation.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

TEST(Validation, HoldsOnlyAfterTheKnownCasesAndTheWholeSuite) {
  Workspace work;
  work.judge.options.cases = 2;
  work.problem.shape.families.clear();
  work.judge.suite.cases.resize(4);
  const ProgramUnderTest program = work.program("a.js", "");
  const auto wrong_at = [&](int value) {
    return validate(
        program,
        format("const n = +require('fs').readFileSync(0, 'utf8'); console.log(2 * n + (n == {}));",
               value),
        {number(777)}, 1, no_progress);
  };
  EXPECT_EQ(wrong_at(777).refutation.value().input, number(777));
  EXPECT_EQ(wrong_at(4).refutation.value().input, number(4));
  const Validation right = wrong_at(0);
  EXPECT_TRUE(right.holds);
  EXPECT_EQ(right.cases, 5U);
  EXPECT_FALSE(validate(program, "(", {}, 1, no_progress).holds);
}

}  // namespace
}  // namespace banrye::fuzz
