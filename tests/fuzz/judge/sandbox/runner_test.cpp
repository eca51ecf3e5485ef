#include <gtest/gtest.h>

#include "fuzz/judge/sandbox/runner.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

LaunchSpecs with_host(const std::string& host) {
  return {{.command = {"/bin/echo", "fresh"}},
          LaunchSpec{.command = {"/bin/sh", "-c", host}, .warm = true}};
}

TEST(Runner, UsesTheHostUntilItIsDistrusted) {
  Runner runner(
      with_host(
          "echo 0 0 0 >&4; while [ \"$(head -c1 <&3)\" ]; do echo warm; echo 0 0 0 >&4; done"),
      {.seconds = 20}, Workspace::isolation(), {});
  EXPECT_EQ(runner.run("", Start::warm).output, "warm\n");
  EXPECT_EQ(runner.run("", Start::fresh).output, "fresh\n");
  runner.distrust_host();
  EXPECT_EQ(runner.run("", Start::warm).output, "fresh\n");
}

TEST(Runner, RunsFreshWhenTheHostEnds) {
  Runner runner(with_host("exit 0"), {.seconds = 20}, Workspace::isolation(), {});
  EXPECT_EQ(runner.run("", Start::warm).output, "fresh\n");
  EXPECT_FALSE(runner.trusts_host());
}

}  // namespace
}  // namespace banrye::fuzz
