#pragma once

#include "fuzz/shape/case.hpp"

namespace banrye::fuzz::language {

/// For a case that has a blueprint: one line, such as "N = 200000, A[i] = i + 1". Translated.
std::string describe_pattern(const Case& input);

}  // namespace banrye::fuzz::language
