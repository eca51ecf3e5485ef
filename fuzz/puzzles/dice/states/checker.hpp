#pragma once

#include "fuzz/problem/state_checker.hpp"

namespace banrye::fuzz {

StateChecker state_checker_dice();

}  // namespace banrye::fuzz
