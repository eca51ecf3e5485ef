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

// Names that differ only in case, or late in a long name, must not share a file.
std::string file_name_for(const std::string& name, std::set<std::string>& taken) {
  constexpr std::size_t longest = 200;
  const std::string stem = name.size() > longest ? "report" : name;
  std::string file = stem + ".html";
  for (int number = 2; !taken.insert(fuzz::lowered(file)).second; ++number)
    file = compose("{}-{}.html", stem, number);
  return file;
}

}  // namespace

Path reports_folder(const Path& table_page) {
  return table_page.empty() ? Path()
                            : table_page.parent_path() / (table_page.stem().string() + "-reports");
}

void write_class_pages(const Context& context, const fuzz::Puzzle& puzzle, const MarkSheet& sheet) {
  const Path folder = reports_folder(context.arguments.html);
  const std::vector<Words> cells = sheet.as_cells();
  std::vector<TableRow> rows{{cells[0]}};
  std::set<std::string> taken;
  for (const MarkRow& row : sheet.rows) {
    const std::string file = file_name_for(row.name, taken);
    write_page(folder / file, {page_of(context, puzzle, row)});
    rows.push_back({cells[rows.size()], folder.filename() / file});
  }
  PageReport page(compose("{}: {}", sheet.puzzle, context.arguments.folder));
  page.table(rows);
  page.paragraphs(sheet.notes());
  write_page(context.arguments.html, {page});
}

}  // namespace banrye::cli
