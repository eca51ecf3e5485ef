#include <gtest/gtest.h>

#include "fuzz/judge/formats/export.hpp"
#include "tests/fuzz/judge/workspace.hpp"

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

}  // namespace
}  // namespace banrye::fuzz
