// A class's marks, as a table, as JSON, as CSV and as JUnit XML.
#pragma once

#include "cli/context.hpp"
#include "fuzz/judge/grade.hpp"

namespace banrye::cli {

struct MarkRow {
  std::string name;
  std::string source;
  fuzz::Marks marks;
  std::optional<std::string> error;  ///< The trouble was ours, so it has no verdict.
};

std::string verdict_name(const MarkRow& row);
/// Its notes, and its error.
Words remarks_on(const MarkRow& row);
Json json_of(const MarkRow& row);

struct MarkSheet {
  std::string puzzle;
  std::vector<MarkRow> rows;

  /// The headings, and then a row for each.
  std::vector<Words> as_cells() const;
  std::string as_table() const { return table(as_cells(), "llrrr"); }
  /// Each with its submission's name.
  Words notes() const;
  std::string as_csv() const;
  std::string as_junit() const;
};

}  // namespace banrye::cli
