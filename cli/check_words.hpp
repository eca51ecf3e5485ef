// The sentences on a check that the terminal and the page share.
#pragma once

#include "cli/checked.hpp"

namespace banrye::cli {

std::string verdict_of(const Checked& checked);
/// The name and the verdict.
std::string heading_of(const Checked& checked);
Tone tone_of(const Checked& checked);

/// What a pass has shown, and what it has not.
Words pass_lines(const Checked& checked);

std::vector<const fuzz::Mutant*> causes_of(const fuzz::CheckReport& report);
/// `indent` goes before each line under the heading.
Words cause_lines(const fuzz::Counterexample& example, std::string_view indent);

/// Empty if it printed no more than its answer.
std::string stdout_beyond_answer(const fuzz::Puzzle& puzzle, const fuzz::Graded& graded);
std::string stderr_worth_reading(const fuzz::Graded& graded);

/// The command that goes on shrinking. Empty if there is no need.
std::string going_on(const Checked& checked);
/// For a check with a counterexample: labels, each with its path or its command.
std::vector<Words> next_steps(const Context& context, const fuzz::Puzzle& puzzle,
                              const Checked& checked);

}  // namespace banrye::cli
