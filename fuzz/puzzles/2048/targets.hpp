#pragma once

#include <array>
#include "fuzz/problem/target.hpp"

namespace banrye::fuzz {

/// The one that compares final answers comes first.
extern const std::array<Target, 4> targets_2048;

}  // namespace banrye::fuzz
