#include "cli/results/class_pages.hpp"

#include <set>

#include "cli/results/check.hpp"

namespace banrye::cli {
namespace {

void ask_for_a_source(Report& page) {
  Words extensions;
  for (const fuzz::Language* language : fuzz::all_languages())
    extensions.insert(extensions.end(), language->extensions.begin(), language->extensions.end());
  page.add(Heading{tr("What to do next")});
  page.tell(
      tr("Hand in the source file itself, and no archive, document or picture of it. Its name "
         "must end in one of these: {0}",
         fuzz::join(extensions, " ")));
}

Report page_of(const fuzz::Problem& problem, const std::string& typed_problem, const MarkRow& row) {
  const fuzz::Marks& marks = row.marks;
  Report page{format("{}: {}", row.name, verdict_name(row)),
              !row.error && marks.verdict == fuzz::Verdict::pass ? Tone::good : Tone::bad};
  if (!row.error) page.tell(tr("It passed {0} of {1} cases.", marks.passed, marks.total));
  if (!row.error && marks.skipped > 0)
    page.tell(tr("Another {0} are skipped, and are in no score: no answer to them can be compared.",
                 marks.skipped));
  page.tell_all(marks.notes);
  if (!row.error && !marks.verdict) ask_for_a_source(page);
  page.tell(row.error_quotes_checker ? tr("the checker cannot judge this program's output")
                                     : row.error.value_or(""));
  if (marks.verdict == fuzz::Verdict::compile_error)
    page.add(Texts{Texts::streams, {{tr("The compiler says:"), marks.detail}}});
  if (marks.first_failing) page.tell(marks.first_failing->graded.detail);
  add_source(page, row.source);
  if (!marks.first_failing) return page;
  fuzz::Counterexample example = *marks.first_failing;
  fuzz::run_until_interrupted([&] { example.expected = problem.expected(example.input); });
  add_case(page, problem, example);
  add_plays(page, problem, example);
  page.part = Part::next_steps;
  page.add(Heading{tr("What to do next")});
  page.tell(tr("This is the first case that it failed. A smaller one may fail too."));
  // For the student's machine, and not the teacher's.
  const std::string words =
      format("{} {} --html report.html", typed_problem, shell_operand(Path(row.source).filename()));
  const std::string self = tr("en") == "en" ? "banrye" : "banrye --lang " + tr("en");
  Commands steps{{{tr("Find the smallest case:"), format("{} check {}", self, words)}}};
  if (fuzz::language_of(row.source).instrumenter)
    steps.rows.push_back({tr("Find the line:"), format("{} fix {}", self, words)});
  page.add(steps);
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
      file = format("{}-{}.html", stem, number);
    paths.push_back(reports_folder(table_page) / file);
  }
  return paths;
}

void write_class_pages(const Path& table_page, const Path& class_folder,
                       const fuzz::Problem& problem, const std::string& typed_problem,
                       const MarkSheet& sheet) {
  Words names;
  for (const MarkRow& row : sheet.rows) names.push_back(row.name);
  const std::vector<Path> paths = report_paths(table_page, names);
  Table marks{sheet.as_cells(), "", {Path()}};
  for (std::size_t index = 0; index < paths.size(); ++index) {
    render_as_page({page_of(problem, typed_problem, sheet.rows[index])}, paths[index]);
    marks.links.push_back(paths[index].parent_path().filename() / paths[index].filename());
  }
  Report page{format("{}: {}", sheet.problem, class_folder.string())};
  page.add(marks);
  page.tell_all(sheet.notes_on_cases);
  page.tell_all(sheet.notes());
  render_as_page({page}, table_page);
}

}  // namespace banrye::cli
