#include "fuzz/judge/formats/export.hpp"
#include "cli/problem_flags.hpp"
#include "cli/verbs/command.hpp"
#include "fuzz/search/suite.hpp"

namespace banrye::cli {
namespace {

struct ExportVerb : Verb {
  ExportVerb()
      : Verb("Write the suite as a test set",
             "banrye export 2048 test --format oj --max-cases 100") {
    given.declare_name(flags).is_required = true;
    flags.folder("DIR", folder, "The folder to write");
    flags.text("--format", "F", kind, fuzz::Message(fuzz::join(fuzz::export_formats(), ", ")))
        .is_required = true;
    flags.count("--max-cases", most_cases, "Keep the strongest N, with some of the largest");
    given.declare_inputs(flags);
    given.declare_answers(flags);
    given.declare_helpers(flags);
  }

  int run(Context& context) override {
    context.catch_interrupts();
    const fuzz::ProblemPointer problem = given.open(context);
    const fuzz::Exported done = fuzz::export_suite(*problem, kind, folder, most_cases,
                                                   context.console.progress(), context.stop);
    Words quoted;
    for (const std::string& word : done.command) quoted.push_back(shell_word(word));
    const std::string command = fuzz::join(quoted, " ");
    Report& report = context.report;
    report.json = {{"format", kind},
                   {"folder", folder},
                   {"cases", done.cases},
                   {"unaffordable", done.unaffordable},
                   {"files", done.files},
                   {"command", text_or_null(command)},
                   {"mutants_given_up", done.mutants_given_up},
                   {"plans_given_up", done.plans_given_up}};
    const bool has_reference = problem->has_reference();
    report.tell(tr(
        problem->fast ? fuzz::phrase("Wrote {0} cases to {1}. Both solvers agree on every answer.")
        : has_reference
            ? fuzz::phrase("Wrote {0} cases to {1}, with the reference's answers.")
            : fuzz::phrase("Wrote {0} cases to {1}, with the answers that they came with."),
        done.cases, folder.string()));
    if (done.unaffordable > 0)
      context.note(
          tr(has_reference
                 ? fuzz::phrase("Left out {0} cases that the reference cannot afford.")
                 : fuzz::phrase("Left out {0} cases, since there is no reference to answer them."),
             done.unaffordable));
    for (const std::string& note : done.notes) context.note(note);
    if (!command.empty()) report.add(Commands{{{tr("For the same verdicts, run:"), command}}});
    if (!most_cases || !problem->known_bugs) return nothing_found;
    report.tell(tr("Known bugs that these cases miss: {0}", done.mutants_given_up.size()));
    if (!done.mutants_given_up.empty()) report.tell("  " + fuzz::join(done.mutants_given_up, " "));
    if (done.plans_given_up.empty()) return nothing_found;
    report.tell(
        tr("Plans that a solution could now skip unnoticed: {0}", done.plans_given_up.size()));
    report.tell("  " + fuzz::join(done.plans_given_up, " "));
    return nothing_found;
  }

  ProblemFlags given;
  Path folder;
  std::string kind;
  std::optional<std::uint64_t> most_cases;
};

}  // namespace

VerbPointer make_export() { return std::make_unique<ExportVerb>(); }

}  // namespace banrye::cli
