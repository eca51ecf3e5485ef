#include <gtest/gtest.h>

#include "fuzz/judge/languages/toolchain.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

TEST(Toolchain, AMissingProgramComesWithItsRemedy) {
  EXPECT_TRUE(holds(refusal_of([] { required_program("no-such-program", "apt install it"); }),
                    "apt install it"));
}

TEST(Toolchain, AToolSeesItsPrefixOnlyIfItIsInABin) {
  const Workspace work;
  EXPECT_EQ(tool_at(work.write("sdk/bin/cc", "")).folders.back(), canonical(work.path("sdk")));
  EXPECT_EQ(tool_at(work.write("mine/cc", "")).folders.back(), canonical(work.path("mine/cc")));
}

}  // namespace
}  // namespace banrye::fuzz
