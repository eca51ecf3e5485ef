#include <gtest/gtest.h>

#include "fuzz/judge/instrument/build.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

Change replacing(const SyntaxTree& tree, std::string_view old, const std::string& text) {
  int node = 0;
  while (tree.text_of(node) != old) ++node;
  return {Change::replace, node, text, {tree[node].begin, tree[node].end}};
}

TEST(InstrumentedBuild, OneBuildRunsEachEditThatCompiles) {
  const Workspace work;
  const ProgramUnderTest program =
      work.program("a.c",
                   "#include <stdio.h>\nint main() {\n  int n;\n  scanf(\"%d\", &n);\n  "
                   "printf(\"%d\", 3 * n);\n}\n");
  const SyntaxTree tree = *program.parse();
  std::vector<Changes> edits;
  for (const char* text : {"2", "nowhere", "4"}) edits.push_back({replacing(tree, "3", text)});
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

TEST(InstrumentedBuild, WhatWasRefusedStaysOutOfATextWithAnotherLine) {
  const Workspace work;
  const std::string text = "int main() {\n  return 3;\n}\n";
  const ProgramUnderTest program = work.program("a.c", text);
  const SyntaxTree first = *program.parse();
  const std::vector<Changes> refused{{replacing(first, "3", "*4")}};
  Refusals refusals;
  ASSERT_TRUE(build_instrumented(program, first, {.edits = refused, .refusals = &refusals}));
  const SyntaxTree second = *program.parse("int more = 1;\n" + text);
  const std::vector<Changes> edits{{replacing(second, "3", "*4")}, {replacing(second, "3", "4")}};
  const Instrumented code = instrument(second, edits, Logging::nothing, refusals);
  EXPECT_TRUE(code.switches[0].empty());
  EXPECT_FALSE(code.switches[1].empty());
}

TEST(InstrumentedBuild, ASwitchThatLeavesALocalOfJavaUnsetCostsNoEditWhereItIsRead) {
  const Workspace work;
  const ProgramUnderTest program =
      work.program("Main.java",
                   "public class Main { public static void main(String[] all) {\n  int n, m;\n"
                   "  n = 3;\n  System.out.println(n + 5);\n} }\n");
  const SyntaxTree tree = *program.parse();
  const std::vector<Changes> edits{{replacing(tree, "n = 3", "m = 3")},
                                   {replacing(tree, "5", "6")}};
  const auto built = build_instrumented(program, tree, {.edits = edits});
  ASSERT_TRUE(built) << built.error();
  EXPECT_EQ(built->run(number(1), {.switches = built->code().switches[1]}, 20).graded.answer, "9");
}

TEST(InstrumentedBuild, JavaDeclaresItsVariablesInManyWays) {
  const Workspace work;
  const ProgramUnderTest program = work.program("Main.java", R"(import java.util.*;
public class Main {
  int field;
  static void captures() { int n; n = 1; Runnable run = () -> System.out.print(n); }
  static void holds() { int n; n = 1; class Local { int copy = n; int own; } }
  static void sorts(List<Integer> all) { all.sort((one, other) -> one - other); }
  static void sortsTyped(List<Integer> all) { all.sort((Integer a, Integer b) -> a - b); }
  public static void main(String[] all) {
    final int once;
    int[] row, table[];
    String word;
    boolean flag;
    once = 5;
    for (String each : all) word = each;
    for (int i, j = 0; j < 1; j++) i = j;
    try (Scanner in = new Scanner(System.in)) { in.next(); } catch (Exception problem) { }
    System.out.println(once + 3);
  }
})");
  const SyntaxTree tree = *program.parse();
  const std::vector<Changes> edits{{replacing(tree, "3", "4")}};
  const auto built = build_instrumented(program, tree, {.edits = edits});
  ASSERT_TRUE(built) << built.error();
  EXPECT_EQ(built->run(number(1), {.switches = built->code().switches[0]}, 20).graded.answer, "9");
}

TEST(InstrumentedBuild, AFirstValueOfJavaThatIsTooWideCostsNoOtherEdit) {
  const Workspace work;
  const ProgramUnderTest program =
      work.program("Main.java",
                   "public class Main { public static void main(String[] all) {\n  int n = 3;\n"
                   "  System.out.println(n);\n} }\n");
  const SyntaxTree tree = *program.parse();
  const std::vector<Changes> edits{{replacing(tree, "3", "1e18")}, {replacing(tree, "3", "4")}};
  const auto built = build_instrumented(program, tree, {.edits = edits});
  ASSERT_TRUE(built) << built.error();
  EXPECT_TRUE(built->code().switches[0].empty());
  EXPECT_EQ(built->run(number(1), {.switches = built->code().switches[1]}, 20).graded.answer, "4");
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
