// fix.

#include "cli/check_report.hpp"
#include "cli/page/check_page.hpp"
#include "fuzz/search/suite.hpp"

namespace banrye::cli {
namespace {

void require_sound_flags(const Arguments& arguments) {
  if (arguments.files.size() != 1) throw Trouble(tr("fix takes one source file"));
  if (arguments.hint && !arguments.patch.empty())
    throw Trouble(tr("--hint gives no edit, so there is none for --patch to save"));
}

}  // namespace

int run_fix(Context& context) {
  const Arguments& arguments = context.arguments;
  Console& console = context.console;
  const fuzz::PuzzlePointer puzzle = context.puzzle();
  require_sound_flags(arguments);
  fuzz::CheckOptions options = context.check_options();
  options.seconds.reset();
  const fuzz::Submission submission{arguments.files[0]};
  const fuzz::Isolation isolation(!arguments.no_sandbox);
  Checked checked = unchecked(context, *puzzle, submission, options);
  checked.report = fuzz::check(*puzzle, submission, isolation, options, console.progress());
  std::optional<fuzz::Counterexample>& example = checked.report.counterexample;
  if (fuzz::interrupted() && checked.report.cases == 0) throw Trouble(tr("interrupted"));
  if (!checked.report.other_format.empty()) checked.error = checked.report.other_format;
  if (arguments.hint && example) example->diagnosis = {};  // A known bug comes with its cure.
  show(context, *puzzle, checked);
  context.json = json_of(checked, options.seed);

  Fixed fixed{fuzz::fix(*puzzle, submission, isolation, options, checked.report, arguments.seconds,
                        console.progress())};
  std::vector<fuzz::Fix>& fixes = fixed.report.fixes;
  fixed.is_mendable = !fixes.empty();
  if (arguments.hint) fixes.clear();
  if (puzzle->extras.watch && context.json["input"].is_string())
    fixed.watched_input = context.json["input"];
  add_json(context.json, fixed.report);
  show(console, fixed);
  std::vector<Words> steps;
  if (!arguments.patch.empty() && !fixes.empty()) {
    fuzz::write_over(arguments.patch, fixes[0].patch.bytes);
    steps.push_back({tr("Apply it:"), compose("patch --binary {} {}", shell_word(submission.source),
                                              shell_word(arguments.patch))});
    console.say("\n" + table(steps));
  }
  if (!arguments.html.empty()) {
    write_page(arguments.html, {page_of(context, *puzzle, checked, &fixed, steps)});
    console.tell(tr("The page is {0}. Open it in a browser.", arguments.html));
  }
  return exit_code(checked);
}

}  // namespace banrye::cli
