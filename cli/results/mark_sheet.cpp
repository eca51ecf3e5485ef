#include "cli/results/mark_sheet.hpp"

#include <algorithm>
#include <string_view>
#include "cli/report/junit.hpp"

namespace banrye::cli {
namespace {

std::string verdict_id(const MarkRow& row) {
  return row.error ? "" : row.marks.verdict ? std::string(id_of(*row.marks.verdict)) : "no-source";
}

// Rounded down, so that only a full score shows as 100.
std::string percent(std::size_t passed, std::size_t total) {
  const std::size_t tenths = 1000 * passed / total;
  return format("{}.{}", tenths / 10, tenths % 10);
}

// Excel drops the zeros of 007, makes a date of 3-1, and runs what starts with = + - or @.
std::string csv_text(const std::string& raw) {
  std::string text = escape_controls(raw);
  const std::string lower = fuzz::lowered(fuzz::trimmed(text));
  const auto is_numeric = [](std::string_view part) {
    return part.find_first_not_of("0123456789 .,-+/:%e$()") == part.npos;
  };
  const bool month =
      lower.size() > 3 && is_numeric(lower.substr(3)) &&
      fuzz::contains("jan feb mar apr may jun jul aug sep oct nov dec", lower.substr(0, 3));
  if (lower.find_first_of("=+-@") == 0) {
    text.insert(0, "'");
  } else if ((is_numeric(lower) && lower.find_first_of("0123456789") != lower.npos) || month ||
             lower == "true" || lower == "false") {
    text = format("=\"{}\"", text);
  }
  return text.find_first_of(",\"\n\t;") == text.npos
             ? text
             : format("\"{}\"", fuzz::replaced(text, "\"", "\"\""));
}

Words remarks_on(const MarkRow& row) {
  Words remarks = row.marks.notes;
  if (row.error) remarks.push_back(*row.error);
  return remarks;
}

Json json_of(const MarkRow& row) {
  const fuzz::Marks& marks = row.marks;
  Json json{{"name", row.name},
            {"verdict", row.error ? Json() : Json(verdict_id(row))},
            {"passed", row.error ? Json() : Json(marks.passed)},
            {"total", marks.total},
            {"skipped", marks.skipped},
            {"not_run", marks.not_run},
            {"source", path_or_null(row.source)},
            {"detail", marks.detail},
            {"input", marks.first_failing ? Json(marks.first_failing->input.text()) : Json()},
            {"notes", marks.notes}};
  if (row.error) json["error"] = *row.error;
  return json;
}

}  // namespace

std::string verdict_name(const MarkRow& row) {
  if (row.error) return tr("could not be checked");
  if (!row.marks.verdict) return tr("no source");
  return row.marks.verdict == fuzz::Verdict::pass ? tr("pass")
                                                  : std::string(name_of(*row.marks.verdict));
}

std::vector<Words> MarkSheet::as_cells() const {
  const bool skips = std::any_of(rows.begin(), rows.end(),
                                 [](const MarkRow& row) { return row.marks.skipped > 0; });
  std::vector<Words> lines{{tr("name"), tr("verdict"), tr("passed"), tr("score")}};
  if (skips) lines.back().push_back(tr("skipped"));
  for (const MarkRow& row : rows) {
    const fuzz::Marks& marks = row.marks;
    lines.push_back({row.name, verdict_name(row),
                     row.error ? "" : format("{}/{}", marks.passed, marks.total),
                     row.error ? "" : percent(marks.passed, marks.total) + "%"});
    if (skips) lines.back().push_back(row.error ? "" : std::to_string(marks.skipped));
  }
  return lines;
}

Words MarkSheet::notes() const {
  Words notes;
  for (const MarkRow& row : rows) {
    for (const std::string& remark : remarks_on(row))
      notes.push_back(format("{}: {}", row.name, remark));
  }
  return notes;
}

void MarkSheet::report(Context& context) const {
  // Each row holds a whole case, so they are not all put in one object.
  for (const MarkRow& row : rows) {
    if (context.wants_json) context.json.add_to_list("results", json_of(row));
  }
  if (rows.empty()) context.report.json["results"] = Json::array();
  context.report.add(Table{as_cells(), "llrrr"});
  if (!notes().empty()) context.report.add(Verbatim());
  context.report.tell_all(notes());
}

int MarkSheet::exit_code() const {
  int status = nothing_found;
  for (const MarkRow& row : rows)
    status = std::max<int>(status, row.error                                  ? job_failed
                                   : row.marks.verdict == fuzz::Verdict::pass ? nothing_found
                                                                              : found);
  return status;
}

// Without the byte-order mark, Excel reads it in the system's own encoding.
std::string MarkSheet::as_csv() const {
  std::string csv = "\uFEFFname,verdict,passed,total,percent,notes,skipped\r\n";
  for (const MarkRow& row : rows) {
    const fuzz::Marks& marks = row.marks;
    csv += format("{},{},{},{},{},{},{}\r\n", csv_text(row.name), verdict_id(row),
                  row.error ? "" : std::to_string(marks.passed), marks.total,
                  row.error ? "" : percent(marks.passed, marks.total),
                  csv_text(fuzz::join(remarks_on(row), " ")), marks.skipped);
  }
  return csv;
}

std::string MarkSheet::as_junit() const {
  std::vector<JunitCase> cases;
  for (const MarkRow& row : rows) {
    const fuzz::Marks& marks = row.marks;
    const std::string score = row.error ? "" : format("{}/{}", marks.passed, marks.total);
    JunitCase one{problem, row.name, {{"skipped", std::to_string(marks.skipped)}}};
    if (row.error) {
      one.errors = {*row.error};
    } else if (marks.verdict != fuzz::Verdict::pass) {
      const std::string input =
          marks.first_failing ? "\n" + shown_case(marks.first_failing->input.text(), true) : "";
      one.failures = {{std::string(verdict_id(row)), format("{}: {}", verdict_name(row), score),
                       marks.detail + input}};
    }
    const std::string skipped =
        marks.skipped > 0 ? tr("Skipped cases: {0}", marks.skipped) + "\n" : "";
    one.output = fuzz::trimmed(format("{}\n{}{}", score, skipped, fuzz::join(marks.notes, "\n")));
    cases.push_back(std::move(one));
  }
  return junit_xml(problem, cases);
}

}  // namespace banrye::cli
