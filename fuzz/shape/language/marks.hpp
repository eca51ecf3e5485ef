// A program stops at the mark that ends a block, so no turn of that block may look like it.
#pragma once

#include "fuzz/shape/language/patterns.hpp"

namespace banrye::fuzz::language {

bool looks_like_mark(const Scope& turn);

/// Changes the turn's first values until it does not. False if no way was found.
bool set_apart_from_mark(const Scope& turn, Random& random);

}  // namespace banrye::fuzz::language
