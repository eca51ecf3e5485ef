#include "fuzz/judge/grade.hpp"

#include <algorithm>
#include <cmath>

#include "fuzz/judge/hunt.hpp"
#include "fuzz/judge/own_cases.hpp"
#include "fuzz/search/suite.hpp"

namespace banrye::fuzz {
namespace {

// A row is kept until the whole class is marked, so it must not hold a flood of prints.
Graded abridged(const Graded& graded, const RunLimits& limits) {
  Excerpt answer;
  answer.append(graded.answer, limits.excerpt_bytes);
  return {graded.verdict, answer.text(), graded.detail, graded.place, graded.run};
}

}  // namespace

Grader::Grader(const Puzzle& puzzle, const Isolation& isolation, JudgeOptions options,
               bool runs_all, const Progress& progress)
    : puzzle_(puzzle),
      isolation_(isolation),
      options_(std::move(options)),
      runs_all_(runs_all),
      suite_(suite_of(puzzle, progress)),
      notes_(suite_.notes) {
  options_.sanitize = false;  // A judge sees only the output.
  std::vector<Case> all = read_own_cases(puzzle, options_.tests, notes_);
  const std::uint64_t most = options_.cases.value_or(UINT64_MAX);
  for (auto one = suite_.cases.begin(); one != suite_.cases.end() && all.size() < most; ++one)
    all.push_back(one->input);
  std::vector<Case> scored;
  for (const Case& input : all) {
    progress(tr("{0} of {1} cases", cases_.size(), all.size()));
    const Expected expected = puzzle.consult(input);
    const bool has_answer = std::holds_alternative<Answer>(expected);
    if (has_answer) scored.push_back(input);
    if (!std::holds_alternative<OutsideLimits>(expected))
      cases_.push_back({input, has_answer, std::ilogb(1 + puzzle.shape.work(input)) / 3});
  }
  if (puzzle.oracle != nullptr) puzzle.oracle->vouch_for(scored);
  if (interrupted()) throw Trouble(tr("interrupted"));
  if (scored.empty()) throw HelperFault(nothing_compared(all.size()));
  scored_ = scored.size();
  skipped_ = all.size() - scored_;
  if (skipped_ == 0) return;
  notes_.push_back(tr(
      "{0} of the {1} cases are skipped, and are in no score: no answer to them can be compared.",
      skipped_, all.size()));
  notes_.insert(notes_.end(), {puzzle.oracle->reach(), puzzle.oracle->left_out()});
  std::erase(notes_, "");
}

Marks Grader::blank_marks() const { return {.total = scored_, .skipped = skipped_}; }

// An endless loop would cost the time limit on each of hundreds of cases. So they go in groups of
// about the same work, and a group ends if its first few all pass that limit.
std::vector<std::optional<Verdict>> Grader::run_all(Trial& trial, Marks& marks,
                                                    const Progress& progress) const {
  constexpr int first_few = 4;
  std::vector<std::optional<Verdict>> verdicts(cases_.size());
  std::vector<Runner> runners;
  while (std::ssize(runners) < options_.jobs) runners.emplace_back(trial);
  // A failure that cost no points, or debug prints, are the verdict only if nothing is worse.
  std::tuple first_failure(true, true, SIZE_MAX);
  bool layout_differs = false;
  const auto run = [&](const std::vector<std::size_t>& indices, bool warm) {
    HuntPlan plan{.to_the_end = true, .warm = warm};
    for (const std::size_t index : indices) plan.listed.push_back(cases_[index].input);
    plan.on_case = [&](const JudgedCase& judged, const Graded& /*sanitized*/) {
      const std::size_t index = indices[judged.number];
      const Verdict verdict = verdicts[index].emplace(judged.graded.verdict);
      const std::tuple order(!cases_[index].scored, verdict == Verdict::extra_output, index);
      if (!judged.graded.fails() || order > first_failure) return;
      first_failure = order;
      marks.first_failing = judged.input;
      marks.graded = abridged(judged.graded, trial.limits);
    };
    layout_differs |= hunt(trial, runners, plan, progress).layout_differs;
    if (interrupted()) throw Trouble(tr("interrupted"));
  };
  std::map<int, int> members;
  std::vector<std::size_t> first;
  std::vector<std::size_t> rest;
  for (std::size_t index = 0; index < cases_.size(); ++index)
    (++members[cases_[index].group] <= first_few ? first : rest).push_back(index);
  run(first, false);
  std::map<int, int> time_limits;
  for (const std::size_t index : first)
    time_limits[cases_[index].group] += verdicts[index] == Verdict::time_limit ? 1 : 0;
  if (!runs_all_)
    std::erase_if(rest,
                  [&](std::size_t index) { return time_limits[cases_[index].group] == first_few; });
  run(rest, true);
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
  if (marks.total == 0) throw Trouble(std::string(name_of(Verdict::skipped)));
  if (unscored_failures > 0)
    marks.notes.push_back(
        tr("It crashes or passes a limit on {0} of the skipped cases, which are in no score.",
           unscored_failures));
  if (marks.not_run > 0)
    marks.notes.push_back(
        tr("{0} cases count as failed without being run, since it passed the time limit on each "
           "one like them. --all runs them.",
           marks.not_run));
}

Marks Grader::mark(const Entry& entry, const Progress& progress) {
  if (!entry.error.empty()) throw Trouble(entry.error);
  Marks marks = blank_marks();
  if (!entry.note.empty()) marks.notes.push_back(entry.note);
  if (entry.submission.source.empty()) return marks;
  progress(tr("building"));
  const Prepared prepared = prepare(puzzle_, suite_, entry.submission, isolation_, options_);
  marks.notes.insert(marks.notes.end(), prepared.notes.begin(), prepared.notes.end());
  if (!prepared.other_format.empty()) marks.notes.push_back(prepared.other_format);
  marks.detail = prepared.compiler_message;
  marks.verdict = prepared.program ? Verdict::pass : Verdict::compile_error;
  if (!prepared.program) return marks;

  Trial trial = prepared.trial(puzzle_, *prepared.program, isolation_, options_);
  count(run_all(trial, marks, progress), marks);
  if (!marks.first_failing) return marks;
  require_intact(trial.program);
  const Case& input = *marks.first_failing;
  marks.verdict = marks.graded.verdict;
  marks.detail = !marks.graded.detail.empty()
                     ? marks.graded.detail
                     : tr("It printed {0}, and the right answer is {1}.",
                          marks.graded.answer.substr(0, 100), puzzle_.answer(input).substr(0, 100));
  if (marks.verdict != Verdict::wrong_answer || puzzle_.oracle == nullptr) return marks;
  const auto [doubts, is_new] = doubts_.try_emplace(hash_of(input.text()));
  if (is_new) doubts->second = puzzle_.oracle->vouch_for({&input, 1});
  marks.notes.insert(marks.notes.end(), doubts->second.begin(), doubts->second.end());
  return marks;
}

}  // namespace banrye::fuzz
