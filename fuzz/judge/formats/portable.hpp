// Copies of a problem's own programs, which build and run on a machine that has no banrye.
#pragma once

#include <deque>
#include "fuzz/judge/formats/reference.hpp"
#include "fuzz/judge/formats/validators.hpp"

namespace banrye::fuzz {

/// As `Packaging::programs`. There is always a validator. The reference may be null.
Files kattis_programs(const ProblemFiles& files, Reference* reference, Validators& validators);

std::vector<CheckerCopy> copies_of(std::deque<Helper>& checkers);

/// With a dash for each byte that Kattis forbids in a name, or that a shell would take apart.
std::string portable_name(std::string_view name);

/// The same files, each under this folder.
Files under(const std::string& folder, const Files& files);

}  // namespace banrye::fuzz
