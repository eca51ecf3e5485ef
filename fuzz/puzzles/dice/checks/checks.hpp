#pragma once

#include <string>

#include "banrye/reference/dice.hpp"
#include "fuzz/problem/target.hpp"
#include "fuzz/puzzles/dice/solvers.hpp"

namespace banrye::fuzz {

/// The cell, heading and faces after each move, and all four rolls from there. Also single moves
/// from other places on the map.
Outcome check_rolls(const DiceCase& input, const SolverDice& solver);

/// Each cell's score.
Outcome check_scores(const DiceCase& input, const SolverDice& solver);

/// The total for K and for some smaller K, and the moves played and skipped.
Outcome check_totals(const DiceCase& input, const SolverDice& solver);

std::string_view name_of(Heading heading);

/// The reference's steps, in the form that solvers give theirs.
std::vector<DiceStep> reference_steps(const DiceCase& input);

}  // namespace banrye::fuzz
