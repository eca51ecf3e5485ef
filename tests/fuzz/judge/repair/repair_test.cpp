#include <gtest/gtest.h>

#include "fuzz/judge/repair/repair.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

TEST(Repair, FindsTheEditAndRanksItsLineFirst) {
  const Workspace work;
  const std::string text =
      "#include <stdio.h>\nint main() {\n  int n, total = 0;\n  scanf(\"%d\", &n);\n  for (int i = "
      "0; i < n; ++i)\n    total += 3;\n  printf(\"%d\", total);\n}\n";
  const ProgramUnderTest program = work.program("a.c", text);
  const Repaired repaired = repair(program, *program.parse(),
                                   {{work.read(1)}, Verdict::wrong_answer, {}, 1}, no_progress);
  EXPECT_EQ(repaired.text, replaced(text, "+= 3", "+= 2"));
  for (const auto& [line, score] : repaired.line_scores)
    EXPECT_LE(score, repaired.line_scores.at(6)) << line;
}

// No sanitizer tells of it, and each wider type takes a build of its own.
TEST(Repair, WidensAnIntOfJavaWhereOnlyLargeNumbersFail) {
  Workspace work;
  work.problem.reference = [](const Case& input) {
    return std::to_string(3'000'000LL * value_of(input));
  };
  const std::string text =
      "public class Main {\n  public static void main(String[] all) {\n"
      "    int n = new java.util.Scanner(System.in).nextInt();\n    int total = 0;\n"
      "    for (int i = 0; i < n; i++) total += 3000000;\n    System.out.println(total);\n  }\n}\n";
  const ProgramUnderTest program = work.program("Main.java", text);
  const Repaired repaired = repair(program, *program.parse(),
                                   {{work.read(716)}, Verdict::wrong_answer, {}, 1}, no_progress);
  EXPECT_EQ(repaired.text, replaced(text, "int total", "long total"));
}

// A new page of the stack holds zeros, so the plain build that counts does not show this failure.
TEST(Repair, GivesAFirstValueThoughOneBuildDoesWithoutIt) {
  Workspace work;
  work.judge.options.sanitize = true;
  const std::string text =
      "#include <stdio.h>\nint main() {\n  int n, deep[9000];\n  scanf(\"%d\", &n);\n"
      "  printf(\"%d\", deep[7] += 2 * n);\n}\n";
  const ProgramUnderTest program = work.program("a.c", text);
  const Repaired repaired = repair(program, *program.parse(),
                                   {{work.read(1)}, Verdict::wrong_answer, {}, 1}, no_progress);
  ASSERT_TRUE(repaired.text);
  EXPECT_TRUE(contains_any(*repaired.text, {"deep[9000] = {0}", "deep[7] = 2"})) << *repaired.text;
}

}  // namespace
}  // namespace banrye::fuzz
