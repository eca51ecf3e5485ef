#pragma once

#include "banrye/core/board.hpp"
#include "fuzz/problem/problem.hpp"

namespace banrye::fuzz {

/// Without `play`, it shows a winning line; with a mutant, the line on which the two part.
Trace trace_board(const Board& board, int moves, const std::optional<std::string>& play,
                  const Mutant* mutant);

/// The reference's answer, or JobError if that would take too long.
Tile reference_answer(const Board& board, int moves);

}  // namespace banrye::fuzz
