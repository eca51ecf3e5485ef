#include <gtest/gtest.h>

#include "cli/report/layout.hpp"

namespace banrye::cli {
namespace {

TEST(Layout, SpellsOutEveryControlCode) {
  EXPECT_EQ(escape_controls("a\x1B[2J\a\r\n\tb\r"), "a\\x1B[2J\\x07\n\tb\\x0D");
  EXPECT_EQ(escape_controls("\xC2\x9B \x9B \xC0\x9B \xED\xA0\x80"),
            "\\x9B \\x9B \\xC0\\x9B \\xED\\xA0\\x80");
  EXPECT_EQ(escape_controls("\uBC18\uB840"), "\uBC18\uB840");
}

TEST(Layout, AlignsWideCharacters) {
  EXPECT_EQ(width_of("a\uBC18\uB840"), 5U);
  EXPECT_EQ(width_of("\u1107\u1161\u11AB"), 2U);
  EXPECT_EQ(width_of("\u2705\U00020000e\u20D7"), 5U);  // An emoji, a rare ideograph, an accent.
  EXPECT_EQ(table({{"\uBC18\uB840", "1", "x"}, {"abc", "22", "y"}}, "lr"),
            "\uBC18\uB840   1  x\nabc   22  y");
}

TEST(Layout, CutsTheMiddleOfALongText) {
  EXPECT_EQ(indented("1\n2\n3\n4\n5\n", 2), "  1\n  ... 3 more lines ...\n  5");
}

TEST(Layout, WrapsAtSpacesAndKeepsTheIndent) {
  EXPECT_EQ(wrapped("\n  one two three\na  b\n", 9), "\n  one two\n  three\na  b\n");
  EXPECT_EQ(wrapped("\uBC18\uB840 \uBC18\uB840 \uBC18\uB840", 9),
            "\uBC18\uB840 \uBC18\uB840\n\uBC18\uB840");
  EXPECT_EQ(wrapped("a/long/path b", 4), "a/long/path\nb");
}

TEST(Layout, KeepsARowOfTilesOnOneLineIfItFits) {
  EXPECT_EQ(wrapped("gives `4 4 0 0`. So", 12), "gives\n`4 4 0 0`.\nSo");
  EXPECT_EQ(wrapped("  1 2 3 4 5", 7), "  1 2 3\n  4 5");
}

TEST(Layout, JoinsParagraphsButNotListsOrCode) {
  EXPECT_EQ(unwrapped("# T\na\nb\n\n1. c\n   d\n2. e\n- f\n```\ng\nh\n```\ni\n"),
            "# T\na b\n\n1. c d\n2. e\n- f\n```\ng\nh\n```\ni");
}

TEST(Layout, QuotesForAShell) {
  EXPECT_EQ(shell_word("a/b.in"), "a/b.in");
  EXPECT_EQ(shell_word("it's $x"), "'it'\\''s $x'");
}

TEST(Layout, CutsAHugeCaseToACornerUnlessItIsSavedNowhere) {
  std::string huge;
  for (int line = 0; line < 20; ++line) huge += std::string(8191, '1') + "\n";
  EXPECT_LT(shown_case(huge, true).size(), 1000U);
  EXPECT_TRUE(shown_case(huge, true).ends_with("(163840 bytes in all)"));
  EXPECT_GT(shown_case(huge, false).size(), huge.size());
  EXPECT_EQ(shown_case("1\n2\n", true), "  1\n  2");
}

TEST(Layout, GivesLinesAsRanges) {
  EXPECT_EQ(ranges_of({4, 5, 6, 19}), "4-6, 19");
  EXPECT_EQ(ranges_of({1, 3, 5}, 2), "1, 3, ...");
}

}  // namespace
}  // namespace banrye::cli
