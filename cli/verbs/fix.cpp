#include "cli/results/fix.hpp"
#include "cli/verbs/command.hpp"

namespace banrye::cli {
namespace {

struct FixVerb : Verb {
  FixVerb()
      : Verb("Find where a solution goes wrong, and an edit that fixes it",
             "banrye fix 2048 main.cpp --patch main.diff\nbanrye fix dice main.py --hint") {
    given.declare(flags, fuzz::Message(fuzz::language_names(true)),
                  "Search for an edit for about S seconds");
    flags.toggle("--hint", only_hints, "Give the place, and no edit");
    flags.output("--patch", patch, "Save the edit as a diff");
    flags.html(given.html);
  }

  int run(Context& context) override {
    given.settle(*this);
    context.catch_interrupts();
    const fuzz::ProblemPointer problem = given.problem.open(context);
    if (given.sources.size() != 1) throw JobError(tr("fix takes one source file"));
    if (only_hints && !patch.empty())
      throw JobError(tr("--hint gives no edit, so there is none for --patch to save"));
    const std::optional<double> seconds = std::exchange(given.check.seconds, std::nullopt);
    given.check.patience = 0.3;  // A small case serves the search as well as the smallest.
    const fuzz::Isolation isolation(given.problem.sandboxed);
    const fuzz::Judge judge = given.judge(context, *problem, isolation, context.stop);
    // An edit that only deleted the line that crashes would pass.
    if (!problem->has_reference())
      throw JobError(
          tr("fix needs a reference, to tell a right edit from a wrong one; give one with "
             "--reference, or use check"));
    const fuzz::Submission submission{given.sources[0]};
    Checked checked{context,
                    given,
                    *problem,
                    submission,
                    fuzz::check(judge, submission, given.check, context.console.progress()),
                    false};
    // A known bug comes with its cure.
    if (only_hints && checked.result.counterexample) checked.result.counterexample->diagnosis = {};
    Report page = checked.report();
    context.report.append(page);
    context.report.json = page.json;
    context.flush();

    fuzz::FixReport fixed = fuzz::fix(judge, submission, given.check, checked.result, seconds,
                                      context.console.progress());
    const bool can_be_fixed = !fixed.fixes.empty();
    if (only_hints) fixed.fixes.clear();
    if (only_hints) fixed.partial.reset();
    given.check.seconds = seconds;
    Report report;
    if (fixed.states) add_states(report, *fixed.states, checked.result.shown_case()->input);
    add_edit(report, fixed, checked, can_be_fixed);
    add_fix_keys(context.report.json, fixed);
    context.report.append(report);
    std::vector<Words> steps;
    if (!patch.empty() && !fixed.fixes.empty()) {
      fuzz::write_over(patch, fixed.fixes[0].patch.bytes);
      steps.push_back(
          {tr("Apply it:"),
           format("patch --binary {} {}", shell_operand(submission.source), shell_operand(patch))});
      context.report.add(Verbatim());
      context.report.add(Commands{steps});
    }
    if (given.html.empty()) return checked.exit_code();
    page.append(report);
    checked.complete_page(page, !fixed.suspects.empty(), !fixed.fixes.empty(), steps);
    context.write_page({page}, given.html);
    return checked.exit_code();
  }

  CheckFlags given;
  bool only_hints = false;
  Path patch;
};

}  // namespace

VerbPointer make_fix() { return std::make_unique<FixVerb>(); }

}  // namespace banrye::cli
