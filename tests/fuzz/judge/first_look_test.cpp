#include <gtest/gtest.h>

#include "fuzz/judge/first_look.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

TEST(FirstLook, GivesTheFirstSuiteOnlyToAProgramThatFailsOnIt) {
  Workspace work;
  work.problem.first_suite = [&](const Progress&) { return Suite{{{"small", work.read(3)}}}; };
  const auto looked = [&](const std::string& script) {
    return first_look(work.judge, Workspace::command(script), no_progress).has_value();
  };
  EXPECT_TRUE(looked("echo 7"));
  EXPECT_TRUE(looked("exit 1"));
  EXPECT_FALSE(looked("echo 6"));
}

}  // namespace
}  // namespace banrye::fuzz
