#include "cli/judge_flags.hpp"
#include "cli/output_files.hpp"
#include "cli/results/class_pages.hpp"
#include "cli/verbs/command.hpp"

namespace banrye::cli {
namespace {

struct GradeVerb : Verb {
  GradeVerb()
      : Verb("Mark each submission of a class on the same suite",
             "banrye grade dice submissions --csv marks.csv --junit marks.xml") {
    given.problem.declare_name(flags).is_required = true;
    flags.folder("FOLDER", folder, "Each file or folder in it is one submission");
    given.problem.declare_variants(flags);
    flags.output("--csv", csv, "Also write the table for a spreadsheet");
    flags.output("--junit", junit, "Also write it as JUnit XML");
    flags.output("--html", html, "Also write it as a page, linked to a report for each");
    flags.count("--cases", given.options.cases, "Use only the first N cases");
    flags.toggle("--all", runs_all,
                 "Give a program that never ends the whole time limit on every case");
    given.declare(flags);
    given.options.sanitize = false;  // A judge sees only the output.
  }

  int run(Context& context) override {
    context.catch_interrupts();
    const fuzz::ProblemPointer problem = given.problem.open(context);
    const fuzz::Isolation isolation(given.problem.sandboxed,
                                    kept_from_students(context, problem->provenance));
    require_nothing_given_away(problem->provenance, isolation.hidden());
    const std::vector<fuzz::Entry> entries = fuzz::entries_in(folder, isolation.hidden());
    Words names;
    for (const fuzz::Entry& entry : entries) names.push_back(composed(entry.name));
    if (!html.empty()) {
      for (const Path& page : report_paths(html, names)) require_safe_output("--html", page);
    }
    if (!isolation.confines() && given.problem.sandboxed)
      throw JobError(tr(
          "nothing can confine the submissions here ({0}), so each could read the others and the "
          "reference; --no-sandbox grades them all the same",
          isolation.error()));
    const fuzz::Judge judge = given.judge(context, *problem, isolation, context.stop);
    fuzz::Grader grader(judge, runs_all, context.console.progress());
    for (const std::string& note : grader.notes()) context.note(note);
    if (!isolation.confines()) context.note(isolation.absence());
    MarkSheet sheet{.problem = problem->about.name, .notes_on_cases = grader.notes()};
    const std::optional<std::string> why_stopped = mark_each(context, grader, entries, sheet);
    const int status = sheet.exit_code();
    context.report.json["complete"] = !why_stopped;
    sheet.report(context);
    // An earlier run's files are worth more than empty ones. Otherwise they list those that were
    // not reached too, so that they do not pass for the whole class.
    if (!sheet.rows.empty()) {
      while (sheet.rows.size() < names.size())
        sheet.rows.push_back({.name = names[sheet.rows.size()],
                              .marks = grader.blank_marks(),
                              .error = tr("Grading stopped before this submission.")});
      if (!csv.empty()) fuzz::write_over(csv, sheet.as_csv());
      if (!junit.empty()) fuzz::write_over(junit, sheet.as_junit());
      if (!html.empty())
        write_class_pages(html, folder, *problem, given.problem.typed(*problem), sheet);
    }
    if (why_stopped) throw JobError(*why_stopped);
    return status;
  }

  // It says why it stopped early, if it did.
  static std::optional<std::string> mark_each(Context& context, fuzz::Grader& grader,
                                              const std::vector<fuzz::Entry>& entries,
                                              MarkSheet& sheet) {
    for (const fuzz::Entry& entry : entries) {
      MarkRow row{composed(entry.name), entry.submission.source, grader.blank_marks()};
      const auto progress = [&, inner = context.console.progress()](const std::string& text) {
        inner(format("{}/{} {}: {}", sheet.rows.size() + 1, entries.size(), row.name, text));
      };
      try {
        row.marks = grader.mark(entry, progress);
      } catch (const fuzz::HelperFault& fault) {
        sheet.rows.clear();  // Their marks rest on the same faulty program.
        return fault.what();
      } catch (const std::exception& error) {
        row.error = error.what();  // Such as a missing compiler, which others may not need.
        row.error_quotes_checker = dynamic_cast<const fuzz::UnjudgedOutput*>(&error) != nullptr;
      }
      if (context.stop.stop_requested())
        return tr("interrupted after {0} of {1} submissions", sheet.rows.size(), entries.size());
      sheet.rows.push_back(std::move(row));
    }
    return {};
  }

  // A sandbox shows /usr and the toolchains, and any of these may lie there. banrye itself knows
  // the answers to its own puzzles.
  std::vector<Path> kept_from_students(const Context& context,
                                       const fuzz::Provenance& problem) const {
    std::vector<Path> paths = given.options.tests;
    paths.insert(paths.end(), {folder, problem.folder, context.out(), csv, junit, html,
                               reports_folder(html), fuzz::data_folder(),
                               fuzz::helper_program("warden").parent_path(), "/proc/self/exe"});
    const Path class_folder = weakly_canonical(absolute(folder));
    const Path problem_folder = problem.folder.empty() ? Path() : canonical(problem.folder);
    paths.insert(paths.end(), problem.spoilers.begin(), problem.spoilers.end());
    for (const Path& file : fuzz::sources_of(problem.programs, given.problem.includes)) {
      // A student's own work may serve as the reference. It is hidden with the rest of the class.
      const bool was_handed_in =
          fuzz::is_within(file, class_folder) &&
          !(fuzz::is_within(file, problem_folder) && fuzz::is_within(problem_folder, class_folder));
      if (!was_handed_in) paths.push_back(file);
    }
    return paths;
  }

  // The problem's folder may be shown for the sake of its data, since its secrets are hidden
  // singly.
  void require_nothing_given_away(const fuzz::Provenance& problem,
                                  const std::vector<Path>& hidden) const {
    for (const Path& path : given.options.readable) {
      const Path real = canonical(path);
      std::error_code no_folder;
      const bool is_the_problem =
          equivalent(real, problem.folder, no_folder) && !equivalent(real, folder, no_folder);
      const bool is_in_a_spoiler =
          is_directory(real) && std::ranges::any_of(problem.spoilers, [&](const Path& spoiler) {
            return fuzz::is_within(real, weakly_canonical(absolute(spoiler)));
          });
      if (is_in_a_spoiler ||
          (!is_the_problem && std::count(hidden.begin(), hidden.end(), real) > 0))
        throw JobError(tr(
            "--allow-read {0} would show every student the answers or the others' work; name only "
            "the files that they need",
            path.string()));
    }
  }

  JudgeFlags given;
  Path folder;
  Path csv;
  Path junit;
  Path html;
  bool runs_all = false;
};

}  // namespace

VerbPointer make_grade() { return std::make_unique<GradeVerb>(); }

}  // namespace banrye::cli
