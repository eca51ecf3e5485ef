#include <gtest/gtest.h>

#include "fuzz/judge/run/own_cases.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

TEST(OwnCases, ABadFileAndAWrongAnswerEachGetANote) {
  const Workspace work;
  work.write("mine/1.in",
             "\xEF\xBB\xBF"
             "4\r\n");
  work.write("mine/1.ans", "9");
  work.write("mine/2.in", "1001\n");
  work.write("mine/init.yml", "no case");
  std::vector<std::string> notes;
  EXPECT_EQ(read_own_cases(work.problem, {work.path("mine")}, notes), std::vector{number(4)});
  ASSERT_EQ(notes.size(), 2U);
  EXPECT_TRUE(holds(notes[0], "the right one is 8"));
  EXPECT_TRUE(holds(notes[1], "2.in: line 1, column 1"));
  EXPECT_THROW(read_own_cases(work.problem, {work.path("mine/2.in")}, notes), BadInput);
}

}  // namespace
}  // namespace banrye::fuzz
