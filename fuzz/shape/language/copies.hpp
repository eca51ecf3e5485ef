#pragma once

#include "fuzz/shape/language/satisfy.hpp"

namespace banrye::fuzz::language {

/// As `arrange`, for `among` and `rearranged`. The copy keeps those of its values that it may.
bool copy_values(const Rule& rule, const Scope& scope, Approach approach, Random& random);

}  // namespace banrye::fuzz::language
