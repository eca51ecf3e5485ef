// The text form of both puzzles. docs/cases.md lists what the reader takes and what it refuses.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "banrye/core/board.hpp"
#include "banrye/core/dice_case.hpp"
#include "banrye/core/result.hpp"

namespace banrye {

enum class Limits {
  solver,   ///< All that the solvers accept.
  contest,  ///< What the contest promised its solutions.
};

struct InputError {
  std::size_t line = 1;    ///< From 1.
  std::size_t column = 1;  ///< From 1, in characters.
  /// The cause in English, with {0}, {1}, ... for the arguments, so that it can be translated.
  std::string_view pattern;
  std::vector<std::string> arguments;

  std::string cause() const;
  /// "line 2, column 5: " and the cause.
  std::string message() const;
};

/// Any number of lines may be skipped, but a list of them all could outweigh the text fourfold.
inline constexpr std::size_t most_skipped_lines = 100'000;

template <class Case>
struct Reading {
  Case input;
  /// Titles, fences, rules and labelled answers: the first `most_skipped_lines` of them.
  std::vector<std::size_t> skipped_lines;
};

Result<Reading<Board>, InputError> read_board(std::string_view bytes,
                                              Limits limits = Limits::solver);
Result<Reading<DiceCase>, InputError> read_dice(std::string_view bytes,
                                                Limits limits = Limits::solver);

/// The canonical form: single spaces, LF, and a final newline.
std::string to_text(const Board& board);
std::string to_text(const DiceCase& input);

/// The first place where `bytes` departs from `canonical`, the canonical form of the same case.
std::optional<InputError> find_departure(std::string_view bytes, std::string_view canonical);

}  // namespace banrye
