// The puzzles that come with banrye: those that are compiled in, and those that are folders.
#pragma once

#include "cli/report/report.hpp"
#include "fuzz/judge/formats/folder_problem.hpp"
#include "fuzz/puzzles/list.hpp"

namespace banrye::cli {

/// The compiled targets, and one for each folder.
const std::vector<const fuzz::Target*>& all_targets();

std::vector<fuzz::ProblemPointer> built_in_puzzles(const fuzz::ProblemOptions& options);

using Puzzle = std::variant<fuzz::ProblemPointer, fuzz::ProblemFiles>;

/// A compiled puzzle's name or number, or else a problem folder, or else a built-in folder's name
/// or number. An unknown name is a JobError that lists the known ones.
Puzzle find_puzzle(const std::string& name);

/// Such a file stands for its folder.
bool is_a_problems_file(const Path& path);

}  // namespace banrye::cli
