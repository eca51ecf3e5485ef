#include "fuzz/judge/run/hunt.hpp"

#include <mutex>
#include <tuple>
#include <utility>

#include "fuzz/support/threads.hpp"

namespace banrye::fuzz {
namespace {

class Hunt {
 public:
  Hunt(const ProgramUnderTest& program, const HuntPlan& plan) : program_(program), plan_(plan) {}

  void work(const Progress& progress) {
    while (const std::optional<std::uint64_t> number = take_number()) {
      const std::size_t listed = plan_.listed.size();
      const std::optional<Case> input = case_numbered(*number);
      if (!input) continue;
      const auto run = [&](BuildKind kind) {
        if (plan_.start == Start::fresh) return program_.run(*input, Start::fresh, kind);
        // Debug prints are otherwise confirmed only on the one case that is reported.
        Graded graded = program_.run_confirmed(*input, kind);
        const bool counts = plan_.to_the_end && graded.fails() && graded.run.warm;
        return counts ? program_.run(*input, Start::fresh, kind) : graded;
      };
      const JudgedCase judged{*number, *input, run(BuildKind::plain)};
      std::optional<JudgedCase> sanitized;
      if (wants_sanitizers(judged)) sanitized = {*number, *input, run(BuildKind::sanitized)};
      Oracle* const oracle = program_.problem().oracle;
      const bool excused = sanitized && sanitized->graded.fails() && oracle != nullptr &&
                           oracle->accepted_is_undefined(*input);
      const double work = program_.problem().shape.work(judged.input);
      const std::scoped_lock lock(mutex_);
      note(judged, sanitized, excused, work);
      const double left = fresh_end_ - clock_.seconds();
      if (progress)
        progress(result.cases < listed
                     ? tr("{0} of {1} cases", result.cases, listed)
                     : tr("{0} cases", result.cases) +
                           (left < for_ever ? tr(", {0:.0f} s left", std::max(0.0, left)) : ""));
    }
  }

  // One thread's error ends the others.
  void work_until_error(const Progress& progress) {
    try {
      work(progress);
    } catch (...) {
      stopped_ = true;
      throw;
    }
  }

  // A warm run's time and memory decide nothing, so the likeliest to pass a limit run fresh.
  void confirm() {
    for (const std::optional<Costly>& costly : {heaviest_, slowest_}) {
      if (!costly || !plan_.is_timed || (result.failure && !plan_.to_the_end)) continue;
      double seconds = costly->seconds;
      if (costly->warm) {
        const JudgedCase judged{costly->number, costly->input,
                                program_.run(costly->input, Start::fresh)};
        seconds = judged.graded.run.seconds;
        if (judged.graded.ends_hunt()) keep_first(result.failure, judged);
        if (judged.graded.ends_hunt() && plan_.on_case) plan_.on_case(judged, {});
      }
      if (seconds >= result.slowest_seconds)
        std::tie(result.slowest, result.slowest_seconds) = std::pair(costly->input, seconds);
    }
    if (result.extra_output && result.extra_output->graded.run.warm) {
      result.extra_output->graded = program_.run(result.extra_output->input, Start::fresh);
      if (result.extra_output->graded.verdict != Verdict::extra_output) result.extra_output.reset();
    }
  }

  // With no time left to run it fresh.
  void take_slowest_as_it_ran() {
    if (slowest_)
      std::tie(result.slowest, result.slowest_seconds) =
          std::pair(slowest_->input, slowest_->seconds);
  }

  Hunted result;

 private:
  struct Costly {
    std::uint64_t number;
    Case input;
    double seconds;
    bool warm;
  };

  static void keep_first(std::optional<JudgedCase>& kept, const JudgedCase& found) {
    if (!kept || found.number < kept->number) kept = found;
  }

  bool is_guided(std::uint64_t number) const {
    return plan_.guided && number >= plan_.listed.size() && (number - plan_.listed.size()) % 2 == 1;
  }

  std::optional<Case> case_numbered(std::uint64_t number) {
    if (number < plan_.listed.size()) return plan_.listed[number];
    std::optional<Case> input;
    if (is_guided(number)) {
      input = plan_.guided();
      guide_is_busy_ = false;
    }
    return input ? input : plan_.fresh(number - plan_.listed.size());
  }

  // Once there is something to report, the listed cases still run, in search of worse.
  bool is_wanted(std::uint64_t number) const {
    const bool is_listed = number < plan_.listed.size();
    const bool is_owed = number < plan_.listed.size() + plan_.least_fresh_cases;
    const double allowed = number < plan_.essential ? plan_.essential_seconds
                           : is_listed              ? plan_.listed_seconds
                           : is_owed                ? fresh_end_ + plan_.overtime
                                                    : fresh_end_;
    const bool late = number > 0 && number >= plan_.given && clock_.seconds() > allowed;
    const bool enough = !is_listed && (result.undefined || !plan_.fresh);
    return !late && !enough && number < plan_.most_cases &&
           (plan_.to_the_end || !result.failure || number < result.failure->number);
  }

