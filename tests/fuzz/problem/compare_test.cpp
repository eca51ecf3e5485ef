#include "fuzz/problem/compare.hpp"
#include <gtest/gtest.h>
#include <algorithm>
#include "fuzz/support/words.hpp"

namespace banrye::fuzz {
namespace {

std::string difference(std::string_view expected, std::string_view output,
                       std::optional<double> tolerance = {}, Match match = {}) {
  if (tolerance) match.tolerance = {*tolerance, *tolerance};
  const Comparison result = same_text(match)(Case(), expected, output);
  EXPECT_EQ(result.kind == Comparison::right, result.detail.empty());
  return result.detail;
}

TEST(SameTokens, IgnoresBlanksAndNamesTheFirstTokenThatDiffers) {
  EXPECT_EQ(difference("1 2\n3", " 1\r\n2\t3 \n\n"), "");
  EXPECT_EQ(difference("", "\n"), "");
  EXPECT_EQ(difference("1 2\n3 4", "1 2\n3 5"), "Token 4 (line 2) is '5', but should be '4'.");
  EXPECT_EQ(difference("1 2", "1"), "The output ends before token 2, which should be '2'.");
  EXPECT_EQ(difference("", "\n7"), "The output should end before token 1 (line 2), which is '7'.");
  EXPECT_NE(difference("1", "1.0"), "");
  EXPECT_NE(difference("1 2", "12"), "");
}

TEST(SameTokens, ShowsThePartOfALongTokenThatDiffers) {
  const std::string start(100'000, 'a');
  EXPECT_EQ(
      difference(start + "b", start + "c"),
      "Token 1 (line 1) is '...aaaaaaaaaaaaaaaaaaaac', but should be '...aaaaaaaaaaaaaaaaaaaab'.");
}

TEST(SameTokens, AToleranceIsAbsoluteOrRelativeAndOnlyForNumbers) {
  EXPECT_EQ(difference("0.5 1000 YES", "0.51 1.01e3 YES", 0.01), "");
  EXPECT_NE(difference("0.5", "0.511", 0.01), "");
  EXPECT_NE(difference("1000", "1011", 0.01), "");
  for (const char* odd : {"nan", "inf", "1e99999", "0x1", "1.0.0", "1e"})
    EXPECT_NE(difference("1", odd, 0.01), "") << odd;
}

TEST(SameTokens, AToleranceOfZeroIsExactAtAnyLength) {
  for (const std::size_t length : {18, 25, 400, 9000}) {
    const std::string power = "1" + std::string(length, '0');
    EXPECT_NE(difference(power + "1", power + "0", 0), "") << length;
    EXPECT_NE(difference(power, std::string(length, '9'), 0), "") << length;
    EXPECT_NE(difference("0." + power + "1", "0." + power, 0), "") << length;
    EXPECT_EQ(difference(power + "1", "+0" + power + "1.00", 0), "") << length;
    EXPECT_EQ(difference(power, std::string(length, '9'), 1e-17), "") << length;
  }
  EXPECT_EQ(difference("0 1500 .5", "-0.0 1.5E3 5e-1", 0), "");
  EXPECT_NE(difference("1", "-1", 0), "");
  EXPECT_NE(difference("0", "1e-99999", 0), "");
}

TEST(SameTokens, ATinyToleranceIsNotRoundedAway) {
  const std::string start = "0." + std::string(24, '3');
  EXPECT_NE(difference(start + "3", start + "4", 1e-26), "");
  EXPECT_EQ(difference(start + "3", start + "4", 1e-25), "");
  EXPECT_EQ(difference("0 -1e-9", "1e-4000000000 0", 1e-9), "");
}

TEST(SameTokens, SaysWhenOnlyTheLayoutDiffers) {
  EXPECT_TRUE(same_text()(Case(), " *\n**", "* **").layout_differs);
  EXPECT_FALSE(same_text()(Case(), " *\n**", " * \r\n**\n\n").layout_differs);
}

TEST(SameLines, IgnoresOnlyTheBlanksAtTheEnds) {
  const auto lines = [](std::string_view expected, std::string_view output) {
    return difference(expected, output, 0.1, {Blanks::lines});
  };
  EXPECT_EQ(lines(" a\n\nb 1", " a \t\r\n \nb 1.01 \n\n"), "");
  EXPECT_EQ(lines("a\n b", "a b"),
            R"(The blanks before token 2 (line 1) are ' ', but should be '\n '.)");
  for (const char* output : {"a b\nc", "\n a b\nc", " a  b\nc", " a\tb\nc", " a b\n\nc"})
    EXPECT_NE(lines(" a b\nc", output), "") << output;
  EXPECT_EQ(lines("a\nb", " a\nc"), "Token 2 (line 2) is 'c', but should be 'b'.");
}

TEST(SameWithoutCase, TakesLettersInEitherCase) {
  EXPECT_EQ(difference("YES no", "yEs\nNO", {}, {.ignores_case = true}), "");
  EXPECT_NE(difference("YES", "YEP", {}, {.ignores_case = true}), "");
  EXPECT_NE(difference("YES", "yes"), "");
}

TEST(SameOnTestcaseAc, TakesALineBreakForASpaceOrOneSpaceBeforeIt) {
  for (const char* output : {" 1 2 3", "\n1\n2\n3 \t\r\n", " 1 2 \n3"})
    EXPECT_EQ(difference(" 1 2\n3", output, {}, {Blanks::testcase_ac}), "") << output;
  for (const char* output : {"1 2\n3", " 1  2\n3", " 1 2  \n3", " 1 2\r\n3", " 1\n2 \n3"})
    EXPECT_NE(difference(" 1 2\n3", output, {}, {Blanks::testcase_ac}), "") << output;
}

TEST(SameTokens, GivesThePassagesAroundTheFirstDifferenceThatCounts) {
  const auto marked = [](std::string_view expected, std::string_view output,
                         const Match& match = {}) {
    const auto [right, printed] = same_text(match)(Case(), expected, output).difference.value();
    return format("{}[{}]{} {}[{}]{}", right.before, right.marked, right.after, printed.before,
                  printed.marked, printed.after);
  };
  EXPECT_EQ(marked("a 2 3", "A  5 3\n", {.ignores_case = true}), "a [2] 3 A  [5] 3");
  EXPECT_EQ(marked("1 2", "1\n\n"), "1 [2] 1[]");
  EXPECT_EQ(marked("*\n *", "*\n*", {Blanks::lines}), "*\n[ *] *\n[*]");
  const std::string start(50, 'a');
  EXPECT_EQ(marked(start + "\uAC00", start + "\uAC01"), format("{0}[\uAC00] {0}[\uAC01]", start));

  std::string lines;
  for (int line = 0; line < 100'000; ++line) lines += "1\n";
  const Passage far =
      same_text()(Case(), lines + "2\n" + lines, lines + "3\n" + lines).difference->printed;
  EXPECT_EQ(far.first_line + std::ranges::count(far.before, '\n'), 100'001U);
  EXPECT_TRUE(far.before.starts_with("...") && far.after.ends_with("..."));
  EXPECT_LT(far.before.size() + far.after.size(), 20'000U);
}

}  // namespace

}  // namespace banrye::fuzz
