// Finds a layout of lines that all the samples have.
#pragma once

#include "fuzz/shape/inferred/counts.hpp"

namespace banrye::fuzz::inferred {

/// The single values are numbered as they come, and a length or a number of turns names one.
struct Part {
  enum Kind : std::uint8_t { line, repeat, end };
  /// How much follows a line's singles, or how many turns a repeat has.
  enum Extent : std::uint8_t {
    nothing,
    counted,  ///< The single numbered `count`, and `plus` more.
    fixed,    ///< `plus`.
    by_turn,  ///< One more than the number of the turn.
    open,     ///< To the end of the line, or of the input.
    to_mark,  ///< Up to the last line, which ends the input.
    text,     ///< The rest of the line, with its spaces.
    keyed,    ///< As many tokens as the line's one single calls for.
  };

  Kind kind = line;
  int singles = 0;  ///< At the start of a line.
  Extent extent = nothing;
  int count = -1;
  std::int64_t plus = 0;
};

using Layout = std::vector<Part>;

/// A line of a sample, with the part that it fits and the singles' values at that point.
struct FittedLine {
  std::size_t part;
  const std::vector<std::string>* tokens;
  std::vector<std::optional<std::int64_t>> singles;
};

/// The simplest that it finds. No sample may be empty, or have an empty line.
std::optional<Layout> find_layout(const std::vector<Lines>& samples);

std::vector<FittedLine> fit(const Layout& layout, const Lines& sample);

/// The singles that can be named after the first `parts` parts: those of no block that has ended.
std::vector<int> singles_in_sight(const Layout& layout, std::size_t parts);

}  // namespace banrye::fuzz::inferred
