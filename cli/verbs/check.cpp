// check.

#include <algorithm>
#include <cstdio>

#include "cli/check_report.hpp"
#include "cli/page/check_page.hpp"
#include "fuzz/judge/source_watch.hpp"
#include "fuzz/search/suite.hpp"

namespace banrye::cli {
namespace {

// Shows each report as it comes, and leaves them all in `all`.
int check_each(Context& context, const fuzz::Puzzle& puzzle, const fuzz::Isolation& isolation,
               const fuzz::CheckOptions& options, std::vector<Checked>& all) {
  const Arguments& arguments = context.arguments;
  std::vector<fuzz::Submission> submissions;
  for (const std::string& file : arguments.files) submissions.push_back({file, {}});
  if (submissions.empty()) submissions.push_back({{}, arguments.command});
  const bool several = submissions.size() > 1;
  int status = nothing_found;
  for (const fuzz::Submission& submission : submissions) {
    if (fuzz::interrupted()) throw Trouble(tr("interrupted"));
    Checked checked = unchecked(context, puzzle, submission, options);
    const auto progress = [&, inner = context.console.progress()](const std::string& text) {
      inner(compose("{}: {}", checked.name, text));
    };
    try {
      checked.report = fuzz::check(puzzle, submission, isolation, options, progress);
      if (fuzz::interrupted() && checked.report.cases == 0) throw Trouble(tr("interrupted"));
      if (!checked.report.other_format.empty()) checked.error = checked.report.other_format;
    } catch (const fuzz::HelperFault&) {
      throw;
    } catch (const Trouble& error) {
      if (!several) throw;
      checked.error = error.what();  // One student's file does not stop the class.
    }
    if (arguments.watch && fuzz::interrupted()) throw Trouble(tr("interrupted"));
    status = std::max(status, exit_code(checked));
    show(context, puzzle, checked);
    if (several) {
      context.console.say();
      context.json["results"].push_back(json_of(checked, options.seed));
    } else {
      context.json = json_of(checked, options.seed);
    }
    all.push_back(std::move(checked));
  }
  if (several) context.console.say(summary_table(all));
  if (!arguments.html.empty()) {
    std::vector<PageReport> pages;
    pages.reserve(all.size());
    for (const Checked& checked : all) pages.push_back(page_of(context, puzzle, checked));
    write_page(arguments.html, pages);
    context.console.tell(tr("The page is {0}. Open it in a browser.", arguments.html));
  }
  return status;
}

fuzz::SourceWatch watch_files(const Context& context, const fuzz::Puzzle& puzzle) {
  std::vector<Path> programs{puzzle.extras.programs.begin(), puzzle.extras.programs.end()};
  programs.emplace_back(context.arguments.files[0]);
  std::vector<Path> others;
  if (const Path folder = puzzle.extras.folder; !folder.empty())
    others = {folder / "problem.toml", folder / "metadata.yaml", folder / "samples"};
  return {programs, others, {context.arguments.check.includes}};
}

// Until Ctrl-C. The exit code is that of the last check that came to its end. Each check opens the
// problem anew, so that none judges by a reference or a shape that has been edited since.
int watch(Context& context, fuzz::PuzzlePointer puzzle, const fuzz::Isolation& isolation,
          fuzz::CheckOptions options) {
  const Words& files = context.arguments.files;
  if (files.size() != 1) throw Trouble(tr("--watch takes one source file"));
  fuzz::read_source(files[0]);
  int status = trouble;
  std::optional<std::string> last_counterexample;
  const auto attempt = [&](const std::function<void()>& step) {
    try {
      step();
      return true;
    } catch (const Trouble& error) {
      if (fuzz::interrupted()) return false;
      context.console.note(error.what());
      context.json = {{"error", error.what()}};
      status = trouble;
      return false;
    }
  };
  const auto check = [&] {
    options.first_cases.clear();
    if (last_counterexample) {
      if (const auto reading = puzzle->shape.read(*last_counterexample, Limits::contest))
        options.first_cases = {reading->input};
    }
    std::vector<Checked> all;
    status = check_each(context, *puzzle, isolation, options, all);
    if (const auto& found = all[0].report.counterexample) last_counterexample = found->input.text();
  };
  while (true) {
    const bool is_open = attempt([&] { puzzle = context.puzzle(); });
    fuzz::SourceWatch saves = watch_files(context, *puzzle);
    if (is_open) attempt(check);
    if (!fuzz::interrupted())
      context.console.tell(
          "\n" + tr("Watching {0}. Save it to check again, or press Ctrl-C.", files[0]) + "\n");
    std::fflush(stdout);
    if (!saves.wait_for_save()) return status;
  }
}

}  // namespace

int run_check(Context& context) {
  const Arguments& arguments = context.arguments;
  const fuzz::PuzzlePointer puzzle = context.puzzle();
  if (arguments.files.empty() == arguments.command.empty())
    throw Trouble(tr("check needs source files, or else a command after --"));
  const fuzz::CheckOptions options = context.check_options();
  if (!options.only_cases.empty() && (options.sizes || !options.tests.empty()))
    throw Trouble(tr("--case runs only its own file, and takes neither --size nor --tests"));
  const fuzz::Isolation isolation(!arguments.no_sandbox);
  fuzz::suite_of(*puzzle, context.console.progress());  // A fault here is no solution's.
  if (arguments.watch) return watch(context, puzzle, isolation, options);
  std::vector<Checked> all;
  return check_each(context, *puzzle, isolation, options, all);
}

}  // namespace banrye::cli
