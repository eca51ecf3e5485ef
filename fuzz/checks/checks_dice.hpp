#pragma once

#include <string>

#include "banrye/reference/dice.hpp"
#include "fuzz/checks/target.hpp"
#include "fuzz/mutants/solvers.hpp"

namespace banrye::fuzz {

/// The cell, heading and faces after each move, and all four rolls from there.
Outcome check_rolls(const DiceCase& input, const SolverDice& solver);

/// Each cell's score.
Outcome check_scores(const DiceCase& input, const SolverDice& solver);

/// The total for K, for each K up to 50 below it, and for K around the cycle's ends.
Outcome check_totals(const DiceCase& input, const SolverDice& solver);

extern const std::array<Target, 3> targets_dice;

std::string_view name_of(Heading heading);

/// The reference's steps, in the form that solvers give theirs.
std::vector<DiceStep> reference_steps(const DiceCase& input);

}  // namespace banrye::fuzz