  // The guided cases may fall behind the others. They catch up before a failure counts as the
  // first, so that a seed finds the same one however the threads ran.
  std::optional<std::uint64_t> take_number() {
    const std::scoped_lock lock(mutex_);
    throw_if_stopped(program_.judge().stop);
    if (stopped_) return std::nullopt;
    if (next_ == plan_.listed.size() && !std::exchange(fresh_has_begun_, true) &&
        plan_.least_fresh_seconds > 0)
      fresh_end_ = std::max(fresh_end_, clock_.seconds() + plan_.least_fresh_seconds);
    if (is_guided(next_)) ++next_;
    if (plan_.guided && next_guided_ < next_ && !guide_is_busy_ && is_wanted(next_guided_)) {
      guide_is_busy_ = true;
      return std::exchange(next_guided_, next_guided_ + 2);
    }
    return is_wanted(next_) ? std::optional(next_++) : std::nullopt;
  }

  // A sanitized run costs about five plain ones, so one fresh case in seven leaves most of the time
  // to the plain build. Where no answer is compared, only they can show an overflow.
  bool wants_sanitizers(const JudgedCase& judged) {
    const std::scoped_lock lock(mutex_);
    if (!program_.program().sanitized || plan_.to_the_end)
      return program_.program().sanitized.has_value();
    // A few slow cases are enough where the answers are compared, or they would take minutes.
    constexpr double slow_seconds = 0.25;
    constexpr int most_slow = 3;
    if (judged.graded.verdict == Verdict::pass && judged.graded.run.seconds > slow_seconds &&
        ++slow_cases_ > most_slow)
      return false;
    return !judged.graded.ends_hunt() && !result.undefined &&
           (!result.excused || plan_.keeps_sanitizing) &&
           (judged.number < plan_.listed.size() || judged.number % 7 == 0 ||
            judged.graded.verdict == Verdict::skipped);
  }

  void note(const JudgedCase& judged, const std::optional<JudgedCase>& sanitized, bool excused,
            double work) {
    const Graded& graded = judged.graded;
    ++result.cases;
    result.layout_differs |= graded.layout_differs;
    result.skipped_cases += graded.verdict == Verdict::skipped ? 1 : 0;
    if (graded.ends_hunt()) keep_first(result.failure, judged);
    if (graded.verdict == Verdict::extra_output) keep_first(result.extra_output, judged);
    if (sanitized && sanitized->graded.is_cut_short) {
      if (!graded.ends_hunt()) result.unsanitized.add({1, sanitized->graded.detail});
    } else if (sanitized) {
      ++result.sanitized_cases;
      result.skipped_but_sanitized += graded.verdict == Verdict::skipped ? 1 : 0;
      if (sanitized->graded.fails())
        keep_first(excused ? result.excused : result.undefined, *sanitized);
    }
    const Costly costly{judged.number, judged.input, graded.run.seconds, graded.run.warm};
    if (!slowest_ || costly.seconds > slowest_->seconds) slowest_ = costly;
    if (work > most_work_) std::tie(most_work_, heaviest_) = std::pair(work, costly);
    if (plan_.on_case) plan_.on_case(judged, sanitized && !excused ? sanitized->graded : Graded());
  }

  const ProgramUnderTest& program_;
  const HuntPlan& plan_;
  Stopwatch clock_;
  std::mutex mutex_;
  double fresh_end_ = plan_.fresh_seconds;
  bool fresh_has_begun_ = false;
  std::uint64_t next_ = 0;
  std::uint64_t next_guided_ = plan_.listed.size() + 1;
  std::atomic<bool> guide_is_busy_ = false;
  std::optional<Costly> slowest_;
  std::optional<Costly> heaviest_;  // By the problem's measure of work.
  double most_work_ = 0;
  int slow_cases_ = 0;
  std::atomic<bool> stopped_ = false;
};

}  // namespace

void Unsanitized::add(const Unsanitized& more) {
  if (cases == 0) first_reason = more.first_reason;
  cases += more.cases;
}

std::vector<std::string> Unsanitized::notes() const {
  if (cases == 0) return {};
  return {
      tr("On {0} cases, its run under the sanitizers was cut short ({1}). Undefined behaviour "
         "may have gone unseen there.",
         cases, first_reason)};
}

Hunted hunt(const ProgramUnderTest& program, const HuntPlan& plan, const Progress& progress) {
  Hunt state(program, plan);
  const bool has_ended = run_until_interrupted([&] {
    in_parallel(plan.jobs.value_or(program.judge().options.jobs),
                [&](int /*thread*/) { state.work_until_error(progress); });
    state.confirm();
  });
  if (!has_ended && !plan.outlives_a_stop) throw Interrupted();
  if (!has_ended) state.take_slowest_as_it_ran();
  return std::move(state.result);
}

std::string nothing_compared(const Problem& problem, std::uint64_t cases) {
  if (!problem.has_reference()) return problem.why_no_answer();
  return tr("the reference could afford none of the {0} cases, so no answer was compared", cases);
}

}  // namespace banrye::fuzz
