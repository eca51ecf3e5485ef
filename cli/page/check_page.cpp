#include "cli/page/check_page.hpp"

#include "cli/check_words.hpp"
#include "cli/failures.hpp"

namespace banrye::cli {
namespace {

fuzz::Picture picture_of(std::string_view board) {
  fuzz::Picture cells;
  for (const std::string_view line : fuzz::lines_of(board)) {
    cells.emplace_back();
    for (const std::string_view word : fuzz::words_of(line))
      cells.back().push_back(std::strtoull(std::string(word).c_str(), nullptr, 10));
  }
  return cells;
}

void add_mending(PageReport& page, const Path& source, const Fixed& fixed) {
  const fuzz::FixReport& report = fixed.report;
  if (!report.fixes.empty()) {
    add_source(page, source, tr("The edit below is at the marked lines."),
               report.fixes[0].patch.lines);
    page.heading(tr("An edit that mends it"));
    page.patch(report.fixes[0].patch.shown);
  } else {
    std::vector<int> lines;
    for (const fuzz::Suspect& suspect : report.suspects) {
      if (lines.size() < suspects_shown) lines.push_back(suspect.line);
    }
    add_source(page, source, tr("Lines to look at, the likeliest first") + ":", lines, true);
  }
  page.paragraph(mending_line(fixed));
}

void add_marked_source(PageReport& page, const Checked& checked, const Fixed* fixed) {
  const fuzz::CheckReport& report = checked.report;
  const std::string place = report.counterexample ? report.counterexample->graded.place : "";
  const std::size_t colon = place.rfind(':');
  if (fixed != nullptr && !fixed->report.suspects.empty()) {
    add_mending(page, checked.source, *fixed);
  } else if (colon != place.npos &&
             Path(place.substr(0, colon)).filename() == checked.source.filename()) {
    add_source(page, checked.source, tr("A sanitizer stopped it at the marked line."),
               {std::atoi(place.substr(colon + 1).c_str())});
  } else {
    add_source(page, checked.source, tr("No case that was counted reached the marked lines."),
               report.lines ? report.lines->unreached() : std::vector<int>());
  }
}

void add_watch(PageReport& page, const Fixed& fixed) {
  const auto& found = fixed.report.watched.divergence;
  page.heading(tr("Where it goes wrong"));
  if (const std::string line = other_case_line(fixed); !line.empty()) {
    page.paragraph(line);
    page.input(found->input);
  }
  page.paragraphs({watch_line(fixed.report.watched), fixed.report.from_outside});
  if (!found) return;
  std::vector<Panel> panels;
  for (const ShownState& state : states_of(*found))
    panels.push_back({state.label, picture_of(state.board), state.facts, state.key != "before"});
  page.panels(panels);
  page.paragraph(boards_line(*found));
}

void add_next_steps(PageReport& page, const Context& context, const fuzz::Puzzle& puzzle,
                    Checked checked, const Fixed* fixed, std::vector<Words> steps) {
  const fuzz::Counterexample& example = *checked.report.counterexample;
  page.heading(tr("What to do next"));
  if (fixed != nullptr && !fixed->report.fixes.empty()) {
    page.paragraph(tr("Make the edit, and check again."));
  } else if (!checked.fix_command.empty()) {
    page.paragraph(
        tr("The last command looks for the faulty line and an edit, and adds them to this page."));
    checked.fix_command += " --html " + shell_word(context.arguments.html);
  } else {
    page.paragraph(tr(
        "Make the program print its state after each step, and run it on just the saved case. The "
        "bug is where that state first differs from what the rules give."));
  }
  if (!example.shrunk && example.steady)
    page.paragraph(tr("Shrinking was cut short, so a smaller case may fail too."));
  const std::size_t after_saved = steps.size() + 1;
  for (Words& step : next_steps(context, puzzle, checked)) steps.push_back(std::move(step));
  if (!example.path.empty())
    steps.insert(
        steps.begin() + static_cast<std::ptrdiff_t>(after_saved),
        {tr("Run just this case:"), checked.command("--case " + shell_word(example.path))});
  page.commands(steps);
}

}  // namespace

void add_case(PageReport& page, const fuzz::Puzzle& puzzle, const fuzz::Counterexample& example) {
  const fuzz::Graded& graded = example.graded;
  page.heading(tr("Input"));
  page.input(example.input.text());
  std::vector<std::pair<std::string, std::string>> answers;
  if (example.expected) answers.emplace_back(tr("Expected:"), *example.expected);
  if (graded.answered()) answers.emplace_back(tr("Printed:"), graded.answer);
  page.texts(answers);
  if (const std::string out = stdout_beyond_answer(puzzle, graded); !out.empty())
    page.texts({{"stdout:", out}});
  if (const std::string err = stderr_worth_reading(graded); !err.empty())
    page.texts({{"stderr:", err}});
  page.paragraph(example.where);
}

void add_source(PageReport& page, const Path& path, const std::string& legend,
                const std::vector<int>& marked, bool ranked) {
  if (path.empty()) return;
  try {
    const std::string text = fuzz::read_source(path).main.text;
    page.heading(tr("Your source"));
    if (!marked.empty()) page.paragraph(legend);
    page.source(text, marked, ranked);
  } catch (const Trouble&) {  // The verdict says why, or else the file has gone since.
  }
}

void add_plays(PageReport& page, const fuzz::Puzzle& puzzle, const fuzz::Counterexample& example) {
  const std::vector<const fuzz::Mutant*>& causes = example.diagnosis.causes;
  const auto trace = trace_if_small(puzzle, example.input, causes.empty() ? nullptr : causes[0]);
  if (!trace || (!trace->wrong && trace->right.frames.size() < 2)) return;
  page.heading(trace->wrong ? tr("The likely bug, step by step")
                            : tr("The right play, step by step"));
  page.paragraph(tr("This plays the input at the top of the page."));
  if (trace->wrong)
    page.paragraph(
        tr("The side marked {0} is a model of the likely bug, and not a run of your program. It "
           "gives the same answers, but your own states may differ.",
           "\u2717"));
  page.player(*trace);
}

PageReport page_of(const Context& context, const fuzz::Puzzle& puzzle, const Checked& checked,
                   const Fixed* fixed, std::vector<Words> first_steps) {
  const fuzz::CheckReport& report = checked.report;
  PageReport page(heading_of(checked), tone_of(checked));
  const fuzz::Counterexample* const example = report.counterexample ? &*report.counterexample
                                              : report.given_cases.empty()
                                                  ? nullptr
                                                  : &report.given_cases.front();
  if (checked.error) {
    page.paragraph(*checked.error);
  } else if (report.verdict == fuzz::Verdict::compile_error) {
    page.texts({{tr("The compiler says:"), report.compiler_message}});
  } else if (example == nullptr) {
    page.paragraphs(pass_lines(checked));
  } else {
    page.paragraph(example->graded.detail);
    if (fixed != nullptr && !fixed->report.fixes.empty())
      page.paragraph(tr("An edit that mends it was found. It is shown under your source."));
    page.paragraphs(cause_lines(*example, ""));
  }
  for (const std::string& note : report.notes) page.paragraph(tr("Note: {0}", note));
  for (const std::string& note : fixed != nullptr ? fixed->report.notes : Words())
    page.paragraph(tr("Note: {0}", note));
  if (example != nullptr) add_case(page, puzzle, *example);
  add_marked_source(page, checked, fixed);
  if (fixed != nullptr && !fixed->watched_input.empty()) add_watch(page, *fixed);
  if (example != nullptr) add_plays(page, puzzle, *example);
  if (report.counterexample)
    add_next_steps(page, context, puzzle, checked, fixed, std::move(first_steps));
  return page;
}

}  // namespace banrye::cli
