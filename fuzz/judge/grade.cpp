#include "fuzz/judge/grade.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "fuzz/judge/own_cases.hpp"
#include "fuzz/search/suite.hpp"
#include "fuzz/support/threads.hpp"

namespace banrye::fuzz {

Grader::Grader(const Puzzle& puzzle, const Bubblewrap& bubblewrap, JudgeOptions options,
               bool runs_all, const Progress& progress)
    : puzzle_(puzzle),
      bubblewrap_(bubblewrap),
      options_(std::move(options)),
      runs_all_(runs_all),
      suite_(suite_of(puzzle, progress)) {
  options_.sanitize = false;  // A judge sees only the output.
  cases_ = read_own_cases(puzzle, options_.tests, notes_);
  const std::uint64_t most = options_.cases.value_or(UINT64_MAX);
  for (auto one = suite_.cases.begin(); one != suite_.cases.end() && cases_.size() < most; ++one)
    cases_.push_back(one->input);
}

// An endless loop would cost the time limit on each of hundreds of cases. So they go in groups of
// about the same work, and a group ends if its first few all pass that limit.
std::vector<std::optional<Graded>> Grader::run_all(Trial& trial, const Progress& progress) const {
  constexpr int first_few = 4;
  const auto group_of = [&](std::size_t index) {
    return std::ilogb(1 + puzzle_.shape.work(cases_[index])) / 3;
  };
  std::vector<std::optional<Graded>> results(cases_.size());
  std::vector<Runner> runners;
  while (std::ssize(runners) < options_.jobs) runners.emplace_back(trial);
  std::atomic<std::size_t> done = 0;
  const auto run = [&](const std::vector<std::size_t>& indices, bool fresh) {
    std::atomic<std::size_t> next = 0;
    in_parallel(options_.jobs, [&](int thread) {
      for (std::size_t place = 0; (place = next++) < indices.size() && !interrupted();) {
        const Case& input = cases_[indices[place]];
        results[indices[place]] =
            fresh ? runners[thread].fresh(input) : runners[thread].judge(input);
        progress(tr("{0} of {1} cases", ++done, cases_.size()));
      }
    });
    if (interrupted()) throw Trouble(tr("interrupted"));
  };
  std::map<int, int> members;
  std::vector<std::size_t> first;
  std::vector<std::size_t> rest;
  for (std::size_t index = 0; index < cases_.size(); ++index)
    (++members[group_of(index)] <= first_few ? first : rest).push_back(index);
  run(first, true);
  std::map<int, int> time_limits;
  for (const std::size_t index : first)
    time_limits[group_of(index)] += results[index]->verdict == Verdict::time_limit ? 1 : 0;
  if (!runs_all_)
    std::erase_if(rest,
                  [&](std::size_t index) { return time_limits[group_of(index)] == first_few; });
  run(rest, false);
  return results;
}

Marks Grader::mark(const Entry& entry, const Progress& progress) const {
  Marks marks;
  if (!entry.note.empty()) marks.notes.push_back(entry.note);
  if (entry.submission.source.empty()) return marks;
  progress(tr("building"));
  const Prepared prepared = prepare(puzzle_, suite_, entry.submission, bubblewrap_, options_);
  marks.notes.insert(marks.notes.end(), prepared.notes.begin(), prepared.notes.end());
  if (!prepared.other_format.empty()) marks.notes.push_back(prepared.other_format);
  marks.detail = prepared.compiler_message;
  marks.verdict = prepared.program ? Verdict::pass : Verdict::compile_error;
  if (!prepared.program) return marks;

  Trial trial = prepared.trial(puzzle_, *prepared.program, bubblewrap_, options_);
  const std::vector<std::optional<Graded>> results = run_all(trial, progress);
  for (std::size_t index = 0; index < results.size(); ++index) {
    const std::optional<Graded>& graded = results[index];
    marks.not_run += graded ? 0 : 1;
    marks.passed += graded && graded->verdict == Verdict::pass ? 1 : 0;
    // Debug prints are the verdict only if nothing is worse.
    if (!graded || graded->verdict == Verdict::pass || graded->verdict == marks.verdict ||
        (marks.verdict != Verdict::pass && marks.verdict != Verdict::extra_output))
      continue;
    marks.verdict = graded->verdict;
    marks.first_failing = cases_[index];
    marks.graded = *graded;
    marks.detail = !graded->detail.empty() ? graded->detail
                                           : tr("It printed {0}, and the right answer is {1}.",
                                                graded->answer.substr(0, 100),
                                                puzzle_.answer(cases_[index]).substr(0, 100));
  }
  if (marks.verdict != Verdict::pass) require_intact(trial.program);
  if (marks.verdict == Verdict::wrong_answer && puzzle_.extras.doubts) {
    for (std::string& note : puzzle_.extras.doubts(*marks.first_failing))
      marks.notes.push_back(std::move(note));
  }
  if (std::any_of(results.begin(), results.end(),
                  [](const auto& one) { return one && one->layout_differs; }))
    marks.notes.push_back(layout_note());
  if (marks.not_run > 0)
    marks.notes.push_back(
        tr("{0} cases count as failed without being run, since it passed the time limit on each "
           "one like them. --all runs them.",
           marks.not_run));
  return marks;
}

}  // namespace banrye::fuzz
