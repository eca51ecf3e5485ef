#include "fuzz/judge/fix.hpp"

#include "fuzz/judge/compat/adapt.hpp"
#include "fuzz/judge/findings.hpp"
#include "fuzz/judge/repair/repair.hpp"
#include "fuzz/judge/run/own_cases.hpp"

namespace banrye::fuzz {
namespace {

// A sanitizer's finding on a case, or else the run's own, with the line and the words of its crash.
Graded stop_on(const ProgramUnderTest& program, const Counterexample& example) {
  Graded graded = example.graded;
  const bool stalls = graded.verdict == Verdict::time_limit;
  const bool may_be_undefined =
      stalls || graded.verdict == Verdict::wrong_answer || graded.verdict == Verdict::runtime_error;
  if (may_be_undefined && program.program().sanitized) {
    Graded sanitized = program.run(example.input, Start::fresh, BuildKind::sanitized,
                                   stalls ? std::optional(program.limits().seconds) : std::nullopt);
    if (sanitized.fails()) return sanitized;
  }
  if (graded.verdict != Verdict::undefined_behaviour) graded.detail.clear();
  if (graded.verdict != Verdict::runtime_error) return graded;
  const std::string err = graded.run.err.text();
  for (const std::string_view line : lines_of(err)) {
    if (contains(line, "Error: ")) graded.detail = line.substr(line.find("Error: "));
  }
  // Python names the innermost call last, and Java and JavaScript name it first.
  const std::string& name = program.program().file_name;
  const std::string python = name + "\", line ";
  const std::string mark = contains(err, python) ? python : name + ":";
  if (const std::size_t at = mark == python ? err.rfind(mark) : err.find(mark); at != err.npos)
    graded.place = {name, std::atoi(err.substr(at + mark.size(), 9).c_str())};
  return graded;
}

// The search's scores are at most 2, and the lines of an edit that holds come before all others. A
// line that is blamed counts even if it has no edit.
std::vector<Suspect> suspects_of(const SyntaxTree& tree, std::map<int, double> scores,
                                 const RepairRequest& request, const FixReport& report) {
  constexpr std::size_t most = 10;
  for (const auto& [line, blame] : request.blame)
    scores[line] = std::max(scores[line], 0.5 * blame);
  for (const Fix& one : report.fixes) {
    for (const int line : one.patch.lines) scores[line] += 10;
  }
  std::vector<Suspect> suspects;
  for (const auto& [line, score] : scores) {
    if (score <= 0 || line < 1 || line > tree.line_at(tree.text().size())) continue;
    const Span span = tree.line_span(line);
    suspects.push_back(
        {line, std::string(trimmed(tree.text().substr(span.begin, span.end - span.begin)))});
  }
  std::stable_sort(suspects.begin(), suspects.end(), [&](const Suspect& one, const Suspect& other) {
    return scores[one.line] > scores[other.line];
  });
  suspects.resize(std::min(most, suspects.size()));
  return suspects;
}

// With its "./", both `git apply` and `patch -p0` take it in the folder where banrye was run.
std::string name_in_patch(const Path& source) {
  const Path path = proximate(source);
  return "./" + decoded(*path.begin() == ".." ? source.filename() : path);
}

// The counterexample, and every other case that the user or an earlier check has shown to matter.
std::vector<Case> cases_to_pass(const Judge& judge, const Submission& submission,
                                const CheckOptions& options, const CheckReport& checked) {
  std::vector<std::string> said_before;
  std::vector<Case> cases = read_own_cases(judge.problem, judge.options.tests, said_before);
  cases.insert(cases.begin(), checked.counterexample->input);
  for (const Counterexample& given : checked.given_cases) cases.push_back(given.input);
  for (const Case& input : Findings(judge.problem, judge.options.out, submission)
                               .earlier(options.tries_others_findings))
    cases.push_back(input);
  return cases;
}

}  // namespace

FixReport fix(const Judge& judge, const Submission& submission, const CheckOptions& options,
              const CheckReport& checked, std::optional<double> seconds, const Progress& progress) {
  FixReport report;
  const Counterexample* const example = checked.shown_case();
  if (example == nullptr) return report;
  if (judge.problem.state_checker) report.states = {.error = Interrupted().what()};
  run_until_interrupted([&] {
    const auto adapted = build_and_adapt(judge, submission);
    if (!adapted)
      throw JobError(tr("{0} was changed meanwhile; try again", submission.source.string()));
    const ProgramUnderTest& program = adapted->program;
    const std::string raw = read_file(submission.source);
    const auto tree = program.parse();
    if (!tree) report.notes.push_back(tr("Its source could not be looked into: {0}", tree.error()));
    if (tree && !tree->omission().empty()) report.notes.push_back(tree->omission());
    if (report.states) {
      progress(tr("watching its variables"));
      report.states =
          tree ? check_states(program, *tree, example->input) : StateReport{.error = tree.error()};
    }
    // A case that was given has not been through `explain`, which asks this.
    if (judge.problem.tracer && example->graded.answered() && !checked.given_cases.empty() &&
        !(report.states && report.states->divergence)) {
      const std::string where = judge.problem.tracer->locate(example->input, [&](const Case& one) {
        return program.run_confirmed(one).answer_if_any();
      });
      if (!where.empty()) report.notes.push_back(where);
    }
    if (!tree || !checked.counterexample) return;
    const Graded stop = stop_on(program, *checked.counterexample);
    const StateReport states = report.states.value_or(StateReport());
    // An overflow may make a loop endless. The sanitizers stop it at once, and at its cause.
    const Verdict verdict = checked.verdict == Verdict::time_limit ? stop.verdict : checked.verdict;
    RepairRequest request{cases_to_pass(judge, submission, options, checked),
                          verdict,
                          states.blame,
                          options.seed,
                          seconds,
                          stop.detail,
                          states.rule};
    if (stop.place.line > 0) request.blame[stop.place.line] = 1;
    const Repaired repaired = repair(program, *tree, request, progress);
    report.edits_tried = repaired.edits_tried;
    report.notes.insert(report.notes.end(), repaired.notes.begin(), repaired.notes.end());
    report.edits_left = repaired.edits_left;
    report.writing_line = repaired.writing_line;
    const auto patch_to = [&](const std::string& text) {
      return patch_between(name_in_patch(submission.source), raw, tree->text(), text);
    };
    if (repaired.text) report.fixes.push_back({patch_to(*repaired.text), repaired.cases});
    if (const std::optional<PartialEdit>& edit = repaired.partial) {
      report.partial = {
          patch_to(edit->text), *edit, judge.problem.expected(edit->input),
          Findings(judge.problem, judge.options.out, submission).save(edit->input, report.notes)};
    }
    report.suspects = suspects_of(*tree, repaired.line_scores, request, report);
  });
  if (judge.stop.stop_requested())
    report.notes.push_back(tr("The search for an edit was interrupted."));
  return report;
}

}  // namespace banrye::fuzz
