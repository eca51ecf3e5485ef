// Each puzzle's targets. The one that compares final answers comes first.
#pragma once

#include <array>

#include "fuzz/checks/target.hpp"

namespace banrye::fuzz {

extern const std::array<Target, 4> targets_2048;
extern const std::array<Target, 3> targets_dice;

}  // namespace banrye::fuzz
