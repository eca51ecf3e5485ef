#pragma once

#include "fuzz/problem/target.hpp"

namespace banrye::fuzz {

/// Takes raw bytes as a declaration. It must give an error that has a real place, or a shape whose
/// cases, mutations and reductions its own reader takes.
extern const Target shape_target;

}  // namespace banrye::fuzz
