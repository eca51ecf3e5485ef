#include <gtest/gtest.h>

#include "fuzz/judge/instrument/build.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

TEST(InstrumentedBuild, OneBuildRunsEachEditThatCompiles) {
  const Workspace work;
  const ProgramUnderTest program =
      work.program("a.c",
                   "#include <stdio.h>\nint main() {\n  int n;\n  scanf(\"%d\", &n);\n  "
                   "printf(\"%d\", 3 * n);\n}\n");
  const SyntaxTree tree = *program.parse();
  int three = 0;
  while (tree.text_of(three) != "3") ++three;
  std::vector<Changes> edits;
  for (const char* text : {"2", "nowhere", "4"})
    edits.push_back({{Change::replace, three, text, {tree[three].begin, tree[three].end}}});
  const auto built = build_instrumented(program, tree, {.edits = edits});
  ASSERT_TRUE(built) << built.error();
  const auto answer = [&](const std::vector<Switch>& switches) {
    return built->run(number(5), {.switches = switches}, 20).graded.answer;
  };
  EXPECT_EQ(answer({}), "15");
  EXPECT_EQ(answer(built->code().switches[0]), "10");
  EXPECT_TRUE(built->code().switches[1].empty());
  EXPECT_EQ(answer(built->code().switches[2]), "20");
}

TEST(InstrumentedBuild, AnEndlessLoopStopsWhenItsFuelIsBurnt) {
  const Workspace work;
  const ProgramUnderTest program = work.program("a.c", "int main() { for (int n = 0;;) { ++n; } }");
  const Traced traced =
      build_instrumented(program, *program.parse(), {})->run(number(1), {.fuel = 1000}, 600);
  EXPECT_GE(traced.fuel_burnt, 1000);
  EXPECT_EQ(traced.graded.verdict, Verdict::runtime_error);
}

}  // namespace
}  // namespace banrye::fuzz
