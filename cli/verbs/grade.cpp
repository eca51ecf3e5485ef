// grade.

#include <span>

#include "cli/output_files.hpp"
#include "cli/page/class_pages.hpp"

namespace banrye::cli {
namespace {

// A sandbox shows /usr and the toolchains, and any of these may lie there. banrye itself knows the
// answers to its own puzzles.
std::vector<Path> kept_from_students(const Context& context, const fuzz::Puzzle& puzzle) {
  const Arguments& arguments = context.arguments;
  std::vector<Path> paths{arguments.folder,
                          puzzle.extras.folder,
                          context.out(),
                          arguments.csv,
                          arguments.junit,
                          arguments.html,
                          reports_folder(arguments.html),
                          fuzz::data_folder(),
                          fuzz::helper_program("warden").parent_path(),
                          "/proc/self/exe"};
  paths.insert(paths.end(), arguments.check.tests.begin(), arguments.check.tests.end());
  const Path class_folder = weakly_canonical(absolute(Path(arguments.folder)));
  const Path problem =
      puzzle.extras.folder.empty() ? Path() : canonical(Path(puzzle.extras.folder));
  if (!problem.empty()) paths.push_back(problem / "samples");
  for (const Path& file : fuzz::sources_of(puzzle.extras.programs, arguments.check.includes)) {
    // A student's own work may serve as the reference. It is hidden with the rest of the class.
    const bool was_handed_in =
        fuzz::is_within(file, class_folder) &&
        !(fuzz::is_within(file, problem) && fuzz::is_within(problem, class_folder));
    if (!was_handed_in) paths.push_back(file);
  }
  return paths;
}

// The problem's folder may be shown for the sake of its data, since its secrets are hidden singly.
void require_nothing_given_away(const Arguments& arguments, const fuzz::Puzzle& puzzle,
                                const std::vector<Path>& hidden) {
  for (const Path& path : arguments.check.readable) {
    const Path real = canonical(path);
    std::error_code no_folder;
    const bool is_the_problem = equivalent(real, puzzle.extras.folder, no_folder) &&
                                !equivalent(real, arguments.folder, no_folder);
    if (!is_the_problem && std::count(hidden.begin(), hidden.end(), real) > 0)
      throw Trouble(
          tr("--allow-read {0} would show every student the answers or the others' work; name only "
             "the files that they need",
             path.string()));
  }
}

// The files list those that were not reached too, so that they do not pass for the whole class.
void put_out(Context& context, const fuzz::Puzzle& puzzle, MarkSheet sheet,
             std::span<const fuzz::Entry> entries, const fuzz::Marks& blank) {
  const Arguments& arguments = context.arguments;
  // Each row holds a whole case, so they are not all put in one object.
  for (const MarkRow& row : sheet.rows) {
    if (arguments.json) context.console.add_to_json_list("results", json_text(json_of(row)));
  }
  if (sheet.rows.empty()) context.json["results"] = Json::array();
  context.console.say(sheet.as_table());
  if (const Words notes = sheet.notes(); !notes.empty())
    context.console.tell("\n" + fuzz::join(notes, "\n"));
  if (sheet.rows.empty()) return;  // An earlier run's files are worth more than empty ones.
  for (const fuzz::Entry& entry : entries.subspan(sheet.rows.size()))
    sheet.rows.push_back({.name = composed(entry.name),
                          .marks = blank,
                          .error = tr("Grading stopped before this submission.")});
  if (!arguments.csv.empty()) fuzz::write_over(arguments.csv, sheet.as_csv());
  if (!arguments.junit.empty()) fuzz::write_over(arguments.junit, sheet.as_junit());
  if (!arguments.html.empty()) write_class_pages(context, puzzle, sheet);
}

}  // namespace

int run_grade(Context& context) {
  const Arguments& arguments = context.arguments;
  const fuzz::PuzzlePointer puzzle = context.puzzle();
  const fuzz::Isolation isolation(!arguments.no_sandbox, kept_from_students(context, *puzzle));
  require_nothing_given_away(arguments, *puzzle, isolation.hidden());
  const std::vector<fuzz::Entry> entries = fuzz::entries_in(arguments.folder, isolation.hidden());
  if (!arguments.html.empty()) {
    Words names;
    for (const fuzz::Entry& entry : entries) names.push_back(composed(entry.name));
    for (const Path& page : report_paths(arguments.html, names))
      require_safe_output("--html", page);
  }
  if (!isolation.confines() && !arguments.no_sandbox)
    throw Trouble(
        tr("nothing can confine the submissions here ({0}), so each could read the others and the "
           "reference; --no-sandbox grades them all the same",
           isolation.hindrance()));
  fuzz::Grader grader(*puzzle, isolation, context.check_options(), arguments.all,
                      context.console.progress());
  for (const std::string& note : grader.notes()) context.console.note(note);
  if (!isolation.confines()) context.console.note(isolation.absence());

  MarkSheet sheet{puzzle->about.name};
  std::optional<std::string> stop;
  int status = nothing_found;
  for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
    MarkRow row{composed(entry->name), entry->submission.source, grader.blank_marks()};
    const auto progress = [&, inner = context.console.progress()](const std::string& text) {
      inner(compose("{}/{} {}: {}", sheet.rows.size() + 1, entries.size(), row.name, text));
    };
    try {
      row.marks = grader.mark(*entry, progress);
    } catch (const fuzz::HelperFault& fault) {
      stop = fault.what();
      sheet.rows.clear();  // Their marks rest on the same faulty program.
    } catch (const std::exception& error) {
      row.error = error.what();  // Such as a missing compiler, which others may not need.
    }
    if (fuzz::interrupted())
      stop = tr("interrupted after {0} of {1} submissions", sheet.rows.size(), entries.size());
    if (stop) break;
    status = std::max<int>(status, row.error                                  ? trouble
                                   : row.marks.verdict == fuzz::Verdict::pass ? nothing_found
                                                                              : found);
    sheet.rows.push_back(std::move(row));
  }
  context.json["complete"] = !stop;
  put_out(context, *puzzle, std::move(sheet), entries, grader.blank_marks());
  if (stop) throw Trouble(*stop);
  return status;
}

}  // namespace banrye::cli
