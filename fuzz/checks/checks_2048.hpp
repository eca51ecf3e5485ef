#pragma once

#include <string>

#include "banrye/reference/game_2048.hpp"
#include "fuzz/checks/target.hpp"
#include "fuzz/mutants/solvers.hpp"

namespace banrye::fuzz {

/// Each of the four moves, against the reference.
Outcome check_moves(const Board& board, const std::vector<const Solver2048*>& solvers);

/// The answer for 0 to 5 moves against the reference, and the plan replayed on it.
Outcome check_answers(const Board& board, const std::vector<const Solver2048*>& solvers);

/// The same for 6 to 10 moves, against the reference up to 3 x 3 and the unpruned search above.
Outcome check_deep_answers(const Board& board, const std::vector<const Solver2048*>& solvers);

extern const std::array<Target, 3> targets_2048;

/// Such as "LUR".
std::string letters_of(const Plan& plan);

/// The plan on which to compare a solver's moves with the reference's: of the two winning lines,
/// one on which the boards differ, if there is one.
Plan telling_plan(const Board& board, const Solver2048& solver, const Solution& actual,
                  const reference::Best& expected);

}  // namespace banrye::fuzz
