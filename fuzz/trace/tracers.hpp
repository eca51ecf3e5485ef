#pragma once

#include "fuzz/puzzle.hpp"

namespace banrye::fuzz {

/// Without `play`, it shows a winning line; with a mutant, the line on which the two part.
Trace trace_board(const Board& board, int moves, const std::optional<std::string>& play,
                  const Mutant* mutant);
Trace trace_dice(const DiceCase& input, const Mutant* mutant);

/// The reference's answer, or Trouble if that would take too long.
Tile reference_answer(const Board& board, int moves);
Total reference_answer(const DiceCase& input);

}  // namespace banrye::fuzz
