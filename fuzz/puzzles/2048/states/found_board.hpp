// Finds the variable that holds the board, and the statement at which it is whole.
#pragma once

#include <deque>

#include "fuzz/puzzles/2048/states/observations.hpp"

namespace banrye::fuzz {

struct FoundBoard {
  std::deque<Observations> cases;  ///< One for each log.
  Channel chosen{};
  std::set<Channel> settled;  ///< Those that hold only boards between moves.
  /// The chosen channel's impossible boards, with their cases, but for those that follow from one.
  std::vector<std::pair<std::size_t, Observation>> wrong;
  bool builds_on_wrong_boards = false;
};

std::optional<FoundBoard> find_board(std::span<const VariableLog> logs, int moves);

}  // namespace banrye::fuzz
