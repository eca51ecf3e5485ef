#include <gtest/gtest.h>

#include "fuzz/support/words.hpp"

namespace banrye::fuzz {
namespace {

TEST(Words, SplitAndTrim) {
  EXPECT_EQ(words_of(" a\r\n bc "), (std::vector<std::string_view>{"a", "bc"}));
  EXPECT_EQ(lines_of("a\n\nb"), (std::vector<std::string_view>{"a", "", "b"}));
  EXPECT_EQ(trimmed(" \n"), "");
}

}  // namespace
}  // namespace banrye::fuzz
