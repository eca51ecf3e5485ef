#include <gtest/gtest.h>

#include "fuzz/judge/sandbox/isolation.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

TEST(Isolation, ShowsOnlyItsViewAndNothingHiddenInThat) {
  const Workspace work;
  const Isolation isolation(true, {work.write("shown/secret", "secret\n")});
  if (!isolation.confines()) GTEST_SKIP() << isolation.error();
  const LaunchSpec spec{.command = {"/bin/cat", work.write("shown/data", "data\n"),
                                    work.path("shown/secret"), work.write("other", "other\n")},
                        .view = {.readable = {work.path("shown")}}};
  EXPECT_EQ(Sandbox(spec, {.seconds = 20}, isolation, {}).run("").output, "data\n");
  EXPECT_EQ(Sandbox(spec, {.seconds = 20}, Isolation(false), {}).run("").output,
            "data\nsecret\nother\n");
}

}  // namespace
}  // namespace banrye::fuzz
