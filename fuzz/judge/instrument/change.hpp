// A change to a source, and the text that it gives, laid out as its author would.
#pragma once

#include "fuzz/judge/languages/syntax_tree.hpp"

namespace banrye::fuzz {

struct Change {
  enum Kind : std::uint8_t { replace, remove, before, after };

  Kind kind = replace;
  int node = 0;      ///< It holds `span`, or else it is the statement that is meant.
  std::string text;  ///< An inserted statement has no indent of its own.
  Span span;         ///< What is replaced.
  /// If it only goes with other changes, as a format does with its variable's type: their nodes.
  std::vector<int> serves;
};

using Changes = std::vector<Change>;

/// A span of a text, and what takes its place.
struct Splice {
  Span span;
  std::string text;
  std::size_t change;  ///< Which one it comes from.
};

/// In the text's order. Nothing if two of them overlap.
std::optional<std::vector<Splice>> splices_of(const SyntaxTree& tree, const Changes& changes);

/// Nothing if two of them overlap.
std::optional<std::string> applied(const SyntaxTree& tree, const Changes& changes);

}  // namespace banrye::fuzz
