// The rules of 2048, written to be read. Never optimise this: it is what the rest is judged by.
#pragma once

#include <vector>

#include "banrye/core/board.hpp"

namespace banrye::reference {

using Line = std::vector<Tile>;
using Rows = std::vector<Line>;

Rows rows_of(const Board& board);
Tile largest_tile(const Rows& rows);

/// A line after its tiles have slid toward its front.
Line slide_line(const Line& line);

/// The board after one move.
Rows play(const Rows& rows, Direction direction);

/// The board after each of these moves.
std::vector<Rows> steps(const Board& board, const Plan& plan);

struct Best {
  Tile tile = 0;
  Plan plan;  ///< A shortest list of moves that makes the tile.
};

/// The best that can be done in at most 0, 1, ..., `moves` moves. It holds up to 4^moves boards.
std::vector<Best> best_by_moves(const Board& board, int moves = contest_moves);

}  // namespace banrye::reference
