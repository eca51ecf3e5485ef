#include "fuzz/judge/fix.hpp"

#include <algorithm>

#include "fuzz/judge/findings.hpp"
#include "fuzz/judge/mend/mend.hpp"
#include "fuzz/judge/own_cases.hpp"
#include "fuzz/search/suite.hpp"

namespace banrye::fuzz {
namespace {

std::vector<Suspect> suspects_of(const Outline& outline, std::map<int, double> scores,
                                 const FixReport& report, const std::string& place) {
  constexpr std::size_t most = 10;
  for (const auto& [line, blame] : report.watched.blame) scores[line] += 0.5 * blame;
  if (!place.empty()) scores[std::atoi(place.substr(place.rfind(':') + 1).c_str())] += 0.5;
  for (const Fix& one : report.fixes) {
    for (const int line : one.patch.lines) scores[line] += 10;
  }
  std::vector<Suspect> suspects;
  for (const auto& [line, score] : scores) {
    if (score <= 0 || line < 1 || line > outline.line_at(outline.text().size())) continue;
    const Span span = outline.line_span(line);
    suspects.push_back(
        {line, std::string(trimmed(outline.text().substr(span.begin, span.end - span.begin)))});
  }
  std::stable_sort(suspects.begin(), suspects.end(), [&](const Suspect& one, const Suspect& other) {
    return scores[one.line] > scores[other.line];
  });
  suspects.resize(std::min(most, suspects.size()));
  return suspects;
}

void watch_case(const Specimen& specimen, const Result<Outline, std::string>& outline,
                const Case& input, FixReport& report) {
  const StateWatch& rules = *specimen.puzzle.extras.watch;
  Trial trial = specimen.trial(*specimen.prepared.program);
  Runner runner(trial);
  const Solver program = [&](const Case& one) {
    const Graded graded = runner.judge(one);
    return graded.answered() && !interrupted() ? std::optional(graded.answer) : std::nullopt;
  };
  report.watched =
      outline ? watch(specimen, *outline, input, program) : Watched{.hindrance = outline.error()};
  if (!report.watched.divergence && rules.from_outside && program(input))
    report.from_outside = rules.from_outside(input, program);
  if (!interrupted()) return;
  report.watched = {.hindrance = tr("interrupted")};
  report.from_outside.clear();
}

void look_into(const Puzzle& puzzle, const Submission& submission, const Isolation& isolation,
               const CheckOptions& options, const CheckReport& checked,
               std::optional<double> seconds, const Progress& progress, FixReport& report) {
  const Counterexample& example =
      checked.counterexample ? *checked.counterexample : checked.given_cases.front();
  const Suite suite = suite_of(puzzle, progress);
  const Prepared prepared = prepare(puzzle, suite, submission, isolation, options);
  if (!prepared.program)
    throw Trouble(tr("{0} was changed meanwhile; try again", submission.source.string()));
  const Specimen specimen{puzzle, submission, isolation, options, prepared};
  const std::string raw = read_file(submission.source);
  const auto outline = specimen.outline();
  if (!outline)
    report.notes.push_back(tr("Its source could not be looked into: {0}", outline.error()));
  if (puzzle.extras.watch) {
    progress(tr("watching its variables"));
    watch_case(specimen, outline, example.input, report);
  }
  if (!outline || !checked.counterexample || interrupted()) return;

  Ailment ailment{{example.input}, checked.verdict, report.watched.blame};
  std::vector<std::string> said_before;
  for (const Case& input : read_own_cases(puzzle, options.tests, said_before))
    ailment.cases.push_back(input);
  for (const Counterexample& given : checked.given_cases) ailment.cases.push_back(given.input);
  for (const Case& input :
       Findings(puzzle, options.out, submission).earlier(options.tries_others_findings))
    ailment.cases.push_back(input);
  const Mended mended = mend(specimen, *outline, suite, ailment, options.seed, seconds, progress);
  report.edits_tried = mended.edits_tried;
  report.notes.insert(report.notes.end(), mended.notes.begin(), mended.notes.end());
  if (mended.text)
    report.fixes.push_back(
        {patch_between(decoded(submission.source.filename()), raw, outline->text(), *mended.text),
         mended.cases});
  report.suspects = suspects_of(*outline, mended.line_scores, report, example.graded.place);
}

}  // namespace

FixReport fix(const Puzzle& puzzle, const Submission& submission, const Isolation& isolation,
              const CheckOptions& options, const CheckReport& checked,
              std::optional<double> seconds, const Progress& progress) {
  FixReport report;
  if (!checked.counterexample && checked.given_cases.empty()) return report;
  report.watched.hindrance = puzzle.extras.watch ? tr("interrupted") : "";
  try {
    look_into(puzzle, submission, isolation, options, checked, seconds, progress, report);
  } catch (const Trouble&) {  // Ctrl-C in a build must not cost what has been found.
    if (!interrupted()) throw;
  }
  if (interrupted()) report.notes.push_back(tr("The search for an edit was interrupted."));
  return report;
}

}  // namespace banrye::fuzz
