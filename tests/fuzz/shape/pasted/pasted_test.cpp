#include "fuzz/shape/pasted/pasted.hpp"

#include <gtest/gtest.h>

#include "fuzz/puzzles/list.hpp"
#include "fuzz/shape/declared.hpp"

namespace banrye::fuzz {
namespace {

// Each case on one line with its claim, or the error.
std::string as_pasted(std::string_view text, const Shape& shape = find_puzzle("2048")->shape) {
  const auto reading = read_pasted(shape, text, Limits::contest);
  if (!reading) return reading.error().message();
  std::vector<std::string> cases;
  for (const PastedCase& one : reading->cases)
    cases.push_back(replaced(trimmed(one.input.text()), "\n", "/") +
                    (one.claim ? " = " + *one.claim : ""));
  return join(cases, "; ");
}

TEST(Pasted, TakesOneCaseHoweverItIsDressed) {
  for (const char* text :
       {"//2\n//4 0\n//0 4\n//=>8\n", "# 2\r\n# 4 0\r\n# 0 4\r\n# answer: 8",
        "/*\n * 2\n * 4 0\n * 0 4 -> 8\n */", "> 2\n> 4 0\n> 0 4\n> ans 8",
        "const lines = [\n'2',\n'4 0',\n'0 4',\n] //ans 8\n",
        "text = \"2\\n4 0\\n0 4\\n\"  # expected 8", "s = `2\n4 0\n0 4`; // => 8",
        "| # | in | out |\n|--|--|--|\n| 1 | 2<br>4 0<br/>0 4 | 8 |\n",
        "\uC785\uB825: 2\n4 0\n0 4\n\uCD9C\uB825: 8", "\xC0\xD4\xB7\xC2: 2\n4 0\n0 4\n\xB4\xE4: 8",
        "12100 2048 (Easy)\n\nCase 1 (answer: 8)\n2\n4 0\n0 4\n",
        "2\n4 0\n0 4\nanswer 8\nmy output: 4\n", "2\n4 0\n0 4\noutput: 4, answer: 8\n",
        "2\n4 0\n0 4\nwrong answer\n4\nexpected\n```\n8\n```",
        "Sample input 1\n2\n4 0\n0 4\nSample output 1\n8\n"})
    EXPECT_EQ(as_pasted(text), "2/4 0/0 4 = 8") << text;
}

TEST(Pasted, GivesEachCaseItsOwnClaim) {
  EXPECT_EQ(as_pasted("1\n2\n1\n4\n\n2 2 0 0 2"), "1/2; 1/4; 2/2 0/0 2");
  EXPECT_EQ(as_pasted("1\n2\n=> 2\n\n1\n4\n\n1\n8\noutput\n16\n"), "1/2 = 2; 1/4; 1/8 = 16");
  EXPECT_EQ(as_pasted("#1\n2\n2 0\n0 2\n\n#2 (answer: 4)\n1\n4\n#1 4\n#2 4"), "2/2 0/0 2; 1/4 = 4");
  EXPECT_EQ(as_pasted("1\n2\nThis means 3 things\n\n1\n4"), "1/2; 1/4");
  const Shape lists = Declared("N:1..9; A[N]:-9..9; S[N]:\"#.\"", {}).shape();
  EXPECT_EQ(
      as_pasted("First\n2\n-1 5\n#.\nanswer: -3\n\n//1\n//4\n//#\n//output\n//1\n//2 3", lists),
      "2/-1 5/#. = -3; 1/4/# = 1\n2 3");
}

TEST(Pasted, TakesNoOtherNumberForTheClaim) {
  for (const char* label :
       {"Correct answer: 8\nYour answer: 4", "Output 1: 8", "output1:\n8",
        "answer after 5 moves: 8", "answer 8 my output: 4", "answer: 8, 2 moves"})
    EXPECT_EQ(as_pasted(std::string("2\n4 0\n0 4\n") + label), "2/4 0/0 4 = 8") << label;
  EXPECT_EQ(as_pasted("1\n1024\nanswer: 1,024"), "1/1024 = 1024");
  EXPECT_EQ(as_pasted("|input|my output|answer|\n|-|-|-|\n|1<br>2|4|2|"), "1/2 = 2");
  EXPECT_EQ(as_pasted("|input|my output|\n|-|-|\n|1<br>2|4|"), "1/2");
  for (const char* text : {"Case 1 (answer: 2)\n1\n2\nCase 2 (answer: 4)\n1\n4",
                           "Case 1 (answer: 2)\n\n1\n2\n\nCase 2 (answer: 4)\n\n1\n4",
                           "1)\n1\n2\nans 2\n\n[2]\n1\n4\nans 4"})
    EXPECT_EQ(as_pasted(text), "1/2 = 2; 1/4 = 4") << text;
}

TEST(Pasted, TakesALabelBehindTheAnswer) {
  for (const char* label :
       {"8 \uCD9C\uB825", "\n8 is the answer\n", "8 (expected)\n4 my output", "8 # answer"})
    EXPECT_EQ(as_pasted(std::string("2\n4 0\n0 4\n") + label), "2/4 0/0 4 = 8") << label;
  EXPECT_EQ(as_pasted("1\n2\n2 output\n1\n4"), "1/2 = 2; 1/4");
}

TEST(Pasted, LosesNoCaseToATitleThatLooksLikeALabel) {
  EXPECT_EQ(as_pasted("1\n2\n\nWrong answer\n1\n4"), "1/2; 1/4");
  EXPECT_EQ(as_pasted("1\n2\n\nThis one breaks the output\n2\n4 0\n0 4"), "1/2; 2/4 0/0 4");
}

TEST(Pasted, SkipsNoLineOfBareNumbers) {
  EXPECT_EQ(as_pasted("1\n2\n\n2\n"),
            "line 4, column 1: the case ends before line 3, so 2 may be its answer; it needs a "
            "label, as in 'answer 2'");
  EXPECT_TRUE(as_pasted("1\n2\n\n2\n2 2\n2 3\n").starts_with("line 6, column 3: 3 is no tile"));
  EXPECT_TRUE(as_pasted("//2\n//2 2\n//2 3\n").starts_with("line 3, column 5: 3 is no tile"));
  EXPECT_TRUE(as_pasted("|in|\n|-|\n|2<br>2 2|").starts_with("line 3,"));
  EXPECT_TRUE(as_pasted("2\n2 x\n2 2").starts_with("line 2, column 3: expected a whole number"));
  EXPECT_EQ(as_pasted(""), "line 1, column 1: the input holds no case");
}

// Whatever is cut from or put into a file, it gives cases or an error at one of its lines.
TEST(Pasted, SurvivesScrambledNotes) {
  const std::vector<std::string> pieces{
      "1\n2\n", "2\n4 0\n0 4", "\n",     "\r",     "//", "#", "|", "<br>", "\\n",  "=> ", "8",
      " ",      "'",           "answer", "input:", "=",  "-", ">", "```",  "\xFF", "[",   "x"};
  Random random(1);
  for (int round = 0; round < 20'000; ++round) {
    std::string text;
    for (int count = random.below(12); count > 0; --count) text += random.pick(pieces);
    const auto reading = read_pasted(find_puzzle("2048")->shape, text, Limits::contest);
    ASSERT_TRUE(reading ? !reading->cases.empty() : reading.error().line <= text.size() + 1)
        << text;
  }
}

}  // namespace
}  // namespace banrye::fuzz
