// A class's marks, as a table, as JSON, as CSV and as JUnit XML.
#pragma once

#include "cli/verb.hpp"
#include "fuzz/judge/grade.hpp"

namespace banrye::cli {

struct MarkRow {
  std::string name;
  std::string source;
  fuzz::Marks marks;
  std::optional<std::string> error;   ///< The fault was ours, so it has no verdict.
  bool error_quotes_checker = false;  ///< That is the teacher's, and no student may see it.
};

std::string verdict_name(const MarkRow& row);
struct MarkSheet {
  std::string problem;
  std::vector<MarkRow> rows;
  Words notes_on_cases;  ///< Such as why some are skipped.

  /// The headings, and then a row for each.
  std::vector<Words> as_cells() const;
  void report(Context& context) const;
  int exit_code() const;
  /// Each with its submission's name.
  Words notes() const;
  std::string as_csv() const;
  std::string as_junit() const;
};

}  // namespace banrye::cli
