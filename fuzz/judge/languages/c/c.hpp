// What C and C++ share.
#pragma once

#include "fuzz/judge/languages/language.hpp"

namespace banrye::fuzz {

/// The record of C, from which that of C++ differs little.
Language c_family();

Tool find_c_compiler(const Language& language);

/// Headers, each with the source file of the same stem, and all that the `linked` files name too.
Dependencies included_files(const Source& source, const SearchPath& search_path,
                            const std::vector<std::string>& linked);

Built build_c_family(const Source& source, const BuildOptions& options);

std::vector<WatchedVariable> watch_c_variable(const SyntaxTree& tree, int variable,
                                              Logging logging);

/// As `Instrumenter::widen`. An unsigned type may be meant to wrap, and is left alone.
std::string with_wide_integers(const Language& language, const std::string& text,
                               bool raises_limits);

}  // namespace banrye::fuzz
