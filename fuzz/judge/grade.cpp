#include "fuzz/judge/grade.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "fuzz/judge/compat/adapt.hpp"
#include "fuzz/judge/run/own_cases.hpp"
#include "fuzz/support/threads.hpp"

namespace banrye::fuzz {
namespace {

// A row is kept until the whole class is marked, so it must not hold a flood of prints.
Graded abridged(const Graded& graded, const RunLimits& limits) {
  Excerpt answer;
  answer.append(graded.answer, limits.excerpt_bytes);
  return {graded.verdict, answer.text(), graded.detail,    graded.place,
          graded.run,     false,         graded.difference};
}

// Whether it comes to an end on any of them, within a small part of its time limit.
bool ends_soon_on_some(const ProgramUnderTest& program, const std::vector<Case>& cases) {
  const double seconds = program.limits().seconds / 20;
  std::atomic<bool> has_ended = false;
  const auto attempt = [&](std::size_t index) {
    if (!has_ended && program.run(cases[index], Start::warm, BuildKind::plain, seconds).verdict !=
                          Verdict::time_limit)
      has_ended = true;
  };
  parallel_for(cases.size(), attempt, program.judge().options.jobs);
  return has_ended;
}

}  // namespace

Grader::Grader(const Judge& judge, bool runs_all, const Progress& progress)
    : judge_(judge), runs_all_(runs_all), notes_(judge.suite.notes) {
  const Problem& problem = judge.problem;
  std::vector<Case> all = read_own_cases(problem, judge.options.tests, notes_);
  const std::uint64_t most = judge.options.cases.value_or(UINT64_MAX);
  for (const NamedCase& one : judge.suite.cases) {
    if (all.size() < most) all.push_back(one.input);
  }
  std::vector<Case> scored;
  for (const Case& input : all) {
    throw_if_stopped(judge.stop);
    progress(tr("{0} of {1} cases", cases_.size(), all.size()));
    const Expected expected = problem.consult(input);
    const bool has_answer = std::holds_alternative<Answer>(expected);
    if (has_answer) scored.push_back(input);
    // A group spans a factor of 8 in work.
    if (!std::holds_alternative<OutsideLimits>(expected))
      cases_.push_back({input, has_answer, std::ilogb(1 + problem.shape.work(input)) / 3});
  }
  if (problem.oracle != nullptr) problem.oracle->vouch_for(scored);
  if (scored.empty()) throw HelperFault(nothing_compared(problem, all.size()));
  if (problem.oracle != nullptr) {
    for (std::string& note : problem.oracle->notes()) notes_.push_back(std::move(note));
  }
  scored_ = scored.size();
  skipped_ = all.size() - scored_;
  if (skipped_ == 0) return;
  notes_.push_back(tr(
      "{0} of the {1} cases are skipped, and are in no score: no answer to them can be compared.",
      skipped_, all.size()));
  notes_.insert(notes_.end(), {problem.oracle->reach(), problem.oracle->left_out()});
  std::erase(notes_, "");
}

Marks Grader::blank_marks() const { return {.total = scored_, .skipped = skipped_}; }

// A program that never ends would cost the time limit on each of hundreds of cases. So the first
// few of each size go first, and tell whether it may be such a one.
std::vector<std::optional<Verdict>> Grader::run_all(const ProgramUnderTest& program, Marks& marks,
                                                    const Progress& progress) const {
  constexpr int first_few = 4;  // Fewer could all be slow by chance.
  std::vector<std::optional<Verdict>> verdicts(cases_.size());
  // A failure that cost no points, or debug prints, are the verdict only if nothing is worse.
  std::tuple first_failure(true, true, SIZE_MAX);
  bool layout_differs = false;
  const auto cases_at = [&](const std::vector<std::size_t>& indices) {
    std::vector<Case> inputs;
    inputs.reserve(indices.size());
    for (const std::size_t index : indices) inputs.push_back(cases_[index].input);
    return inputs;
  };
  const auto run = [&](const std::vector<std::size_t>& indices, Start start) {
    HuntPlan plan{.listed = cases_at(indices), .to_the_end = true, .start = start};
    plan.on_case = [&](const JudgedCase& judged, const Graded& /*sanitized*/) {
      const std::size_t index = indices[judged.number];
      const Verdict verdict = verdicts[index].emplace(judged.graded.verdict);
      const std::tuple order(!cases_[index].scored, verdict == Verdict::extra_output, index);
      if (!judged.graded.fails() || order > first_failure) return;
      first_failure = order;
      marks.first_failing = {.input = judged.input,
                             .graded = abridged(judged.graded, program.limits())};
    };
    layout_differs |= hunt(program, plan, progress).layout_differs;
  };
  std::map<int, int> members;
  std::vector<std::size_t> first;
  std::vector<std::size_t> rest;
  for (std::size_t index = 0; index < cases_.size(); ++index)
    (++members[cases_[index].group] <= first_few ? first : rest).push_back(index);
  run(first, Start::fresh);
  const bool may_never_end = !runs_all_ && std::ranges::all_of(first, [&](std::size_t index) {
    return verdicts[index] == Verdict::time_limit;
  });
  if (may_never_end && !ends_soon_on_some(program, cases_at(rest))) rest.clear();
  run(rest, Start::warm);
  if (layout_differs) marks.notes.push_back(layout_note());
  return verdicts;
}

void Grader::count(const std::vector<std::optional<Verdict>>& verdicts, Marks& marks) const {
  std::size_t unscored_failures = 0;
  for (std::size_t index = 0; index < cases_.size(); ++index) {
    const std::optional<Verdict>& verdict = verdicts[index];
    if (!cases_[index].scored) {
      unscored_failures += verdict > Verdict::skipped ? 1 : 0;
    } else if (verdict == Verdict::skipped) {  // As when an accepted solution is slow on it too.
      --marks.total;
      ++marks.skipped;
    } else {
      marks.not_run += verdict ? 0 : 1;
      marks.passed += verdict == Verdict::pass ? 1 : 0;
    }
  }
  if (marks.total == 0) throw JobError(std::string(name_of(Verdict::skipped)));
  if (unscored_failures > 0)
    marks.notes.push_back(
        tr("It crashes or passes a limit on {0} of the skipped cases, which are in no score.",
           unscored_failures));
  if (marks.not_run > 0)
    marks.notes.push_back(
        tr("It came to an end on no case, and was stopped early on {0} of them. --all gives each "
           "the whole time limit.",
           marks.not_run));
}

Marks Grader::mark(const Entry& entry, const Progress& progress) {
  if (!entry.error.empty()) throw JobError(entry.error);
  Marks marks = blank_marks();
  if (!entry.note.empty()) marks.notes.push_back(entry.note);
  if (entry.submission.source.empty()) return marks;
  progress(tr("building"));
  const auto adapted = build_and_adapt(judge_, entry.submission);
  marks.verdict = adapted ? Verdict::pass : Verdict::compile_error;
  if (!adapted) marks.detail = adapted.error().message;
  if (!adapted) return marks;
  marks.notes.insert(marks.notes.end(), adapted->notes.begin(), adapted->notes.end());
  if (!adapted->error.empty()) marks.notes.push_back(adapted->error);
  count(run_all(adapted->program, marks, progress), marks);
  if (!marks.first_failing) return marks;
  adapted->program.require_intact();
  if (shows(&Symptoms::refused_shared_memory, marks.first_failing->graded.run.err.text()))
    throw JobError(
        tr("it needs shared memory, which only bubblewrap can keep apart from the other "
           "submissions; grade it where that works"));
  const Problem& problem = judge_.problem;
  const Case& input = marks.first_failing->input;
  const Graded& graded = marks.first_failing->graded;
  marks.verdict = graded.verdict;
  marks.detail = !graded.detail.empty()
                     ? graded.detail
                     : tr("It printed {0}, and the right answer is {1}.",
                          graded.answer.substr(0, 100), problem.answer(input).substr(0, 100));
  if (marks.verdict != Verdict::wrong_answer || problem.oracle == nullptr) return marks;
  const auto [doubts, is_new] = doubts_.try_emplace(hash_of(input.text()));
  if (is_new) doubts->second = problem.oracle->vouch_for({&input, 1});
  marks.notes.insert(marks.notes.end(), doubts->second.begin(), doubts->second.end());
  return marks;
}

}  // namespace banrye::fuzz
