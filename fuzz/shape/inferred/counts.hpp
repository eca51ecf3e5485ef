// Guesses, for a case with no declared shape, which numbers count what.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace banrye::fuzz::inferred {

/// Lines, split at each space, so that joining them gives the same text.
using Lines = std::vector<std::vector<std::string>>;

Lines split_lines(std::string_view text);
std::string joined(const Lines& lines);

struct Place {
  std::size_t line;
  std::size_t token;
};

/// A run of things that a number may count.
struct Run {
  enum Kind : std::uint8_t { of_lines, of_tokens, of_letters };

  Kind kind;
  Place start;
  std::size_t length;
  std::size_t lines = 1;  ///< That each hold such a run of tokens or letters.
};

/// One guess at all that a number counts.
using Guess = std::vector<Run>;

/// The value of a token that is a whole number in its usual spelling.
std::optional<std::int64_t> number_at(const Lines& lines, Place place);

/// The numbers that stand where counts usually do, in order.
std::vector<Place> likely_counts(const Lines& lines);

/// The likeliest first. The last counts nothing in sight, as the number of a graph's vertices does.
std::vector<Guess> guesses_for(const Lines& lines, Place count);

/// Takes things `first` to `first + length - 1` out of each run, and lowers the count. With
/// `renumber`, later numbers that may be indices of those things are fixed. The guess follows.
void drop_counted(Lines& lines, Place count, Guess& guess, std::size_t first, std::size_t length,
                  bool renumber);

}  // namespace banrye::fuzz::inferred
