// Blocks and lists whose counts are not written.

#include "tests/fuzz/shape/trials.hpp"

namespace banrye::fuzz {
namespace {

TEST(ShapeEndings, AreAMarkTheEndOfTheLineOrTheEndOfTheInput) {
  const char* const pairs = "repeat 1..2 { a:0..9 b:0..9 }; x:0 y:0";
  const char* const lines = R"(repeat 0..9 { S[1..9]:"A-Z " }; end:{END})";
  expect_read_as({
      {pairs, "0 1\r\n\r\n2 0 0 0", "0 1\n2 0\n0 0\n"},
      {pairs, "0 0\n",
       "line 1, column 1: a comes 0 times before this, but must come at least 1 times"},
      {pairs, "1 1\n1 1\n1 1\n0 0\n", "line 3, column 1: a may come at most 2 times"},
      {pairs, "1 1\n", "line 2, column 1: the input ends before x is complete"},
      {pairs, "1 1\n0 0\n1 1\n", "line 3, column 1: the case is complete before this"},
      {lines, "END IT\n \nENDS\nEND\n", "END IT\n \nENDS\nEND\n"},
      {"A[0..9]:1..9; B[1..9]:0..9 end:-1; z:0", "\n1 2 -1 0", "\n1 2 -1\n0\n"},
      {"repeat 1..9 { A[1..3]:1..9 }", "1 2\n\n3 \n\n", "1 2\n3\n"},
      {R"(repeat 2 { repeat 1..3 { a:1..9 }; "" })", "1\n2\n\n3", "1\n2\n\n3\n\n"},
      {"repeat 2 { repeat 1..3 { a:1 } }", "",
       "line 1, column 12: nothing shows where this ends; write its count, or follow it with a "
       "mark such as end:0, or put it last"},
      {"repeat 1..3 { a:1..5 }; z:1..9", "",
       "line 1, column 1: each turn could be taken for what follows; write the count, or end with "
       "a mark that no turn needs to be, such as end:0"},
      {R"(repeat 1..3 { S[0..3]:"a" })", "",
       "line 1, column 1: a repeat with no count must start with a field that is never empty"},
  });
}

TEST(ShapeEndings, NoTurnLooksLikeTheMark) {
  bool has_half_a_mark = false;
  for (const Input& input : cases_of("repeat 1..30 { a:0..1 b:0..1 }; x:0 y:0")) {
    EXPECT_EQ(input.text().find("0 0\n"), input.text().size() - 4) << input;
    has_half_a_mark = has_half_a_mark || contains(input.text(), "0 1\n");
  }
  EXPECT_TRUE(has_half_a_mark);
}

TEST(ShapeEndings, ShrinkToTheTurnsThatMatter) {
  const auto has_two_sevens = [](const Input& input) {
    const std::vector<std::int64_t> all = input.list("a");
    return std::count(all.begin(), all.end(), 7) > 1;
  };
  EXPECT_EQ(smallest_of("repeat 1..20 { a:0..9 }; end:0", has_two_sevens), Results{"7\n7\n0\n"});
}

}  // namespace
}  // namespace banrye::fuzz
