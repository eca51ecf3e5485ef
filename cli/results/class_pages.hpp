// A class's table as a page, and a page for each submission.
#pragma once

#include <string>
#include <vector>

#include "cli/results/mark_sheet.hpp"

namespace banrye::cli {

/// Where the submissions' pages go: marks-reports for marks.html. Empty if there is no table.
Path reports_folder(const Path& table_page);
/// In it, the report of each submission of a class.
std::vector<Path> report_paths(const Path& table_page, const Words& names);

/// No submission's page tells of another, so each can be handed to its author.
void write_class_pages(const Path& table_page, const Path& class_folder,
                       const fuzz::Problem& problem, const std::string& typed_problem,
                       const MarkSheet& sheet);

}  // namespace banrye::cli
