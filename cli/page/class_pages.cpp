#include "cli/page/class_pages.hpp"

#include <set>

#include "cli/page/check_page.hpp"
#include "fuzz/judge/inside/parse.hpp"

namespace banrye::cli {
namespace {

PageReport page_of(const Context& context, const fuzz::Puzzle& puzzle, const MarkRow& row) {
  const fuzz::Marks& marks = row.marks;
  PageReport page(compose("{}: {}", row.name, verdict_name(row)),
                  !row.error && marks.verdict == fuzz::Verdict::pass ? Tone::good : Tone::bad);
  if (!row.error) page.paragraph(tr("It passed {0} of {1} cases.", marks.passed, marks.total));
  if (!row.error && marks.skipped > 0) page.paragraph(tr("Skipped cases: {0}", marks.skipped));
  page.paragraphs(marks.notes);
  // The rest may quote the checker, which is the teacher's.
  if (row.error) page.paragraph(row.error->substr(0, row.error->find(":\n")));
  if (marks.verdict == fuzz::Verdict::compile_error)
    page.texts({{tr("The compiler says:"), marks.detail}});
  if (!marks.first_failing) {
    add_source(page, row.source);
    return page;
  }
  const fuzz::Counterexample example{*marks.first_failing, puzzle.expected(*marks.first_failing),
                                     marks.graded};
  page.paragraph(marks.graded.detail);
  add_case(page, puzzle, example);
  add_source(page, row.source);
  add_plays(page, puzzle, example);
  page.heading(tr("What to do next"));
  page.paragraph(tr("This is the first case that it failed. A smaller one may fail too."));
  // For the student's machine, and not the teacher's.
  const std::string words = compose("{} {} --html report.html", context.typed_puzzle(puzzle),
                                    shell_word(Path(row.source).filename()));
  std::vector<Words> steps{{tr("Find the smallest case:"), "banrye check " + words}};
  if (fuzz::is_parsed(fuzz::language_of(row.source).value_or(fuzz::Language::other)))
    steps.push_back({tr("Find the line:"), "banrye fix " + words});
  page.commands(steps);
  return page;
}

}  // namespace

Path reports_folder(const Path& table_page) {
  return table_page.empty() ? Path()
                            : table_page.parent_path() / (table_page.stem().string() + "-reports");
}

// Names that differ only in case, or late in a long name, must not share a file.
std::vector<Path> report_paths(const Path& table_page, const Words& names) {
  constexpr std::size_t longest = 200;
  std::set<std::string> taken;
  std::vector<Path> paths;
  for (const std::string& name : names) {
    const std::string stem = name.size() > longest ? "report" : name;
    std::string file = stem + ".html";
    for (int number = 2; !taken.insert(fuzz::lowered(file)).second; ++number)
      file = compose("{}-{}.html", stem, number);
    paths.push_back(reports_folder(table_page) / file);
  }
  return paths;
}

void write_class_pages(const Context& context, const fuzz::Puzzle& puzzle, const MarkSheet& sheet) {
  Words names;
  for (const MarkRow& row : sheet.rows) names.push_back(row.name);
  const std::vector<Path> paths = report_paths(context.arguments.html, names);
  const std::vector<Words> cells = sheet.as_cells();
  std::vector<TableRow> rows{{cells[0]}};
  for (std::size_t index = 0; index < paths.size(); ++index) {
    const Path& path = paths[index];
    write_page(path, {page_of(context, puzzle, sheet.rows[index])});
    rows.push_back({cells[index + 1], path.parent_path().filename() / path.filename()});
  }
  PageReport page(compose("{}: {}", sheet.puzzle, context.arguments.folder));
  page.table(rows);
  page.paragraphs(sheet.notes());
  write_page(context.arguments.html, {page});
}

}  // namespace banrye::cli
