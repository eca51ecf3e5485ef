#pragma once

#include <string_view>

#include "fuzz/problem/state_checker.hpp"

namespace banrye::fuzz {

/// From a probe's log, as probe.hpp describes it. The program may have written anything
/// there, so what makes no sense is left out. Points count from 0.
VariableLog read_variable_log(std::string_view lines, int points, int variables, int most_visits);

}  // namespace banrye::fuzz
