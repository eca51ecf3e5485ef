#include "fuzz/judge/formats/accepted.hpp"
#include <cmath>
#include <deque>
#include "fuzz/support/threads.hpp"

namespace banrye::fuzz {
namespace {

constexpr RunLimits limits_of_a_trial{20, 4096, 64};

// Its seconds on a case, less what its language is allowed beyond the limit. Nothing if it fails.
std::optional<double> time_on(Helper& solution, const Path& input) {
  try {
    const Run run = solution.run(read_file(input), Start::fresh);
    if (!run.succeeded() && run.end != Run::out_of_time) return {};
    return run.seconds / language_of(solution.source().path).allowance.time_factor;
  } catch (const JobError&) {  // It does not build here, or its compiler is missing.
    return {};
  }
}

std::deque<Helper> accepted_in(const ProblemFiles& files, const ProblemOptions& options) {
  std::deque<Helper> solutions;
  for (const HelperSource& source : files.accepted)
    solutions.emplace_back(Helper::reference, source, Purpose::reference, limits_of_a_trial,
                           options);
  return solutions;
}

double limit_for(const Timing& timing, double slowest) {
  return timing.resolution *
         std::max(1.0, std::ceil(slowest * timing.multiplier / timing.resolution));
}

// Timing every solution on every case could take an hour. So one solution shows which cases are
// slow, and the others run only on those and on the longest.
std::optional<double> slowest_of(const ProblemFiles& files, const ProblemOptions& options) {
  constexpr double most_scouting = 20;
  constexpr std::size_t slow_cases = 2;
  std::deque<Helper> solutions = accepted_in(files, options);
  const std::vector<FixedCase>& cases = files.fixed_cases;
  std::vector<std::optional<double>> times(solutions.size());
  parallel_for(times.size(), [&](std::size_t index) {
    times[index] = time_on(solutions[index], cases.back().input);
  });
  const auto scout =
      std::find_if(times.begin(), times.end(), std::mem_fn(&std::optional<double>::has_value));
  if (scout == times.end()) return {};

  std::vector<std::pair<double, Path>> by_time(cases.size() - 1);
  std::atomic<double> work = 0;
  parallel_for(by_time.size(), [&](std::size_t index) {
    const Path& input = cases[by_time.size() - 1 - index].input;
    if (work > most_scouting) return;
    by_time[index] = {time_on(solutions[scout - times.begin()], input).value_or(0), input};
    work += by_time[index].first;
  });
  std::sort(by_time.rbegin(), by_time.rend());
  by_time.resize(std::min(by_time.size(), slow_cases));
  parallel_for(times.size(), [&](std::size_t index) {
    for (const auto& [seconds, input] : by_time) {
      if (times[index]) times[index] = std::max(times[index], time_on(solutions[index], input));
    }
  });
  return *std::max_element(times.begin(), times.end());
}

}  // namespace

bool ReferenceChoice::works(const HelperSource& source) const {
  constexpr std::uintmax_t longest = 4096;
  const std::size_t most = language_of(source.path).is_quick ? 4 : 20;
  std::vector<const FixedCase*> small;
  for (const FixedCase& one : files_.fixed_cases) {
    if (!one.answer.empty() && one.judging == 0 &&
        (small.empty() || file_size(one.input) <= longest))
      small.push_back(&one);
  }
  Helper solution(Helper::reference, source, Purpose::reference, limits_of_a_trial, options_);
  const std::size_t tried = std::min(most, small.size());
  try {
    solution.program();
    for (std::size_t at = 0; at < tried; ++at) {
      const FixedCase& one = *small[at * small.size() / tried];
      const Case input(read_file(one.input));
      const Run run = solution.run(input.text());
      if (!run.succeeded() ||
          compare_(input, answer_of(read_file(one.answer)), run.output).kind != Comparison::right)
        return false;
    }
    return true;
  } catch (const JobError&) {
    return false;
  }
}

Reference* ReferenceChoice::get() {
  const std::scoped_lock lock(mutex_);
  if (!is_chosen_ && !files_.reference.empty())
    reference_.emplace(files_, HelperSource{files_.reference}, options_);
  for (const HelperSource& source : files_.accepted) {
    if (!is_chosen_ && !reference_ && works(source)) reference_.emplace(files_, source, options_);
  }
  is_chosen_ = true;
  return reference_ ? &*reference_ : nullptr;
}

std::optional<double> derive_time_limit(const ProblemFiles& files, const ProblemOptions& options,
                                        const Progress& progress) {
  const auto [multiplier, resolution] = *files.timing;
  std::string key = format("time limit {} {}", multiplier, resolution);
  for (const HelperSource& source : files.accepted) key += read_file(source.path);
  for (const FixedCase& one : files.fixed_cases) key += format(" {}", file_size(one.input));
  const Path file = options.cache / "suites" / digest_of(key);
  if (const auto kept = number_in(text_if_there(file)); kept > 0) return static_cast<double>(*kept);
  if (progress) progress(tr("timing the accepted solutions"));
  const std::optional<double> slowest = slowest_of(files, options);
  if (!slowest) return {};
  const double seconds = limit_for(*files.timing, *slowest);
  write_to_cache(file, format("{}", seconds));
  return seconds;
}

double time_limit_on(const Path& input, const ProblemFiles& files, const ProblemOptions& options) {
  double slowest = 0;
  for (Helper& solution : accepted_in(files, options))
    slowest = std::max(slowest, time_on(solution, input).value_or(0));
  return limit_for(*files.timing, slowest);
}

}  // namespace banrye::fuzz
