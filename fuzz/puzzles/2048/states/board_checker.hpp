#pragma once

#include "fuzz/problem/state_checker.hpp"

namespace banrye::fuzz {

/// Finds the variable that holds the board, and then the first step that the rules forbid. The
/// first log is the counterexample's, if that is small enough to be watched.
Discovery check_boards(const Case& input, std::span<const VariableLog> logs,
                       const StateChecker::Answers& program, int moves);

}  // namespace banrye::fuzz
