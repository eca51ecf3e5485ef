// Whether a program's output is the right answer.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include "fuzz/problem/decimal.hpp"
#include "fuzz/shape/case.hpp"

namespace banrye::fuzz {

/// The part of an output around a place in it. Dots stand where it was cut.
struct Passage {
  std::size_t first_line = 1;
  std::string before;
  std::string marked;  ///< Within one line. It is empty if the output ends there.
  std::string after;
};

/// Where two outputs first differ in a way that counts.
struct Difference {
  Passage expected;
  Passage printed;
};

struct Comparison {
  enum Kind : std::uint8_t { right, extra_output, wrong };

  Kind kind = right;
  std::string answer;           ///< What the output is taken to say.
  std::string detail;           ///< A sentence on how it differs, translated. It may be empty.
  bool layout_differs = false;  ///< It is right, but would be wrong under `Blanks::lines`.
  std::optional<Difference> difference;
};

/// How far the blanks between tokens count. For those at the end of the output, see
/// `Problem::ending`.
enum class Blanks : std::uint8_t {
  free,
  lines,        ///< All count, but for those at the ends of lines.
  exact,        ///< All count.
  testcase_ac,  ///< As that site has it: all count, but a line break may stand for a space.
};

/// What two outputs must share, besides their tokens.
struct Match {
  Blanks blanks = Blanks::free;
  bool ignores_case = false;  ///< Of ASCII letters.
  std::optional<Tolerance> tolerance;

  bool operator==(const Match&) const = default;
};

/// For the names that a user may give.
std::optional<Match> match_named(std::string_view name);

using Compare =
    std::function<Comparison(const Case&, std::string_view expected, std::string_view output)>;

Compare same_text(const Match& match = {});

/// For an answer that is one number. The last number printed is the answer, and all else is extra.
Comparison same_number(const Case& input, std::string_view expected, std::string_view output);

/// The output without the blanks at its end.
std::string answer_of(std::string_view output);

/// A sentence on how the blanks at its end differ from those, or nothing.
std::string ending_difference(std::string_view wanted, std::string_view output);

/// As it is saved beside a case.
inline std::string answer_file(const std::string& answer) {
  return answer.empty() ? "" : answer + "\n";
}

/// With no blanks at the ends of lines, and one final newline unless it is empty.
std::string tidied(std::string_view text);

}  // namespace banrye::fuzz
