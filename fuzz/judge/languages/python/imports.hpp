#pragma once

#include <set>

#include "fuzz/judge/languages/dependencies.hpp"

namespace banrye::fuzz {

/// The modules that a source imports from beside it, or from a folder that it puts on sys.path. A
/// file never stands in for one of `libraries`, which is asked only if need be.
Dependencies imported_modules(const Source& source, const SearchPath& search_path,
                              const std::function<std::set<std::string>()>& libraries);

}  // namespace banrye::fuzz
