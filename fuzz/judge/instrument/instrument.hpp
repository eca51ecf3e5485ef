// Writes a source again with calls to its probe: a count at each point, the variables at each
// statement if they are logged, and any number of edits, each behind a switch. With the switches,
// one build serves thousands of edits. Mutation testing calls that a mutant schema.
#pragma once

#include <set>
#include <span>

#include "fuzz/judge/instrument/change.hpp"

namespace banrye::fuzz {

/// The probe's words are its settings, then a count for each point, and then the switches.
inline constexpr int first_count_word = 5;

struct Switch {
  int word;
  int position;
};

/// The keys of pieces that do not compile. An edit has the same key in any text that keeps its
/// line.
using Refusals = std::set<std::string>;

/// Lines of the instrumented text that hold something which may fail to compile.
struct Piece {
  int first_line;
  int last_line;
  std::vector<std::string> keys;  ///< To leave it out by.
  int depth;                      ///< 0 for one edit or variable, 1 for a site, 2 for a function.
};

struct Instrumented {
  std::string text;
  std::vector<int> points;
  std::vector<std::string> variables;         ///< The names of those that are watched.
  std::vector<std::vector<Switch>> switches;  ///< For each edit; none if it is left out.
  int words = first_count_word;
  std::vector<Piece> pieces;
};

Instrumented instrument(const SyntaxTree& tree, std::span<const Changes> edits, Logging logging,
                        const Refusals& left_out = {});

}  // namespace banrye::fuzz
