#pragma once

#include <span>
#include <string>

#include "banrye/reference/game_2048.hpp"
#include "fuzz/problem/target.hpp"
#include "fuzz/puzzles/2048/checks/unpruned.hpp"
#include "fuzz/puzzles/2048/solvers.hpp"

namespace banrye::fuzz {

/// Each of the four moves, against the reference.
Outcome check_moves(const Board& board, const std::vector<const Solver2048*>& solvers);

/// The right answers for 0, 1, ... moves.
using Answers = std::span<const reference::Best>;

/// A solver's answer and plan for the last of these numbers of moves.
Outcome compare_answer(const Board& board, const Solver2048& solver, Answers expected,
                       const Message& oracle);
/// The same for each number of moves from `fewest` on.
Outcome compare_answers(const Board& board, const std::vector<const Solver2048*>& solvers,
                        Answers expected, int fewest, const Message& oracle);

/// The answer and the plan for 0 to 5 moves, against the reference.
Outcome check_answers(const Board& board, const std::vector<const Solver2048*>& solvers);

/// The same for one number of moves, against an unpruned search. The reference is asked only when
/// the two differ, and says which of them is wrong.
Outcome check_against_reach(const Board& board, const std::vector<const Solver2048*>& solvers,
                            const Reachable& reach, int moves);
/// The unpruned search against the reference.
Outcome check_reach(const Board& board, const Reachable& reach, int moves = contest_moves);

/// For up to 10 moves: from the reference up to 3 x 3, and above that from every distinct board.
std::vector<reference::Best> deep_answers(const Board& board);
/// The answer and the plan for 6 to 10 moves.
Outcome check_deep_answers(const Board& board, const std::vector<const Solver2048*>& solvers);

/// As many moves as the unpruned search can afford, however crowded the board.
inline int deepest_on_kernels(const Board& board) {
  return board.size() <= 20 ? 10 : board.size() <= 32 ? 9 : 8;
}
/// A solver's answer, plan and count of moves at that depth, against that search on its kernels.
Outcome check_deep_on_kernels(const Board& board, const Solver2048& solver);

/// Such as "LUR".
std::string letters_of(const Plan& plan);

/// The plan on which to compare a solver's moves with the reference's: of the two winning lines,
/// one on which the boards differ, if there is one.
Plan telling_plan(const Board& board, const Solver2048& solver, const Solution& actual,
                  const reference::Best& expected);

}  // namespace banrye::fuzz
