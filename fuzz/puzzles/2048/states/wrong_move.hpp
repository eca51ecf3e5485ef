// Puts a move that the rules forbid into words.
#pragma once

#include "fuzz/puzzles/2048/states/observations.hpp"

namespace banrye::fuzz {

struct WrongMove {
  Divergence divergence;
  bool is_clear = false;  ///< Both the board before it and its direction are known.
};

/// `parents` are the boards that `made` may have come from, the likeliest first.
WrongMove describe_move(const std::vector<Rows>& parents, const Rows& made);

/// A line for each row.
State board_state(std::string key, const Rows& rows);

}  // namespace banrye::fuzz
