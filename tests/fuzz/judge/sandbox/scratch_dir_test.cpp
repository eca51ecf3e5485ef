#include <gtest/gtest.h>

#include "fuzz/judge/sandbox/scratch_dir.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

TEST(ScratchDir, TakesNoNameThatLeavesIt) {
  const Workspace work;
  ScratchDir scratch(work.path("top"));
  EXPECT_TRUE(scratch.add_file({"../../input.txt", "1"}));
  EXPECT_FALSE(scratch.add_file({"../../../input.txt", "1"}));
  EXPECT_FALSE(scratch.add_link("/input.txt", "/dev/null"));
  scratch.tidy();
  EXPECT_EQ(inputs_in(work.folder.path()), std::vector{work.path("top/input.txt")});
}

TEST(ScratchDir, SaysWhenAFolderHadToBeMadeAnew) {
  const Workspace work;
  ScratchDir scratch(work.path("top"));
  scratch.tidy();
  EXPECT_TRUE(scratch.tidy());
  remove(scratch.folder());
  EXPECT_FALSE(scratch.tidy());
}

}  // namespace
}  // namespace banrye::fuzz
