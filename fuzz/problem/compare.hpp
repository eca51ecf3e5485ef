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

struct Comparison {
  enum Kind : std::uint8_t { right, extra_output, wrong };

  Kind kind = right;
  std::string answer;           ///< What the output is taken to say.
  std::string detail;           ///< A sentence on how it differs, translated. It may be empty.
  bool layout_differs = false;  ///< It is right, but would be wrong under `Match::lines`.
};

/// What two outputs must share.
enum class Match : std::uint8_t {
  tokens,       ///< The same tokens in the same order, whatever blanks stand between them.
  lines,        ///< The blanks too, but for those at the ends of lines and of the output.
  nocase,       ///< The tokens, with their ASCII letters in either case.
  testcase_ac,  ///< As that site has it: blanks count, but a line break may stand for a space.
};

/// For the names that a user may give.
std::optional<Match> match_named(std::string_view name);

using Compare =
    std::function<Comparison(const Case&, std::string_view expected, std::string_view output)>;

/// With a tolerance, two numbers are the same if they differ by at most that much, or by that share
/// of the right one.
Compare same_text(Match match = Match::tokens, std::optional<double> tolerance = {});

/// For an answer that is one number. The last number printed is the answer, and all else is extra.
Comparison same_number(const Case& input, std::string_view expected, std::string_view output);

/// The output without the blanks at its end.
std::string answer_of(std::string_view output);

/// As it is saved beside a case.
inline std::string answer_file(const std::string& answer) {
  return answer.empty() ? "" : answer + "\n";
}

/// With no blanks at the ends of lines, and one final newline unless it is empty.
std::string tidied(std::string_view text);

}  // namespace banrye::fuzz
