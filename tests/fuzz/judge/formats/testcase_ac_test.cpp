#include <gtest/gtest.h>

#include "fuzz/judge/formats/folder.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

TEST(TestcaseAc, TakesAQuickSolutionAndPutsTheSamplesFirst) {
  const Workspace work;
  for (const char* name :
       {"correct_a.py", "correct_b.cpp", "a.in", "sample_1.in", "sample_1.out", "generator_x.py"})
    work.write(format("p/{}", name), "");
  work.write("p/metadata.yaml", "title: T\ntimeLimitMs: 1500\nmemoryLimitMb: 4\n");
  const ProblemFiles files = read_problem_folder(work.path("p"));
  EXPECT_EQ(files.reference, work.path("p/correct_b.cpp"));
  EXPECT_EQ(std::tuple(files.about.title, files.about.seconds, files.about.megabytes),
            std::tuple("T", 1.5, 32));
  ASSERT_EQ(files.fixed_cases.size(), 2U);
  EXPECT_EQ(files.fixed_cases[0].answer, work.path("p/sample_1.out"));
}

TEST(TestcaseAc, ASolutionAloneIsNoProblem) {
  const Workspace work;
  work.write("p/correct.cpp", "");
  EXPECT_FALSE(is_problem_folder(work.path("p")));
  work.write("p/1.in", "");
  EXPECT_TRUE(is_problem_folder(work.path("p")));
}

TEST(TestcaseAc, OnlyOneOfItsSitesAllowsForSlowerLanguages) {
  const Workspace work;
  for (const auto& [folder, allows] :
       {std::pair("testcase/boj/1", true), std::pair("testcase/koi/2020/1", false),
        std::pair("copy", true)}) {
    const About about =
        read_problem_folder(
            work.write(format("{}/metadata.yaml", folder), "title: T").parent_path())
            .about;
    EXPECT_EQ(std::pair(about.extra_time, about.extra_memory), std::pair(allows, allows)) << folder;
  }
}

}  // namespace
}  // namespace banrye::fuzz
