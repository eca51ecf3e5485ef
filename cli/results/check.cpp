#include "cli/results/check.hpp"

#include "cli/results/finding.hpp"
#include "fuzz/shape/language/describe.hpp"

namespace banrye::cli {
namespace {

using fuzz::CheckReport;
using fuzz::Counterexample;
using fuzz::Verdict;

std::string tried_line(const Checked& checked) {
  const CheckReport& report = checked.result;
  if (checked.flags.check.exhausts) return tr("Tried {0} cases, in order of size.", report.cases);
  if (report.suite_cases == report.suite_size)
    return tr("Tried {0} cases, with the whole suite of {1}.", report.cases, report.suite_size);
  if (checked.flags.check.sizes)
    return tr("Tried {0} cases, with {1} of the suite's {2}.", report.cases, report.suite_cases,
              report.suite_size);
  return tr(
      "Tried {0} cases, with only the first {1} of the suite's {2}; give it more time or cases for "
      "the rest.",
      report.cases, report.suite_cases, report.suite_size);
}

Words evidence_lines(const Checked& checked) {
  const std::optional<fuzz::Proof>& proof = checked.result.proof;
  if (!proof) return {tried_line(checked) + " " + tr("That is evidence, not proof.")};
  if (proof->bounds.empty() || checked.flags.check.exhausts)
    return {tried_line(checked), in_words(*proof)};
  return {
      tried_line(checked),
      in_words(*proof) + " " + tr("The others were only sampled, which is evidence, not proof.")};
}

std::string slowest_line(const CheckReport& report) {
  const std::string& text = report.slowest->text();
  const std::string name =
      report.slowest->blueprint() != nullptr
          ? fuzz::language::describe_pattern(*report.slowest)
          : tr("first line '{0}'", text.substr(0, std::min<std::size_t>(40, text.find('\n'))));
  return tr("The slowest case ({0}) took {1:.3f} s of the {2:g} s allowed, or {3:.0f}%.", name,
            report.slowest_seconds, report.limits.seconds,
            100 * report.slowest_seconds / report.limits.seconds);
}

Words cause_lines(const Counterexample& example) {
  const auto lay_out = [](std::string_view line) { return format("  {}", line); };
  const auto& [outcome, causes, cases, wrong, corner] = example.diagnosis;
  if (causes.empty()) {
    Words lines = example.observations;
    if (outcome == fuzz::Diagnosis::ruled_out)
      lines.insert(lines.begin(), tr("No known bug matches it."));
    if (outcome == fuzz::Diagnosis::too_little_evidence)
      lines.insert(
          lines.begin(),
          tr("There was too little evidence to name a known bug, or to rule them all out."));
    return lines;
  }
  Words lines{causes.size() == 1
                  ? tr("Likely cause:")
                  : tr("Likely cause, one of these that its output cannot tell apart:")};
  for (const fuzz::Mutant* cause : causes) {
    lines.push_back(lay_out(format("{}: {}.", cause->id, cause->summary())));
    if (cause == causes.back() || cause->advice != causes.back()->advice)
      lines.push_back(lay_out(fuzz::translate(cause->advice)));
  }
  lines.push_back(
      lay_out(tr("Evidence: your program and a model of this bug gave the same output on all {0} "
                 "cases, {1} of them wrong.",
                 cases, wrong)));
  if (!corner.empty()) lines.push_back(lay_out(tr("It differed only where {0}.", corner)));
  lines.insert(lines.end(), example.observations.begin(), example.observations.end());
  return lines;
}

bool lacked_a_reference(const Checked& checked) {
  return checked.result.verdict == Verdict::pass && checked.result.uncompared_cases > 0 &&
         !checked.problem.has_reference();
}

Words pass_lines(const Checked& checked) {
  const CheckReport& report = checked.result;
  Words lines = evidence_lines(checked);
  if (report.earlier_cases > 0)
    lines.push_back(tr("Earlier counterexamples that it passes too: {0}", report.earlier_cases));
  if (report.uncompared_cases > 0) {
    if (!report.reach.empty()) lines.push_back(report.reach);
    lines.push_back(
        report.uncompared_cases >= report.cases
            ? tr("So no answer was compared. The cases ran only for crashes, time and memory.")
            : tr("So answers were compared on {0} cases. The other {1} ran only for crashes, time "
                 "and memory.",
                 report.cases - report.uncompared_cases, report.uncompared_cases));
    if (report.uncompared_but_sanitized > 0)
      lines.push_back(tr(
          "Of the cases with no answer, {0} ran under the sanitizers too, which show an overflow.",
          report.uncompared_but_sanitized));
  }
  if (lacked_a_reference(checked))
    lines.push_back(
        tr("To find wrong answers, write a plain solution, however slow, and give it with "
           "--reference."));
  if (checked.problem.shape.families.empty())
    lines.push_back(
        tr("Only the given cases were tried. To have more made, describe the input with "
           "--input, or give a --generator."));
  else if (checked.problem.oracle != nullptr && report.complete &&
           report.cases == report.suite_size)
    lines.push_back(tr("No case beyond the suite was tried. To hunt for longer, add --time 120."));
  if (const std::uint64_t compared = report.sanitized_cases - report.uncompared_but_sanitized;
      compared > 0)
    lines.push_back(tr("{0} of the compared cases also ran under ASan and UBSan.", compared));
  if (report.lines) {
    const std::vector<int> missed = report.lines->unreached();
    if (!missed.empty())
      lines.push_back(tr("Lines not reached, in the {0} cases that were counted: {1}",
                         report.lines->cases, ranges_of(missed, 20)));
    else if (report.lines->omission.empty())
      lines.push_back(tr("Every line was reached."));
  }
  if (report.slowest) lines.push_back(slowest_line(report));
  if (const double own = checked.problem.about.seconds; report.slowest_seconds > own &&
                                                        report.limits.seconds > own &&
                                                        !checked.flags.problem.time_limit)
    lines.push_back(
        tr("That is over the problem's own {0:g} s, and passes only with the extra time that its "
           "language gets. If your judge gives none, check with --time-limit {0:g}.",
           own));
  return lines;
}

std::string command_of(const Checked& checked, const std::string& more, const char* verb = "check",
                       bool with_tests = true) {
  return checked.flags.command(checked.context, verb, checked.problem, checked.submission, more,
                               with_tests);
}

bool is_cut_short(const Counterexample& example) { return !example.shrunk && example.steady; }

bool can_be_fixed(const Checked& checked) {
  return checked.offers_fix && fuzz::language_of(checked.submission.source).instrumenter &&
         checked.problem.has_reference();
}

void add_next_steps(Report& report, const Checked& checked, Medium medium,
                    std::vector<Words> rows = {}) {
  const Counterexample& example = *checked.result.counterexample;
  const std::string saved = example.path.empty() ? "" : shell_operand(example.path);
  const bool is_page = medium == Medium::page;
  if (!saved.empty()) rows.push_back({tr("Saved:"), example.path});
  if (!saved.empty() && is_page)
    rows.push_back(
        {tr("Run just this case:"), command_of(checked, "--case " + saved, "check", false)});
  rows.push_back({tr("Check again:"), command_of(checked, "")});
  if (const std::string command = checked.shrink_command(); !command.empty())
    rows.push_back({tr("Shrink further:"), command});
  if (!saved.empty() && !checked.causes().empty())
    rows.push_back({tr("See the bug:"), format("{} trace {} {} --mutant {}", checked.context.self,
                                               checked.flags.problem.typed(checked.problem), saved,
                                               checked.causes()[0]->id)});
  if (can_be_fixed(checked))
    rows.push_back(
        {tr("Find the line:"),
         command_of(checked, is_page ? "--html " + shell_word(checked.flags.html) : "", "fix")});
  report.add(Commands{rows}, medium);
}

void add_answers(Report& report, const Counterexample& example, bool is_saved) {
  report.begin(Part::input);
  report.add(InputText{example.input.text(), is_saved});
  if (!example.pattern.empty()) report.tell(tr("Its pattern: {0}", example.pattern));
  Texts answers{Texts::answers};
  if (example.expected) answers.items.emplace_back(tr("Expected:"), *example.expected);
  if (example.graded.answered()) answers.items.emplace_back(tr("Printed:"), example.graded.answer);
  if (const auto& difference = example.graded.difference; difference && answers.items.size() == 2)
    answers.passages = {difference->expected, difference->printed};
  report.add(answers);
}

// The program's own prints are what --case is for, so they are shown whatever the verdict.
void add_given_case(Report& report, const fuzz::Problem& problem, const Counterexample& run) {
  const fuzz::Graded& graded = run.graded;
  add_answers(report, run, true);
  report.tell(graded.detail);
  if (graded.verdict == Verdict::skipped)
    report.tell(tr("The answer was not compared, since {0}.", problem.why_no_answer()));
  report.tell_all(run.observations);
  if (graded.run.out.size() > 0)
    report.add(Texts{Texts::streams, {{"stdout:", graded.run.out.text()}}});
  if (graded.run.err.size() > 0)
    report.add(Texts{Texts::streams, {{"stderr:", graded.run.err.text()}}});
}

void add_counterexample(Report& report, const Checked& checked) {
  const Counterexample& example = *checked.result.counterexample;
  report.tell(example.graded.detail);
  add_case(report, checked.problem, example);
  if (example.graded.verdict == Verdict::wrong_answer) {
    if (const auto trace = trace_if_small(checked.problem, example.input, nullptr);
        trace && trace->right.frames.size() > 1) {
      report.begin(Part::replay);
      report.add(Replay{*trace}, Medium::terminal);
    }
  }
  const Words lines = cause_lines(example);
  if (!lines.empty()) report.begin(Part::summary);
  report.tell_all(lines);
  report.begin(Part::next_steps);
  report.add(Heading{tr("What to do next")}, Medium::page);
  if (is_cut_short(example)) {
    report.tell(tr("Shrinking was cut short, so a smaller case may fail too."));
    report.add(Verbatim());
  }
  add_next_steps(report, checked, Medium::terminal);
}

}  // namespace

std::string Checked::name() const {
  return submission.command.empty() ? submission.source.string()
                                    : fuzz::join(submission.command, " ");
}

std::string Checked::shrink_command() const {
  const std::optional<Counterexample>& example = result.counterexample;
  if (!example || !is_cut_short(*example) || example->path.empty()) return "";
  const int seconds = std::max(100, static_cast<int>(3 * flags.check.seconds.value_or(0)));
  return command_of(*this, format("--tests {} --time {}", shell_word(example->path), seconds));
}

std::string Checked::verdict() const {
  if (result.error) return tr("could not be checked");
  std::string words(name_of(result.verdict));
  if (lacked_a_reference(*this))
    words = result.uncompared_cases >= result.cases
                ? tr("no counterexample found, but no answer was compared")
                : tr("no counterexample found, but answers were compared on only {0} of {1} cases",
                     result.cases - result.uncompared_cases, result.cases);
  if (result.verdict != Verdict::pass || result.complete) return words;
  if (result.suite_cases == result.suite_size) return tr("{0} (partial: interrupted)", words);
  return tr("{0} (partial: {1} of {2} suite cases)", words, result.suite_cases, result.suite_size);
}

std::vector<const fuzz::Mutant*> Checked::causes() const {
  return result.counterexample ? result.counterexample->diagnosis.causes
                               : std::vector<const fuzz::Mutant*>();
}

// An interrupted check has done its job only if the whole suite had run.
int Checked::exit_code() const {
  if (result.error || result.verdict == Verdict::compile_error ||
      result.verdict == Verdict::skipped)
    return job_failed;
  if (result.verdict != Verdict::pass) return found;
  return result.interrupted && result.suite_cases < result.suite_size ? job_failed : nothing_found;
}

Report Checked::report() const {
  const Tone tone = result.verdict != Verdict::pass || result.error ? Tone::bad
                    : result.complete && !lacked_a_reference(*this) ? Tone::good
                                                                    : Tone::strong;
  Report report{format("{}: {}", name(), verdict()), tone, {}, json()};
  if (result.error) {
    report.tell(*result.error);
    return report;
  }
  for (const Counterexample& run : result.given_cases) add_given_case(report, problem, run);
  if (const std::string command = shrink_command();
      !command.empty() && !result.given_cases.empty()) {
    report.add(Verbatim());
    report.add(Commands{{{tr("Shrink:"), command}}}, Medium::terminal);
  }
  if (result.verdict == Verdict::compile_error) {
    report.add(Texts{Texts::streams, {{tr("The compiler says:"), result.compiler_message}}, 60});
  } else if (result.given_cases.empty()) {
    result.counterexample
        ? add_counterexample(report, *this)
        : report.tell_all(result.verdict == Verdict::pass ? pass_lines(*this) : Words());
  }
  report.part = Part::summary;
  for (const std::string& note : result.notes) report.tell(tr("Note: {0}", note));
  return report;
}

void Checked::complete_page(Report& page, bool has_source, bool has_edit,
                            std::vector<Words> first_steps) const {
  const int stopped_at = result.counterexample ? result.counterexample->graded.place.line : 0;
  if (!has_source && stopped_at > 0) {
    add_source(page, submission.source, tr("A sanitizer stopped it at the marked line."),
               {stopped_at});
  } else if (!has_source) {
    add_source(page, submission.source, tr("No case that was counted reached the marked lines."),
               result.lines ? result.lines->unreached() : std::vector<int>());
  }
  if (result.shown_case() != nullptr) add_plays(page, problem, *result.shown_case());
  if (!result.counterexample) return;
  page.part = Part::next_steps;
  if (!result.given_cases.empty()) page.add(Heading{tr("What to do next")});
  page.tell(has_edit ? tr("Make the edit, and check again.")
            : can_be_fixed(*this)
                ? tr("The last command looks for the faulty line and an edit, and adds them to "
                     "this page.")
                : tr("Make the program print its state after each step, and run it on just the "
                     "saved case. The "
                     "bug is where that state first differs from what the rules give."));
  add_next_steps(page, *this, Medium::page, std::move(first_steps));
}

void add_case(Report& report, const fuzz::Problem& problem, const Counterexample& example) {
  const fuzz::Run& run = example.graded.run;
  add_answers(report, example, !example.path.empty());
  const std::string out = run.out.text();
  const bool is_the_answer =
      example.graded.answered() && (!problem.fast || fuzz::trimmed(out) == example.graded.answer);
  if (!is_the_answer && !fuzz::trimmed(out).empty())
    report.add(Texts{Texts::streams, {{"stdout:", out}}, 10, run.out.lines_left_out()});
  // A sanitizer's report ends in pages of shadow memory.
  const std::string err = run.err.text().substr(0, run.err.text().find("SUMMARY: "));
  if (!err.empty())
    report.add(Texts{Texts::streams, {{"stderr:", err}}, 14, run.err.lines_left_out()});
  if (!example.where.empty()) report.add(Verbatim());
  report.tell(example.where);
}

void add_source(Report& page, const Path& path, const std::string& legend,
                const std::vector<int>& marked, bool is_ranked) {
  if (path.empty()) return;
  try {
    const std::string text = fuzz::read_source(path).main.text;
    page.part = Part::source;
    page.add(Heading{tr("Your source")}, Medium::page);
    if (!marked.empty()) page.tell(legend, Medium::page);
    page.add(Listing{text, marked, is_ranked});
  } catch (const JobError&) {  // The verdict says why, or else the file has gone since.
  }
}

void add_plays(Report& page, const fuzz::Problem& problem, const Counterexample& example) {
  const std::vector<const fuzz::Mutant*>& causes = example.diagnosis.causes;
  const auto trace = trace_if_small(problem, example.input, causes.empty() ? nullptr : causes[0]);
  if (!trace || (!trace->wrong && trace->right.frames.size() < 2)) return;
  page.part = Part::replay;
  page.add(Heading{trace->wrong ? tr("The likely bug, step by step")
                                : tr("The right play, step by step")});
  page.tell(tr("This plays the input at the top of the page."));
  if (trace->wrong)
    page.tell(
        tr("The side marked {0} is a model of the likely bug, and not a run of your program. It "
           "gives the same answers, but your own states may differ.",
           "\u2717"));
  page.add(Replay{*trace});
}

}  // namespace banrye::cli
