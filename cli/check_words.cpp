#include "cli/check_words.hpp"

namespace banrye::cli {
namespace {

using fuzz::CheckReport;
using fuzz::Counterexample;
using fuzz::Verdict;

std::string tried_line(const Checked& checked) {
  const CheckReport& report = checked.report;
  if (report.suite_cases == report.suite_size)
    return tr("Tried {0} cases, with the whole suite of {1}. That is evidence, not proof.",
              report.cases, report.suite_size);
  if (checked.is_narrowed)
    return tr("Tried {0} cases, with {1} of the suite's {2}. That is evidence, not proof.",
              report.cases, report.suite_cases, report.suite_size);
  return tr(
      "Tried {0} cases, with only the first {1} of the suite's {2}; give it more time or cases for "
      "the "
      "rest. That is evidence, not proof.",
      report.cases, report.suite_cases, report.suite_size);
}

}  // namespace

std::vector<const fuzz::Mutant*> causes_of(const CheckReport& report) {
  return report.counterexample ? report.counterexample->diagnosis.causes
                               : std::vector<const fuzz::Mutant*>();
}

Words cause_lines(const Counterexample& example, std::string_view indent) {
  const auto lay_out = [&](std::string_view line) { return compose("{}{}", indent, line); };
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
    lines.push_back(lay_out(compose("{}: {}.", cause->id, cause->summary())));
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

Words pass_lines(const Checked& checked) {
  const CheckReport& report = checked.report;
  Words lines{tried_line(checked)};
  if (report.earlier_cases > 0)
    lines.push_back(tr("Earlier counterexamples that it passes too: {0}", report.earlier_cases));
  if (report.uncompared_cases > 0) {
    if (!report.reach.empty()) lines.push_back(report.reach);
    lines.push_back(
        tr("So answers were compared on {0} cases. The other {1} ran only for crashes, time and "
           "memory.",
           report.cases - report.uncompared_cases, report.uncompared_cases));
  }
  if (report.sanitized_cases > 0)
    lines.push_back(tr("{0} of them also ran under ASan and UBSan.", report.sanitized_cases));
  if (report.lines) {
    const std::vector<int> missed = report.lines->unreached();
    lines.push_back(missed.empty()
                        ? tr("Every line was reached.")
                        : tr("Lines not reached, in the {0} cases that were counted: {1}",
                             report.lines->cases, ranges_of(missed, 20)));
  }
  if (!report.slowest_input.empty()) {
    lines.push_back(tr(
        "The slowest case (first line '{0}') took {1:.3f} s of the {2:g} s allowed.",
        report.slowest_input.substr(0, std::min<std::size_t>(40, report.slowest_input.find('\n'))),
        report.slowest_seconds, report.limits.seconds));
  }
  return lines;
}

std::string verdict_of(const Checked& checked) {
  const CheckReport& report = checked.report;
  if (checked.error) return tr("could not be checked");
  if (report.verdict != Verdict::pass || report.complete)
    return std::string(name_of(report.verdict));
  if (report.suite_cases == report.suite_size)
    return tr("no counterexample found (partial: interrupted)");
  return tr("no counterexample found (partial: {0} of {1} suite cases)", report.suite_cases,
            report.suite_size);
}

std::string heading_of(const Checked& checked) {
  return compose("{}: {}", checked.name, verdict_of(checked));
}

std::string going_on(const Checked& checked) {
  const std::optional<Counterexample>& example = checked.report.counterexample;
  if (!example || example->shrunk || !example->steady || example->path.empty()) return "";
  return checked.command(
      compose("--tests {} --time {}", shell_word(example->path), checked.more_seconds));
}

Tone tone_of(const Checked& checked) {
  if (checked.report.verdict != Verdict::pass || checked.error) return Tone::bad;
  return checked.report.complete ? Tone::good : Tone::strong;
}

std::string stdout_beyond_answer(const fuzz::Puzzle& puzzle, const fuzz::Graded& graded) {
  const std::string out = graded.run.out.text();
  const bool is_the_answer =
      graded.answered() && (!puzzle.fast || fuzz::trimmed(out) == graded.answer);
  return is_the_answer || fuzz::trimmed(out).empty() ? "" : out;
}

// A sanitizer's report ends in pages of shadow memory.
std::string stderr_worth_reading(const fuzz::Graded& graded) {
  const std::string err = graded.run.err.text();
  return err.substr(0, err.find("SUMMARY: "));
}

std::vector<Words> next_steps(const Context& context, const fuzz::Puzzle& puzzle,
                              const Checked& checked) {
  const Counterexample& example = *checked.report.counterexample;
  std::vector<Words> rows;
  if (!example.path.empty()) rows.push_back({tr("Saved:"), example.path});
  rows.push_back({tr("Check again:"), checked.command("")});
  if (const std::string command = going_on(checked); !command.empty())
    rows.push_back({tr("Shrink further:"), command});
  if (!example.path.empty() && !example.diagnosis.causes.empty()) {
    rows.push_back(
        {tr("See the bug:"), compose("{} trace {} {} --mutant {}", shell_word(context.self),
                                     context.typed_puzzle(puzzle), shell_word(example.path),
                                     example.diagnosis.causes[0]->id)});
  }
  if (!checked.fix_command.empty()) rows.push_back({tr("Find the line:"), checked.fix_command});
  return rows;
}

}  // namespace banrye::cli
