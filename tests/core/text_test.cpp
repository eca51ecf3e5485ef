#include "banrye/core/text.hpp"

#include <gtest/gtest.h>

namespace banrye {
namespace {

using namespace std::string_literals;
using Lines = std::vector<std::size_t>;

constexpr std::string_view clean = "2\n2 0\n16 4\n";

template <class Reading>
std::string outcome(const Reading& reading) {
  return reading ? to_text(reading->input) : reading.error().message();
}

std::string board(std::string_view text, Limits limits = Limits::solver) {
  return outcome(read_board(text, limits));
}
std::string dice(std::string_view text, Limits limits = Limits::solver) {
  return outcome(read_dice(text, limits));
}

TEST(Reader, TakesOtherLayouts) {
  for (const std::string_view text :
       {"2\n2 0 16 4", "2 [[2, 0], [16, 4]]", "\"2\"\n\"2\",\"0\"\n\"16\",\"4\"",
        "[2]\n{2;0}\n(16;4)\n\x1A", "02\n2 00\n1\u200B6 4", "2\n2\u30000\n16\241\2414\n"}) {
    EXPECT_EQ(board(text), clean) << text;
  }
}

TEST(Reader, SaysWhichLinesItSkipped) {
  EXPECT_EQ(read_board("Case 1\n```\n2\n2 0\n16 4\n```\n\nAns : 16\n")->skipped_lines,
            (Lines{1, 2, 6, 8}));
  EXPECT_EQ(read_board("2\r2 0\r16 4\routput\r16\r")->skipped_lines, (Lines{4, 5}));
  EXPECT_EQ(read_board("12100 counterexample\n2\n2 0\n16 4\n")->skipped_lines, (Lines{1}));
  EXPECT_EQ(read_board("2\n2 0\n16 4 // 16\n").error().line, 3U);
  EXPECT_EQ(read_board("1\n2\n#1 output\n```\n2\n```")->skipped_lines, (Lines{3, 4, 5, 6}));
  EXPECT_EQ(read_board("\n2\n2 0\n16 4\n\n")->skipped_lines, Lines());
}

TEST(Reader, ReadsWideCharactersInUtf16) {
  const std::string text =
      "\xFF\xFE\x08\xC6\n\0\x11\xFF\xA0\0\n\0"
      "2\0"s;  // A title, and a full-width 1.
  EXPECT_EQ(board(text), "1\n2\n");
  EXPECT_EQ(board(text + "4"),
            "line 3, column 1: expected a whole number, found '2\\xEF\\xBF\\xBD'");
}

TEST(Reader, NamesThePlaceAndTheCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "line 1, column 1: the input holds no case"},
      {"just a title", "line 1, column 13: the input holds no case"},
      {"0\n", "line 1, column 1: N is 0, but must be from 1 to 64"},
      {"65\n", "line 1, column 1: N is 65, but must be from 1 to 64"},
      {"18446744073709551618\n",
       "line 1, column 1: N is 18446744073709551618, but must be from 1 to 64"},
      {"2\n2 0\n", "line 2, column 4: too few numbers: the input ends after 1 of 2 rows"},
      {"2\r\n2 0\r\n4\r\n", "line 3, column 2: row 2 needs 2 numbers, but has 1"},
      {"2\n2 0 2\n4\n", "line 2, column 5: row 1 needs 2 numbers, but has 3"},
      {"2\n2 0\n4 4 4 4\n", "line 3, column 5: row 2 needs 2 numbers, but has 4"},
      {"2 [[2, 0, 2], [4]]", "line 1, column 11: row 1 needs 2 numbers, but has 3"},
      {"2 2 0 4", "line 1, column 8: the grid needs 4 numbers, but has 3"},
      {"2 2 0 4 4 8", "line 1, column 11: the grid needs 4 numbers, but has 5"},
      {"2 2\n2 0\n4 4\n", "line 1, column 3: the first line must be 'N', but has more numbers"},
      {"2\n2 0\n4 4\n8\n", "line 4, column 1: too many numbers: the grid ended with row 2"},
      {"2\n2 0\n4 4\n---\n8\n", "line 5, column 1: too many numbers: the grid ended with row 2"},
      {"1\n2\nanswer\n2\n2\n", "line 5, column 1: too many numbers: the grid ended with row 1"},
      {"1\n2\nanswer\n2 2\n", "line 4, column 1: too many numbers: the grid ended with row 1"},
      {"1\n2\nanswer\n2 tiles\n", "line 4, column 1: too many numbers: the grid ended with row 1"},
      {"2\n2 x\n4 4\n", "line 2, column 3: expected a whole number, found 'x'"},
      {"2\n2\u00A02.0\n4 4\n", "line 2, column 3: expected a whole number, found '2.0'"},
      {"2\n2 -2\n4 4\n", "line 2, column 3: expected a whole number, found '-2'"},
      {"2\n2 0\nrow\n4 4\n", "line 3, column 1: expected a whole number, found 'row'"},
      {"2.0\n2 0\n4 4\n", "line 1, column 1: expected a whole number, found '2.0'"},
      {"1. Sample\n2\n2 0\n4\n", "line 4, column 2: row 2 needs 2 numbers, but has 1"},
      {"1\n2\n-2\n", "line 3, column 1: too many numbers: the grid ended with row 1"},
      {"1\n2\n2.0\n", "line 3, column 1: too many numbers: the grid ended with row 1"},
      {"-2\n2 0\n4 4\n", "line 1, column 1: expected a whole number, found '-2'"},
      {"1\n\uB458\x1B\xEA\xB1z\n",
       "line 2, column 1: expected a whole number, found '\uB458\\x1B\\xEA\\xB1z'"},
      {"1\n\xEB\xB1", "line 2, column 1: expected a whole number, found '\\xEB\\xB1'"},
      {"1\n" + std::string(30, 'y'),
       "line 2, column 1: expected a whole number, found '" + std::string(24, 'y') + "...'"},
      {"1\0\n\0002\0"s, "line 2, column 1: found a NUL byte; save the file as UTF-8"},
      {"2\n2 3\n4 4\n",
       "line 2, column 3: 3 is no tile: a cell is 0 or a power of two from 2 to 1073741824"},
      {"1\n1\n",
       "line 2, column 1: 1 is no tile: a cell is 0 or a power of two from 2 to 1073741824"},
      {"1\n2147483648 \n",
       "line 2, column 1: 2147483648 is no tile: a cell is 0 or a power of two from 2 to "
       "1073741824"},
      {"title\n2 2 1\n1 1\n1 1\n",
       "line 2, column 1: this is a case of the dice puzzle, not of 2048"}};
  for (const auto& [text, message] : cases) EXPECT_EQ(board(text), message) << text;
}

