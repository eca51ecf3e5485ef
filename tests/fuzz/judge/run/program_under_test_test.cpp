#include <gtest/gtest.h>

#include "fuzz/judge/run/program_under_test.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

TEST(ProgramUnderTest, AWarmRunNeverDecides) {
  const Workspace work;
  const ProgramUnderTest program =
      work.program("a.py", "import sys\nprint(2 * int(input()) + ('ast' in sys.modules))");
  ASSERT_EQ(program.run(number(1), Start::warm).verdict, Verdict::wrong_answer);
  EXPECT_EQ(program.run_confirmed(number(1)).verdict, Verdict::pass);
  EXPECT_FALSE(program.runner(BuildKind::plain).trusts_host());
}

TEST(ProgramUnderTest, TheUsersLimitsReplaceTheProblems) {
  Workspace work;
  work.judge.options.time_limit = 0.5;
  work.judge.options.memory_limit = 33;
  work.judge.options.output_limit = 2;
  const RunLimits limits = work.script(doubles).limits();
  EXPECT_EQ(std::tuple(limits.seconds, limits.megabytes, limits.output_megabytes),
            std::tuple(0.5, 33UL, 2UL));
}

TEST(ProgramUnderTest, OnlyTheSanitizedBuildSeesUndefinedBehaviour) {
  Workspace work;
  work.judge.options.sanitize = true;
  const ProgramUnderTest program =
      work.program("mine.c",
                   "#include <stdio.h>\nint n, seen[2], more[9];\nint main() { scanf(\"%d\", "
                   "&n);\nvolatile int x = seen[n];\nprintf(\"%d\", 2 * n); }");
  EXPECT_EQ(program.run_confirmed(number(2)).verdict, Verdict::pass);
  EXPECT_EQ(program.run_confirmed(number(1), BuildKind::sanitized).verdict, Verdict::skipped);
  EXPECT_EQ(program.run_confirmed(number(2), BuildKind::sanitized).place, (Place{"mine.c", 4}));
}

TEST(ProgramUnderTest, ADamagedBuildIsNoVerdict) {
  const Workspace work;
  const ProgramUnderTest program = work.program("a.py", "");
  program.require_intact();
  write_over(program.program().builds[0] / "Main.py", "changed");
  EXPECT_THROW(program.require_intact(), JobError);
}

}  // namespace
}  // namespace banrye::fuzz
