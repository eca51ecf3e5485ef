// The fast solver for 2048. Every function here may be called from several threads at once.
#pragma once

#include <cstdint>

#include "banrye/core/board.hpp"
#include "banrye/core/isa.hpp"

namespace banrye {

/// The board after one move.
Board slide(const Board& board, Direction direction, Isa isa = best_isa());

struct Solution {
  Tile tile = 0;            ///< The largest tile within reach; 0 on an empty board.
  Plan plan;                ///< A shortest list of moves that makes it.
  std::uint64_t nodes = 0;  ///< Moves that the search played: its cost, free of any clock.
};

/// Throws std::invalid_argument unless 0 <= moves <= max_moves.
Solution solve(const Board& board, int moves = contest_moves, Isa isa = best_isa());

}  // namespace banrye
