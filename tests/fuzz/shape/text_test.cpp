// Text with spaces, and quoted text between fields.

#include "tests/fuzz/shape/trials.hpp"

namespace banrye::fuzz {
namespace {

TEST(ShapeText, FillsTheRestOfItsLine) {
  expect_read_as({
      {R"(k:1..9 S[0..9]:"a-z "; T[1..9]:"a-z ")", "3  a b \r\n\r\n c", "3  a b \n c\n"},
      {R"(k:1..9 S[0..9]:"a-z "; z:0)", "3\n0\n", "3\n0\n"},
      {R"(G[2][3]:"# ")", " # \n## \n", " # \n## \n"},
      {R"(S[1..9]:"a"" "; words S)", "  a \"a\" \t\n", "a \"a\"\n"},
      {R"(S[1..9]:"a "; words S)", "a  a\n",
       "line 1, column 1: what has been read up to here breaks the rule 'words S'"},
      {R"(S[1..3]:"a ")", "a a a\n", "line 1, column 1: S has 5 letters here, but must have 1..3"},
      {R"(S[1..3]:"a " z:0)", "",
       "line 1, column 1: with a space among its letters, it fills the rest of its line; put it "
       "last, or take the space out"},
  });
}

TEST(ShapeText, HasSpacesAnywhereUnlessItIsWords) {
  const auto strays_in = [](std::string_view shape) {
    std::set<std::string> seen;
    for (const Input& input : cases_of(shape)) {
      const std::string text = "^" + input.word("S") + "$";
      for (const char* part : {"^ ", " $", "  ", " "}) {
        if (contains(text, part)) seen.insert(part);
      }
    }
    return seen;
  };
  EXPECT_EQ(strays_in(R"(S[1..40]:"a-z ")"), (Results{"^ ", " $", "  ", " "}));
  EXPECT_EQ(strays_in(R"(S[1..40]:"a-z "; words S)"), Results{" "});
  const auto has_three = [](const Input& input) { return words_of(input.text()).size() > 2; };
  EXPECT_EQ(smallest_of(R"(S[1..40]:"a-z "; words S)", has_three), Results{"a a a\n"});
}

TEST(ShapeLiterals, StandBetweenFieldsWithNoSpaces) {
  const char* const time = R"(h:0..23 pad 2 ":" m:0..59 pad 2 c:"ap" "" k:{m,mm})";
  expect_read_as({
      {time, "7:5 am", "07:05 am\n"},
      {time, " 23 : 59  pmm", "23:59 pmm\n"},
      {time, "7.30 am", "line 1, column 2: expected \":\" here"},
      {R"x("(" x:-9.9..9 repeat 0..3 { ", " y:1..99 } ")")x", "(-1,22, 3 )", "(-1.0, 22, 3)\n"},
      {R"(a:1; ""; b:2)", "1\n2", "1\n\n2\n"},
      {R"(a:1 "" b:1..99 "" c:1..9)", "",
       "line 1, column 5: in '194', nothing shows where a value ends; give it a fixed length, as "
       "with pad 2, or part it from what follows"},
      {"a:0.0..1 pad 2", "",
       "line 1, column 10: pad takes a whole number, and from 1 to 20 digits"},
  });
}

}  // namespace
}  // namespace banrye::fuzz
