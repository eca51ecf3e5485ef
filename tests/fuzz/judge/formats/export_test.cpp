#include <gtest/gtest.h>

#include "fuzz/judge/formats/export.hpp"
#include "fuzz/judge/formats/shape_json.hpp"
#include "tests/fuzz/judge/formats/folders.hpp"
#include "tests/fuzz/shape/example_shapes.hpp"

namespace banrye::fuzz {
namespace {

TEST(Export, WritesPairsAndOverwritesNothing) {
  Workspace work;
  work.problem.suite = [&](const Progress&) { return work.judge.suite; };
  EXPECT_EQ(export_suite(work.problem, "oj", work.path("set"), 3, no_progress, {}).files, 6U);
  EXPECT_EQ(read_file(work.path("set/0003-small.out")), "6\n");
  work.write("other/0002-small.in", "mine");
  EXPECT_THROW(export_suite(work.problem, "dmoj", work.path("other"), 3, no_progress, {}),
               JobError);
  EXPECT_EQ(inputs_in(work.path("other")).size(), 1U);
}

TEST(Export, ATitleStaysTextInYamlAndInLatex) {
  Workspace work;
  work.problem.suite = [&](const Progress&) { return work.judge.suite; };
  work.problem.about.title = "It's 5% \\ #1";
  export_suite(work.problem, "kattis", work.path("set"), 2, no_progress, {});
  EXPECT_TRUE(holds(read_file(work.path("set/problem.yaml")), "name: 'It''s 5% \\ #1'\n"));
  EXPECT_TRUE(holds(read_file(work.path("set/problem_statement/problem.en.tex")),
                    "{It's 5\\% \\symbol{92} \\#1}"));
}

TEST(Export, AnyCountKeepsLargeCases) {
  Workspace work;
  Suite suite{.cases = {20, {"small", work.read(1)}}};
  suite.cases.insert(suite.cases.end(), 3, {"large", work.read(1000)});
  work.problem.suite = [&](const Progress&) { return suite; };
  export_suite(work.problem, "oj", work.path("one"), 1, no_progress, {});
  export_suite(work.problem, "oj", work.path("ten"), 10, no_progress, {});
  EXPECT_EQ(shell_output(work, "cat one/*.in; ls ten | grep -c large.in"), "1000\n2\n");
}

TEST(Export, ItsJudgeComparesAsWeDo) {
  const std::string answer = " Yes 1.50\n100\n";
  const std::vector<std::string> outputs{answer,
                                         "Yes 1.50 100",
                                         " Yes 1.50 \n100\n\n",
                                         " Yes 1.50 100",
                                         " yES 1.50\n100\n",
                                         " Yes 1.5\n1.09e2",
                                         " Yes 1.66\n100",
                                         " Yes 1.50\n100 0",
                                         " Yes 1.50\nnan",
                                         ""};
  for (const Match& match : std::vector<Match>{{Blanks::lines},
                                               {Blanks::exact, true},
                                               {Blanks::testcase_ac},
                                               {.tolerance = Tolerance{0.01, 0.1}},
                                               {.tolerance = Tolerance{0.2, 0}}}) {
    Workspace work;
    work.problem.suite = [&](const Progress&) { return work.judge.suite; };
    work.problem.packaging.match = match;
    export_suite(work.problem, "oj", work.path("set"), 1, no_progress, {});
    work.write("answer", answer);
    std::string ours;
    for (const std::string& output : outputs) {
      work.write(format("output{}", &output - outputs.data()), output);
      ours += same_text(match)(Case(), answer_of(answer), output).kind == Comparison::right &&
                      (match.blanks != Blanks::exact || ending_difference("\n", output).empty())
                  ? "0\n"
                  : "1\n";
    }
    EXPECT_EQ(shell_output(work,
                           "for one in output?; do python3 -S set/judge/judge.py answer $one "
                           "answer >told; echo $?; done"),
              ours);
  }
}

TEST(Export, TheCheckerGoesToEachToolAsItCallsOne) {
  const Workspace work;
  const auto problem = open_folder(work, "checker = 'c.py'",
                                   {{"c.py", checks_a_sum},
                                    {"reference.py", "print(input())"},
                                    {"samples/\uCCAB \uC9F8.in", "5\n"}});
  for (const std::string& name : export_formats())
    export_suite(*problem, name, work.path("a b/" + name), {}, no_progress, {});
  work.write("right", "1 4\n");
  work.write("wrong", "2 2\n");
  // oj does not quote its paths.
  EXPECT_EQ(shell_output(work, R"sh(for output in right wrong; do
      python3 'a b/oj/judge/judge.py' $PWD/a b/oj/0001.in $PWD/$output $PWD/a b/oj/0001.out
      python3 'a b/cph/judge/judge.py' 'a b/oj/0001.in' $output
      'a b/kattis/output_validators/judge/run' 'a b/oj/0001.in' 'a b/oj/0001.out' ./ <$output
      echo $? $(cat judgemessage.txt)
      PYTHONPATH='a b/dmoj/judge' python3 -c "import judge; print(judge.check(b'$(cat $output)', b'5', judge_input=b'5'))"
    done)sh"),
            "The output is right.\nThe output is right.\n42\nTrue\n"
            "no such sum\nno such sum\n43 no such sum\nFalse\n");
}

TEST(Export, PartMarksAreNoPass) {
  const Workspace work;
  const auto problem = open_folder(work, "checker = 'c.py'",
                                   {{"c.py",
                                     "import sys\nif open(sys.argv[2]).read() != '2\\n': "
                                     "print('partially correct (0)', file=sys.stderr)"},
                                    {"samples/1.in", "1\n"}});
  export_suite(*problem, "oj", work.path("set"), {}, no_progress, {});
  EXPECT_EQ(shell_output(work, "cd set; python3 judge/judge.py *.in *.in *.out; echo $?"),
            "partially correct (0)\n1\n");
}

TEST(Export, APackageOpensAgainAsTheSameProblem) {
  const Workspace work;
  const auto problem =
      open_folder(work, "time = 1.5\nmemory = 100\ntolerance = 0.25\nvalidator = 'v.py'",
                  {{"v.py", "exit(int(input()) > 9)"}, {"samples/1.in", "4\n"}});
  export_suite(*problem, "kattis", work.path("set"), {}, no_progress, {});
  const ProblemFiles files = read_problem_folder(work.path("set"));
  EXPECT_EQ(std::tuple(files.about.seconds, files.about.megabytes, files.about.output_megabytes),
            std::tuple(1.5, 100, 128));
  EXPECT_EQ(files.judging.match, problem->packaging.match);
  EXPECT_TRUE(files.fixed_cases.front().is_sample);
  const auto again = make_problem(files, {.cache = work.path("cache"), .out = work.path("out")});
  EXPECT_TRUE(again->shape.read("9\n", Limits::contest));
  EXPECT_FALSE(again->shape.read("10\n", Limits::contest));
  EXPECT_EQ(again->expected(number(9)), "18");
}

TEST(Export, AScriptThatAValidatorCallsCanBeRun) {
  const Workspace work;
  const auto problem = open_written(work, {{"problem.yaml", "validation: custom"},
                                           {".timelimit", "1"},
                                           {"data/secret/1.in", "1\n"},
                                           {"data/secret/1.ans", "1\n"},
                                           {"output_validators/v/run", "#!/bin/sh\n./inner.sh"},
                                           {"output_validators/v/inner.sh", "#!/bin/sh\nexit 42"}});
  export_suite(*problem, "oj", work.path("set"), {}, no_progress, {});
  EXPECT_EQ(shell_output(work, "cd set; python3 judge/judge.py *.in *.in *.out"),
            "The output is right.\n");
}

// The validator is given seeded cases, and the same with one byte changed.
TEST(Export, TheValidatorOfAShapeTakesWhatTheReaderWouldWrite) {
  const Workspace work;
  Random random(1);
  std::vector<std::pair<std::string, bool>> texts;
  for (const std::string_view& text : example_shapes) {
    const Declared declared(text, {});
    const Shape shape = declared.shape();
    const std::string folder = format("{:03}", &text - example_shapes.data());
    work.write(folder + "/v.py",
               filled_script("validate_shape.py", json_of_shape(declared.declaration())));
    for (int round = 0; round < 40; ++round) {
      std::string input = generate(shape.families, 1, round / 4, 4).input.text();
      if (round % 4 != 0 && !input.empty())
        input[random.below(static_cast<int>(input.size()))] =
            random.one_in(2) ? random.pick(input) : random.pick(std::string_view("0129 \n"));
      const CaseOrError reading = shape.read(input, Limits::contest);
      const bool is_as_written = reading && reading->input.text() == input;
      if (reading && !is_as_written && shape.spells_freely) continue;
      work.write(format("{}/{:03}.in", folder, round), input);
      texts.emplace_back(format("{}\n{}", text, input), is_as_written);
    }
  }
  work.write("all.py", R"(import glob, os, sys
sys.stderr = open(os.devnull, "w")
for script in sorted(glob.glob("*/v.py")):
    code = compile(open(script).read(), script, "exec")
    for case in sorted(glob.glob(script[:4] + "*.in")):
        with open(case) as sys.stdin:
            try:
                exec(code, {})
            except SystemExit as end:
                print(end.code)
)");
  const std::string codes = shell_output(work, "python3 all.py");
  ASSERT_EQ(codes.size(), 3 * texts.size());
  for (std::size_t at = 0; at < texts.size(); ++at)
    EXPECT_EQ(codes.substr(3 * at, 2), texts[at].second ? "42" : "43") << texts[at].first;
}

}  // namespace
}  // namespace banrye::fuzz
