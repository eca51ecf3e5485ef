#pragma once

#include "fuzz/problem/state_checker.hpp"

namespace banrye::fuzz {

/// Nothing if the game is so long that a program's log could not hold it.
std::optional<StateChecker> state_checker_2048(int moves);

}  // namespace banrye::fuzz
