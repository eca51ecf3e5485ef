#include <gtest/gtest.h>

#include "fuzz/judge/findings.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

TEST(Findings, ASourcesOwnComeFirstAndTheNewestOfThoseFirst) {
  const Workspace work;
  const Findings mine(work.problem, work.path("out"), {"a.py"});
  std::vector<std::string> notes;
  for (const int value : {1, 2, 1}) mine.save(number(value), notes);
  Findings(work.problem, work.path("out"), {"b.py"}).save(number(3), notes);
  EXPECT_EQ(mine.earlier(false), (std::vector{number(1), number(2)}));
  EXPECT_EQ(mine.earlier(true), (std::vector{number(1), number(2), number(3)}));
}

TEST(Findings, OneThatCannotBeSavedGetsANote) {
  const Workspace work;
  std::vector<std::string> notes;
  EXPECT_EQ(Findings(work.problem, work.write("file", ""), {"a.py"}).save(number(1), notes), "");
  EXPECT_TRUE(holds(lines_with(notes), "Not saved:"));
}

}  // namespace
}  // namespace banrye::fuzz
