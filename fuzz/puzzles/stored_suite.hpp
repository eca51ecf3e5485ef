#pragma once

#include <cstddef>

namespace banrye::fuzz {

/// Each of the stored suites reaches every limit of its contest within so many cases.
inline constexpr std::size_t essential_cases = 16;

}  // namespace banrye::fuzz
