#pragma once

#include <memory>

#include "fuzz/puzzle.hpp"

namespace banrye::fuzz {

std::shared_ptr<const Puzzle> make_2048(int moves);
std::shared_ptr<const Puzzle> make_dice();

/// A puzzle's statement, or a file of its Kattis package. They are compiled in.
std::string_view stored_puzzle_file(std::string_view file_name);

/// Carries a reader's result over to a text made from its case.
template <class Case, class Make>
TextOrError as_text(Result<Reading<Case>, InputError> reading, Make make) {
  if (!reading) return reading.error();
  return Reading<std::string>{make(reading->input), std::move(reading->skipped_lines)};
}

}  // namespace banrye::fuzz
