#include <gtest/gtest.h>

#include "fuzz/judge/check.hpp"
#include "fuzz/judge/formats/folder_problem.hpp"
#include "fuzz/judge/grade.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

// `n` is the input.
std::string csharp_with(const std::string& body) {
  return "using System; using System.Linq;\nclass Program { static void Main() { int n = "
         "int.Parse(Console.ReadLine());\n" +
         body + "\n} static int Deep(int n) => 1 + Deep(n + 1); }\n";
}

TEST(CSharp, CheckShrinksAWrongAnswer) {
  const Workspace work;
  const Path source = work.write(
      "-a b.cs",
      csharp_with("Console.WriteLine(System.Numerics.BigInteger.One * new[] {2 * n, 26}.Min());"));
  EXPECT_EQ(check(work.judge, {source}, {.seed = 1}, no_progress).counterexample.value().input,
            number(14));
}

TEST(CSharp, EachWayToFailHasItsVerdict) {
  const Workspace work;
  const ProgramUnderTest program =
      work.program("mine.cs", csharp_with("Console.WriteLine(n == 1 ? (new int[1])[n] : n == 2 ? "
                                          "new long[2000000000, 20].Length : 2 * n);"));
  EXPECT_TRUE(holds(program.run(number(1), Start::fresh).run.err.text(), " in mine.cs:3"));
  EXPECT_EQ(program.run(number(2), Start::fresh).verdict, Verdict::memory_limit);
  EXPECT_EQ(program.run(number(3), Start::fresh).verdict, Verdict::pass);
}

TEST(CSharp, ASourceThatMonoCannotCompileGetsNoVerdict) {
  const Workspace work;
  const std::string told =
      refusal_of([&] { static_cast<void>(work.build("mine.cs", "System.Console.WriteLine(2);")); });
  EXPECT_TRUE(holds(told, "mine.cs(1,"));
  EXPECT_TRUE(holds(told, "only C# 7"));
}

TEST(CSharp, GradeTakesAProjectsOtherFilesAndALocalFile) {
  Workspace work;
  work.judge.suite.cases.resize(5);
  work.write("class/kim/Tools/Twice.cs",
             "namespace Tools { static class Twice { public static int Of(int n) => 2 * n; } }");
  work.write("class/kim/obj/Debug/Usings.cs", "global using System;");
  work.write("class/kim/Program.cs", csharp_with("Console.WriteLine(Tools.Twice.Of(n));"));
  work.write("class/lee.cs",
             replaced(csharp_with("Console.WriteLine(n + 3);"), "Console.ReadLine()",
                      "System.IO.File.ReadAllText(\"input.txt\")"));
  Grader grader(work.judge, false, no_progress);
  std::vector<std::size_t> passed;
  for (const Entry& entry : entries_in(work.path("class"), {}))
    passed.push_back(grader.mark(entry, no_progress).passed);
  EXPECT_EQ(passed, (std::vector<std::size_t>{5, 1}));
}

TEST(CSharp, AReferenceThatRunsOutOfStackCannotAffordTheCase) {
  const Workspace work;
  const Path reference = work.write(
      "reference.cs", csharp_with("if (n == 2) new System.Threading.Thread(() => Deep(0), 1 << "
                                  "20).Start(); else Console.WriteLine(2 * n);"));
  const auto problem = make_problem({.shape = Declared("N:1..2", {}), .reference = reference},
                                    {.cache = work.path("cache"), .out = work.path("out")});
  EXPECT_EQ(problem->expected(problem->shape.parse("1\n")), "2");
  EXPECT_EQ(problem->expected(problem->shape.parse("2\n")), std::nullopt);
}

TEST(CSharp, AFolderOfTestcaseAcDoesWithoutItIfItCan) {
  const Workspace work;
  work.write("p/metadata.yaml", "");
  const Path csharp = work.write("p/correct_a.cs", "");
  EXPECT_EQ(read_problem_folder(work.path("p")).reference, csharp);
  const Path python = work.write("p/correct_b.py", "");
  work.write("p/generator.cs", "");
  EXPECT_EQ(read_problem_folder(work.path("p")).reference, python);
  EXPECT_TRUE(read_problem_folder(work.path("p")).generators.empty());
}

}  // namespace
}  // namespace banrye::fuzz
