#include <gtest/gtest.h>

#include "fuzz/support/message.hpp"

namespace banrye::fuzz {
namespace {

TEST(Message, SurvivesOneLineBetweenProcesses) {
  const Message sent = message("{0} is {1}", message("row {0}", 3), "a \"b\"\n100%n {0}");
  ASSERT_FALSE(contains(sent.encode(), "\n"));
  std::istringstream line(sent.encode());
  EXPECT_EQ(Message::decode(line).english(), "row 3 is a \"b\"\n100%n {0}");
}

TEST(Message, TranslatesItsPatternsAndNoValue) {
  use_catalogue({{"{0} is {1}", "{1} <- {0}"}, {"row {0}", "R{0}"}, {"east", "E"}});
  const Message text = message("{0} is {1}", message("row {0}", 3), "east");
  EXPECT_EQ(text.translated(), "east <- R3");
  EXPECT_EQ(text.english(), "row 3 is east");
  use_catalogue({});
}

}  // namespace
}  // namespace banrye::fuzz
