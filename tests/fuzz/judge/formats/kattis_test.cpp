#include <gtest/gtest.h>

#include "fuzz/judge/formats/export.hpp"
#include "tests/fuzz/judge/formats/folders.hpp"

namespace banrye::fuzz {
namespace {

// The answer is twice the input.
Files package(const std::string& yaml, Files files = {}) {
  files.insert({{"problem.yaml", yaml},
                {"data/sample/1.in", "300\n"},
                {"data/sample/1.ans", "600\n"},
                {"data/secret/a.in", "40\n"},
                {"data/secret/a.ans", "80\n"},
                {"data/secret/b.in", "5\n"},
                {"data/secret/b.ans", "10\n"}});
  return files;
}

ProblemFiles read_package(const std::string& yaml, const Files& files = {}) {
  return read_written(Workspace(), package(yaml, files));
}

const std::string current = "problem_format_version: 2025-09\n";

TEST(Kattis, ReadsTheLimitsOfEachVersionAndTool) {
  const auto limits = [](const ProblemFiles& files) {
    const About& about = files.about;
    return format(
        "{} {} {} {}", about.title, about.megabytes, about.output_megabytes,
        files.timing ? format("x{}", files.timing->multiplier) : format("{}", about.seconds));
  };
  EXPECT_EQ(limits(read_package("")), "p 2048 8 x5");
  EXPECT_EQ(limits(read_package("name: A\nlimits: {memory: 256, output: 3, time_multiplier: 4}")),
            "A 256 3 x4");
  EXPECT_EQ(limits(read_package(current + "name: {de: B, en: C}")), "C 2048 8 x2");
  EXPECT_EQ(limits(read_package(current + "limits: {time_limit: 1.5}", {{".timelimit", "9"}})),
            "p 2048 8 1.5");
  EXPECT_EQ(limits(read_package("", {{".timelimit",
                                      "\xEF\xBB\xBF"
                                      "3\r\n"}})),
            "p 2048 8 3");
  EXPECT_EQ(limits(read_package("", {{"domjudge-problem.ini", "timelimit = '7'\n"}})),
            "p 2048 8 7");
}

TEST(Kattis, SamplesComeFirstAndThenTheShortest) {
  std::string names;
  for (const FixedCase& one : read_package("", {{"data/secret/.hidden.in", "1"}}).fixed_cases)
    names += one.input.stem();
  EXPECT_EQ(names, "1ba");
}

TEST(Kattis, AnAnswerWithNoInputIsNoted) {
  EXPECT_TRUE(
      holds(lines_with(read_package("", {{"data/secret/c.ans", "1"}}).notes), "secret/c.ans"));
}

TEST(Kattis, WhatCannotBeJudgedIsRefusedByName) {
  for (const auto& row : std::vector<std::tuple<std::string, Files, std::string>>{
           {"validation: custom interactive", {}, "is an interactive problem"},
           {current + "type: [pass-fail, multi-pass]", {}, "is a multi-pass problem"},
           {current + "type: submit-answer", {}, "is a submit-answer problem"},
           {"type: scoring\nvalidation: custom score", {}, "output validator gives the score"},
           {"problem_format_version: 2099-01", {}, "in version 2099-01"},
           {"", {{"include/cpp/main.cpp", ""}}, "adds its own code"},
           {current, {{"data/secret/a.yaml", "args: [x]"}}, "command-line arguments"},
           {"validation: custom", {}, "no program was found"},
           {current, {{"output_validator/check", ""}}, "no program was found"},
           {"validator_flags: float_tolerance", {}, "does not understand 'float_tolerance'"},
           {"", {{".timelimit", "soon"}}, ".timelimit: the time limit must be a number"},
           {"name: A\nlimits:\n  memory: much", {}, "problem.yaml: line 3"}})
    EXPECT_TRUE(holds(refusal_of([&] { read_package(std::get<0>(row), std::get<1>(row)); }),
                      std::get<2>(row)));
}

TEST(Kattis, AGroupsFlagsHoldForItsOwnCases) {
  const Workspace work;
  const auto problem = open_written(
      work, package("", {{".timelimit", "1"},
                         {"data/secret/near/testdata.yaml",
                          "output_validator_flags: case_sensitive float_absolute_tolerance 0.5"},
                         {"data/secret/near/a.in", "40\n"},
                         {"data/secret/near/a.ans", "80\n"},
                         {"data/secret/z.in", "9\n"},
                         {"data/secret/near/c.in", "7\n"},
                         {"data/secret/near/c.ans", "14\n"}}));
  suite_of(*problem);
  const auto takes = [&](int input, std::string_view answer, std::string_view output) {
    return problem->compare(number(input), answer, output).kind == Comparison::right;
  };
  EXPECT_TRUE(takes(5, "Yes 10", "yES\n 10"));
  EXPECT_FALSE(takes(5, "10", "10.4"));
  EXPECT_TRUE(takes(7, "14", "14.4"));
  EXPECT_FALSE(takes(7, "1400", "1401"));
  EXPECT_FALSE(takes(7, "Yes", "yes"));
  EXPECT_FALSE(takes(40, "80", "80.4"));  // It is in both groups.
  EXPECT_FALSE(takes(40, "Yes", "yes"));
  EXPECT_TRUE(holds(
      refusal_of([&] { export_suite(*problem, "oj", work.path("set"), {}, no_progress, {}); }),
      "judged in different ways"));
}

TEST(Kattis, WhereSpaceCountsSoDoTheBlanksAtTheEnd) {
  const Workspace work;
  const auto problem =
      open_written(work, package("validator_flags: space_change_sensitive", {{".timelimit", "1"}}));
  suite_of(*problem);
  const auto told = [&](const std::string& output) {
    fuzz::Run run;
    run.end = fuzz::Run::exited;
    run.output = output;
    return grade(std::move(run), *problem, number(5), {}).detail;
  };
  EXPECT_EQ(told("10\n"), "");
  EXPECT_EQ(told("10 "), "The blanks at the end of the output are ' ', but should be '\\n'.");
}

TEST(Kattis, AJurysCaseKeepsItsSpellingUnderAShape) {
  const Workspace work;
  ProblemFiles files =
      read_written(work, package("", {{".timelimit", "1"}, {"data/sample/1.in", "007\n"}}));
  files.shape.emplace("N:0..999", Origin());
  files.shape_is_extra = true;
  const auto problem = make_problem(files, {.cache = work.path("cache"), .out = work.path("out")});
  EXPECT_EQ(suite_of(*problem).cases.front().input.text(), "007\n");
}

TEST(Kattis, ASlowLanguagesReferenceIsHeldToItsOwnLimit) {
  const Workspace work;
  const auto problem =
      open_written(work, package("", {{".timelimit", "0.1"},
                                      {"submissions/accepted/a.py",
                                       "import time\nn = int(input())\nwhile n == 7 and "
                                       "time.process_time() < 0.2: pass\nprint(2 * n)"}}));
  EXPECT_FALSE(problem->oracle->excuses_timeout(number(7), 0.1));
}

TEST(Kattis, AnOutputValidatorGetsItsFlagsAndConstantsAndGivesItsMessage) {
  const Workspace work;
  const auto problem = open_written(
      work, package(current + "constants: {slack: 2}",
                    {{"data/secret/test_group.yaml", "output_validator_args: [too far]"},
                     {"output_validator/v.py",
                      "import sys\nanswer, feedback, why = sys.argv[2:]\n"
                      "if abs(int(input()) - int(open(answer).read())) <= {{slack}}: sys.exit(42)\n"
                      "open(feedback + 'judgemessage.txt', 'w').write(why)\nsys.exit(43)"}}));
  EXPECT_EQ(problem->compare(number(5), "10", "12").kind, Comparison::right);
  EXPECT_EQ(problem->compare(number(5), "10", "13").detail, "The checker refuses it: too far");
}

TEST(Kattis, TheReferenceIsTheFirstAcceptedSolutionThatIsRightHere) {
  const Workspace work;
  const auto problem = open_written(
      work, package("", {{"submissions/accepted/a.py", "print 2 * input()"},
                         {"submissions/accepted/b.py", "print(int(input()) * 4 / 2)"},
                         {"submissions/accepted/c/twice.py", "def twice(n): return 2 * n"},
                         {"submissions/accepted/c/main.py",
                          "from twice import *\nprint(twice(int(input())))"}}));
  EXPECT_TRUE(holds(lines_with(suite_of(*problem).notes), "Its accepted solutions give"));
  EXPECT_EQ(problem->expected(number(21)), "42");
}

TEST(Kattis, CasesShrinkOnlyIfTheValidatorsKnowTheRules) {
  const auto told = [](const Files& validators) {
    const Workspace work;
    const auto problem = open_written(work, package("", validators));
    bool is_reduced = false;
    problem->shape.reductions(
        number(300),
        Taker{[&](const Case& /*input*/) { return is_reduced = true; }, [] { return false; }});
    return is_reduced ? "reduced" : lines_with(problem->oracle->notes());
  };
  const std::pair<std::string, std::string> sound{"input_validators/a.ctd",
                                                  "INT(1, 999) NEWLINE # \U0001D45B"};
  EXPECT_EQ(told({sound}), "reduced");
  EXPECT_TRUE(holds(told({sound, {"input_format_validators/old.py", "print 42"}}),
                    "A validator is left out"));
  EXPECT_TRUE(holds(told({sound, {"input_validators/b.lua", ""}}), "in none of these languages"));
  EXPECT_TRUE(holds(told({{"input_validators/empty.py", "exit(42)"}}), "take any text"));
}

TEST(Checktestdata, TakesJustWhatTheScriptDescribes) {
  using Texts = std::vector<std::string>;
  for (
      const auto& [script, valid, invalid] : std::vector<std::tuple<std::string, Texts, Texts>>{
          {"INT(1, 2^3, n) NEWLINE # The count.\nREPI(i, n, SPACE) INT(-7/2, 9, a[i]) END NEWLINE "
           "ASSERT(UNIQUE(a))",
           {"2\n-3 9\n"},
           {"2\n-4 9\n", "2\n5 5\n", "2\n1 2 \n", "02\n1 2\n", "2\n1 2\n\n"}},
          {"FLOATP(0, 1., 1, 2) SPACE FLOAT(-1e3, 1e3) NEWLINE",
           {"0.25 1e3\n"},
           {"0.250 1\n", "0.5 01\n", "1.01 1\n"}},
          {R"ctd(WHILE(!ISEOF) REGEX("a|ab", s) IF(STRLEN(s) == 2) STRING("\t!") END NEWLINE END)ctd",
           {"a\nab\t!\n"},
           {"ab\n"}}}) {
    const Workspace work;
    const auto problem = make_problem({.validation = {{{work.write("v.ctd", script), {}, true}}}},
                                      {.cache = work.path("cache"), .out = work.path("out")});
    for (const std::string& text : valid)
      EXPECT_TRUE(problem->shape.validator(Case(text), Limits::contest)) << text;
    for (const std::string& text : invalid)
      EXPECT_FALSE(problem->shape.validator(Case(text), Limits::contest)) << text;
  }
}

}  // namespace
}  // namespace banrye::fuzz
