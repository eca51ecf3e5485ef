#pragma once

#include "fuzz/problem/problem.hpp"
#include "fuzz/support/files.hpp"

namespace banrye::fuzz {

/// The cases in these files and folders, as people keep them. The problem's oracle adopts their
/// answers. A bad file, a skipped line and an answer that a built-in solver overrules each get a
/// note. A place with no good file is a JobError. The sources are as for `case_files_in`.
std::vector<Case> read_own_cases(const Problem& problem, const std::vector<Path>& places,
                                 std::vector<std::string>& notes,
                                 const std::vector<Path>& sources = {});

}  // namespace banrye::fuzz
