#include <gtest/gtest.h>

#include "fuzz/judge/formats/folder.hpp"
#include "fuzz/judge/formats/new_folder.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

TEST(NewFolder, ReadsBackWithItsNameAndItsSample) {
  const Workspace work;
  const Path folder = work.path("a \"b\" \\");
  EXPECT_FALSE(
      write_problem_folder(folder, {work.write("1.in", "2\n5 7\n"), work.write("1.out", "12\n")})
          .draft.shape.empty());
  const ProblemFiles files = read_problem_folder(folder);
  EXPECT_EQ(files.about.title, "a \"b\" \\");
  ASSERT_EQ(files.fixed_cases.size(), 1U);
  EXPECT_EQ(read_file(files.fixed_cases[0].answer), "12\n");
  EXPECT_TRUE(files.shape->shape().read("3\n5 6 7\n", Limits::contest));
}

}  // namespace
}  // namespace banrye::fuzz
