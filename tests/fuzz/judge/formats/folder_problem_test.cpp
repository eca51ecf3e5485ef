#include <gtest/gtest.h>

#include "tests/fuzz/judge/formats/folders.hpp"

namespace banrye::fuzz {
namespace {

TEST(FolderProblem, AHelperThatFailsIsNamed) {
  const std::string shape = "input = 'N:1..3'\n";
  for (const auto& [keys, files, told] : std::vector<std::tuple<std::string, Files, std::string>>{
           {shape, {{"reference.py", "print(6 // (int(input()) - 3))"}}, "reference.py failed"},
           {shape, {{"reference.py", "print("}}, "reference.py does not compile"},
           {shape, {{"reference.py", ""}}, "reference.py printed nothing"},
           {shape, {{"samples/1.in", "1\n"}, {"samples/1.out", "6\n"}}, "disagrees with"},
           {shape, {{"samples/1.in", "4\n"}}, "1.in: line 1, column 1: N is 4"},
           {"input = 'N:1; M:1'", {{"samples/1.in", "1 1\n"}}, "breaks its lines elsewhere"},
           {"generators = ['g.py']", {{"g.py", "exit(5)"}}, "g.py failed. It exited with code 5"},
           {shape + "generators = ['g.py']", {{"g.py", "print(0)"}}, "g.py made no valid case"},
           {shape + "validator = 'v.py'", {{"v.py", "exit(1)"}}, "v.py refuses it"},
           {shape + "validator = 'v.py'",
            {{"v.py", "import os\nos.kill(os.getpid(), 11)"}},
            "v.py failed"}}) {
    const Workspace work;
    const auto problem = open_folder(work, keys, files);
    EXPECT_TRUE(holds(refusal_of([&] { suite_of(*problem); }), told));
  }
}

TEST(FolderProblem, ItVouchesForNoReferenceThatVariesOrIsUndefined) {
  for (const auto& [name, text, told] :
       {std::tuple("a.py", "import os\nprint(os.urandom(8).hex())", "answers differently"),
        {"a.c",
         "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", 2147483647 + "
         "n); }",
         "a.c has undefined behaviour"}}) {
    const Workspace work;
    const auto problem =
        open_folder(work, format("input = 'N:1'\nreference = '{}'", name), {{name, text}});
    const std::vector cases{problem->shape.parse("1\n")};
    EXPECT_TRUE(holds(refusal_of([&] { problem->oracle->vouch_for(cases); }), told));
  }
}

TEST(FolderProblem, TellsACaseItCannotAffordFromOneOutsideDraftedLimits) {
  const Workspace work;
  const auto problem = open_folder(
      work, "input = 'N:0..2'\ndrafted = true",
      {{"reference.py", "n = int(input())\nif n == 2: raise MemoryError\nprint(6 // n)"}});
  const auto consult = [&](int value) {
    return problem->consult(problem->shape.parse(number(value).text()));
  };
  EXPECT_TRUE(std::holds_alternative<OutsideLimits>(consult(0)));
  EXPECT_EQ(std::get<Answer>(consult(1)).text, "6");
  EXPECT_TRUE(std::holds_alternative<Unaffordable>(consult(2)));
  problem->oracle->adopt({problem->shape.parse("2\n"), "3\n"}, "2.ans");
  EXPECT_EQ(std::get<Answer>(consult(2)).text, "3");
  EXPECT_THROW(problem->oracle->adopt({problem->shape.parse("2\n"), "4\n"}, "other.ans"),
               HelperFault);
}

TEST(FolderProblem, NoCaseIsMadeThatItsValidatorCannotAfford) {
  const Workspace work;
  const auto problem = open_written(
      work, {{"problem.toml", "input = 'N:1..99; A[N]:1'\nvalidator = 'v.c'"},
             {"v.c",
              "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\nvoid* volatile kept;\n"
              "int main() { int n; scanf(\"%d\", &n); while (n > 4) kept = memset(malloc(1 << 26), "
              "1, 1 << 26); }"}});
  for (const NamedCase& one : suite_of(*problem).cases)
    EXPECT_LE(problem->shape.size(one.input), 4);
  EXPECT_TRUE(holds(lines_with(problem->oracle->notes()), "too slow beyond size 4"));
}

TEST(FolderProblem, AStrictValidatorLeavesMoreThanTheLeastCasesAndIsNoted) {
  const Workspace work;
  const auto problem = open_written(
      work,
      {{"problem.toml", "input = 'N:1..9; A[N]:0..99'\nvalidator = 'v.py'"},
       {"v.py", "n = int(input())\nexit(n > 1 and sum(map(int, input().split())) % 31 != 7)"}});
  int least = 0;
  for (std::uint64_t number = 0; number < 10; ++number)
    least +=
        problem->shape.size(generate(problem->shape.families, 1, number, 9).input) == 1 ? 1 : 0;
  EXPECT_LE(least, 2);
  EXPECT_TRUE(holds(lines_with(problem->oracle->notes()), "of the cases that were drawn"));
}

TEST(FolderProblem, WhereMostDrawsAreRefusedFreshCasesComeFromValidOnes) {
  const Workspace work;
  const auto problem = open_written(
      work,
      {{"problem.toml", "input = 'S[1..12]:\"a-z\"'\nvalidator = 'v.c'"},
       {"samples/1.in", "key\n"},
       {"v.c",
        "#include <stdio.h>\n#include <string.h>\nchar s[20];\nint main() { scanf(\"%s\", s); "
        "return s[1] ? !strstr(s, \"key\") : s[0] > 'h'; }"}});
  suite_of(*problem);
  int with_the_key = 0;
  for (std::uint64_t number = 0; number < 100; ++number)
    with_the_key += contains(problem->fresh_case(1, number).text(), "key") ? 1 : 0;
  EXPECT_GT(with_the_key, 40);
}

TEST(FolderProblem, AValidatorThatRefusesEveryLargeCaseIsNoted) {
  for (const int most : {5, 500}) {
    const Workspace work;
    const auto problem =
        open_written(work, {{"problem.toml", "input = 'N:1..900; A[N]:1'\nvalidator = 'v.py'"},
                            {"v.py", format("exit(int(input()) > {})", most)}});
    Random random(1);
    for (const int size : {5, 400, 900})
      problem->shape.admits(Declared("N:1..900; A[N]:1", {}).largest_case({size}, false, random),
                            Limits::contest);
    EXPECT_EQ(contains(lines_with(problem->oracle->notes()), "above size 5,"), most == 5);
  }
}

TEST(FolderProblem, ALargestCaseThatItsValidatorRefusesIsSoughtAmongThePatterns) {
  const Workspace work;
  const auto problem = open_written(
      work, {{"problem.toml", "input = 'N:1..30 K:1..6; A[N]:0..99'\nvalidator = 'v.c'"},
             {"v.c",
              "#include <stdio.h>\nint n, k, a, seen[100];\nint main() { scanf(\"%d%d\", &n, &k); "
              "while (scanf(\"%d\", &a) == 1) k -= !seen[a]++; return n == 30 && k != 0; }"}});
  EXPECT_TRUE(std::ranges::any_of(suite_of(*problem).cases, [](const NamedCase& one) {
    return one.name == "highest" && one.input.text().starts_with("30 6\n");
  }));
}

TEST(FolderProblem, AThresholdIsSoughtAmongTheCasesThatItsValidatorTakes) {
  const Workspace work;
  const auto problem =
      open_written(work, {{"problem.toml", "input = 'N:0..99'\nvalidator = 'v.py'"},
                          {"v.py", "exit(int(input()) == 7)"}});
  const std::vector<NumberLine> lines = problem->shape.lines_through(problem->shape.parse("9\n"));
  ASSERT_EQ(lines.size(), 1);
  EXPECT_EQ(lines[0].at(6), number(6));
  EXPECT_FALSE(lines[0].at(7));
}

TEST(Checker, RulesOnAnOutputAndGivesItsReason) {
  const Workspace work;
  const auto problem =
      open_folder(work, "input = 'N:2..9'\nchecker = 'c.py'", {{"c.py", checks_a_sum}});
  EXPECT_EQ(problem->compare(number(5), "1 4", "3 2 \r\n\n").kind, Comparison::right);
  EXPECT_EQ(problem->compare(number(5), "1 4", "2 2").detail,
            "The checker refuses it: no such sum");
  EXPECT_THROW(problem->compare(number(5), "1 4", "words"), UnjudgedOutput);
  EXPECT_TRUE(holds(refusal_of([&] { problem->compare(number(5), "1 1", "2 2"); }),
                    "c.py refuses the right answer"));
}

TEST(Checker, IsAskedOnceAboutTheSameOutput) {
  const Workspace work;
  const std::string names_each_run =
      "import sys, uuid\nsys.exit(0 if '1 4' in open(sys.argv[2]).read() else uuid.uuid4().hex)\n";
  const auto problem =
      open_folder(work, "input = 'N:2..9'\nchecker = 'c.py'", {{"c.py", names_each_run}});
  const std::string first = problem->compare(number(5), "1 4", "2 2").detail;
  EXPECT_EQ(problem->compare(number(5), "1 4", "2 2").detail, first);
  EXPECT_NE(problem->compare(number(6), "1 4", "2 2").detail, first);
}

TEST(Checker, WithNoReferenceItJudgesOnlyAsFarAsItNeedsNoAnswer) {
  const std::string reads_the_answer =
      "import sys\noutput, answer = (int(open(name).read()) for name in sys.argv[2:])\n"
      "if output < 0 or output > answer: sys.exit('not the least')";
  const auto ruling = [](const std::string& checker, std::string_view output) {
    const Workspace work;
    const auto problem = open_written(
        work, {{"problem.toml", "input = 'N:2..9'\nchecker = 'c.py'"}, {"c.py", checker}});
    const std::optional<Comparison> made = problem->judge_alone(number(5), output);
    return !made ? "unknown" : made->kind == Comparison::right ? "right" : made->detail;
  };
  EXPECT_EQ(ruling(checks_a_sum, "1 4"), "right");
  EXPECT_EQ(ruling(checks_a_sum, "2 2"), "The checker refuses it: no such sum");
  EXPECT_EQ(ruling(reads_the_answer, "7"), "unknown");
  EXPECT_EQ(ruling("import sys\nsys.exit(open(sys.argv[2]).read() == 'NO\\n' and "
                   "open(sys.argv[3]).read() == 'YES\\n')",
                   "NO"),
            "unknown");
  EXPECT_EQ(ruling(reads_the_answer, "-7"), "The checker refuses it: not the least");
}

TEST(Checker, ACodeAboveTwoOrAnExceptionIsItsOwnFault) {
  for (const char* text : {"exit(3)", "1 / 0"}) {
    const Workspace work;
    const auto problem = open_folder(work, "input = 'N:1'\nchecker = 'c.py'", {{"c.py", text}});
    EXPECT_THROW(problem->compare(number(1), "2", "2"), HelperFault) << text;
  }
}

TEST(Checker, PartMarksAreAWrongAnswerUnlessTheRightAnswerGetsThemToo) {
  for (const auto& [words, code] :
       {std::pair("partially correct (0) half", 0), std::pair("partially correct (50) half", 50),
        std::pair("points 0.5 half", 7)}) {
    const Workspace work;
    const std::string checker = format(
        "import sys\nif open(sys.argv[2]).read() != '2\\n':\n  print('{}', file=sys.stderr)\n  "
        "exit({})",
        words, code);
    const auto problem =
        open_folder(work, "input = 'N:1..2'\nchecker = 'c.py'", {{"c.py", checker}});
    EXPECT_EQ(problem->compare(number(1), "2", "3").detail,
              format("The checker refuses it: {}", words));
    EXPECT_TRUE(
        holds(refusal_of([&] { problem->compare(number(2), "4", "4"); }), "scoring problem"));
  }
}

}  // namespace
}  // namespace banrye::fuzz
