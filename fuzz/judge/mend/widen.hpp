#pragma once

#include "fuzz/judge/build/source.hpp"

namespace banrye::fuzz {

/// A C or C++ text with 64 bits in each integer type, constant and format. It may not compile, and
/// it may mean something else, so it must be tested. A text in another language stays as it is.
std::string with_wide_integers(Language language, const std::string& text);

}  // namespace banrye::fuzz
