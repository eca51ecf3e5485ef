#pragma once

#include "banrye/core/dice_case.hpp"
#include "fuzz/problem/problem.hpp"

namespace banrye::fuzz {

Trace trace_dice(const DiceCase& input, const Mutant* mutant);

/// The reference's answer, or JobError if that would take too long.
Total reference_answer(const DiceCase& input);

}  // namespace banrye::fuzz
