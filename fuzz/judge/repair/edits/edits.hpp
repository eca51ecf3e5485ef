// The edits that are worth trying on a source. They are of the kinds that real fixes use.
//
// Each file here makes one family. A weight is a rough count of how often people make that slip,
// with 1 for a constant that is one off. It only orders the search: no edit is offered for it.
#pragma once

#include "fuzz/judge/instrument/change.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz {

struct Edit {
  Changes changes;
  double weight = 1;  ///< How likely it is beside the others, wherever the bug may be.
};

/// What failing cases suggest.
struct Clues {
  std::string inputs;
  std::string answers;                     ///< The right ones.
  std::vector<std::string> usual_answers;  ///< Each is short, and that of many failing cases.
  bool crashes = false;                    ///< Or has undefined behaviour.
  std::string complaint;                   ///< A sanitizer's, or an exception's.
  std::optional<int> rule;  ///< A number of the rules that the program was seen not to keep.
  // Every failing case has a number of this size or more in its input, and in that or its answer.
  std::int64_t largest_input = 0;
  std::int64_t largest_number = 0;
  bool has_sanitizers = false;

  bool names_an_overflow() const { return contains_any(complaint, {"integer overflow", "shift"}); }
  /// Whether a number seems to leave its type. A sanitizer sees that in a sum or a product, but not
  /// as a number is read or stored.
  bool overflows() const {
    constexpr std::int64_t root_of_int_max = 46'340;
    return names_an_overflow() || largest_number > (has_sanitizers ? INT32_MAX : root_of_int_max);
  }
};

std::vector<Edit> edits_of(const SyntaxTree& tree, const Clues& clues);

/// The numbers that give an array its length.
std::vector<int> lengths_in(const SyntaxTree& tree);
/// Makes one of them about this many times as large.
Change lengthened(const SyntaxTree& tree, int length, int times);

int line_of(const SyntaxTree& tree, const Change& change);

}  // namespace banrye::fuzz