TEST(Reader, NamesWhatIsWrongWithADiceCase) {
  EXPECT_EQ(dice("2 2\n1 1\n1 1\n"),
            "line 1, column 4: the first line must be 'N M K', but K is missing");
  EXPECT_EQ(dice("2 2 ten\n1 1\n1 1\n"), "line 1, column 5: expected a whole number, found 'ten'");
  EXPECT_EQ(dice("2 4097 1\n"), "line 1, column 3: M is 4097, but must be from 2 to 4096");
  EXPECT_EQ(dice("4096 4096 1\n1"), "line 2, column 2: row 1 needs 4096 numbers, but has 1");
  EXPECT_EQ(
      dice("2 2 1000000000000000001\n"),
      "line 1, column 5: K is 1000000000000000001, but must be from 0 to 1000000000000000000");
  EXPECT_EQ(dice("2 2 1\n1 0\n1 1\n"),
            "line 2, column 3: 0 is no map value: a cell is from 1 to 9");
  EXPECT_EQ(dice("2 2 1\n1 1\n1 10\n"),
            "line 3, column 3: 10 is no map value: a cell is from 1 to 9");
  EXPECT_EQ(dice(clean), "line 1, column 1: this is a case of 2048, not of the dice puzzle");
}

TEST(Reader, TheContestsLimitsAreTighter) {
  EXPECT_EQ(board("1\n0\n"), "1\n0\n");
  EXPECT_EQ(board("1\n0\n", Limits::contest),
            "line 1, column 1: the board needs at least one tile");
  EXPECT_EQ(board("1\n2048\n", Limits::contest),
            "line 2, column 1: 2048 is no tile: a cell is 0 or a power of two from 2 to 1024");
  EXPECT_EQ(board("21\n", Limits::contest), "line 1, column 1: N is 21, but must be from 1 to 20");
  EXPECT_EQ(dice("2 2 0\n1 1\n1 1\n", Limits::contest),
            "line 1, column 5: K is 0, but must be from 1 to 1000");
}

TEST(Departure, NamesTheFirstByteThatIsNotCanonical) {
  const auto departure = [](std::string_view bytes) {
    return find_departure(bytes, clean).value().message();
  };
  EXPECT_FALSE(find_departure(clean, clean));
  EXPECT_EQ(departure("2\n2 0\n16 4"), "line 3, column 5: the last line must end with a newline");
  EXPECT_EQ(departure("2\r\n2 0\n16 4\n"),
            "line 1, column 2: a line must end with LF alone, not with CR");
  EXPECT_EQ(departure("2\n2 0\n16 4\n\n"), "line 4, column 1: nothing may follow the last row");
  EXPECT_EQ(departure("2\n2 0 \n16 4\n"), "line 2, column 4: the line must end here");
  EXPECT_EQ(departure("2\n2\t0\n16 4\n"), "line 2, column 2: expected a single space here");
  EXPECT_EQ(departure("2\n02 0\n16 4\n"),
            "line 2, column 1: expected a plain number here, with nothing before it");
}

TEST(Reader, ListsOnlySoManyOfTheLinesThatItSkips) {
  std::string titles;
  for (std::size_t line = 0; line <= most_skipped_lines; ++line) titles += "a\n";
  for (const std::string& text : {titles + "1\n2\n", "1\n2\n" + titles}) {
    const auto reading = read_board(text);
    EXPECT_EQ(reading->input, Board(1, {1}));
    EXPECT_EQ(reading->skipped_lines.size(), most_skipped_lines);
  }
}

}  // namespace
}  // namespace banrye
