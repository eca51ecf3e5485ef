#pragma once

#include "fuzz/judge/build/source.hpp"

namespace banrye::fuzz {

/// A C or C++ text with 64 bits in each signed type, constant and format. An unsigned type may be
/// meant to wrap, and is left alone. The result may not compile, and may mean something else, so it
/// must be tested. A text in another language stays as it is.
///
/// With `raises_limits`, each constant that may stand for infinity is a thousand times larger too.
std::string with_wide_integers(Language language, const std::string& text,
                               bool raises_limits = false);

}  // namespace banrye::fuzz
