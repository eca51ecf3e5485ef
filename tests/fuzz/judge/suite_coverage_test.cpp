#include <gtest/gtest.h>

#include "fuzz/judge/suite_coverage.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

TEST(SuiteCoverage, AFailureCountsOnlyIfAFreshProcessHasItToo) {
  const Workspace work;
  const Path source = work.write(
      "a.py", "import sys\nn = int(input())\nprint(2 * n + (n == 5) + ('ast' in sys.modules))");
  EXPECT_EQ(cover_with_suite(work.judge, {source}, no_progress).failing, 1U);
}

}  // namespace
}  // namespace banrye::fuzz
