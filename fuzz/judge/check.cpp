#include "fuzz/judge/check.hpp"

#include <algorithm>

#include "fuzz/judge/compat/adapt.hpp"
#include "fuzz/judge/findings.hpp"
#include "fuzz/judge/instrument/guide.hpp"
#include "fuzz/judge/instrument/pattern_hunt.hpp"
#include "fuzz/judge/run/own_cases.hpp"
#include "fuzz/search/patterns.hpp"

namespace banrye::fuzz {
namespace {

// In seconds. With neither --time nor --cases, the first three apply.
constexpr double usual_hunt = 12;
constexpr double longest_suite = 120;
constexpr double least_fresh = 3;     // After the suite, however long that took.
constexpr double least_guided = 8;    // A shorter check has no time for the build that counts.
constexpr double least_overtime = 3;  // Past --time, for what a report cannot do without.

// The shares of a hunt's time that follow the suite and the fresh cases.
constexpr double proving_share = 1.0 / 12;
constexpr double patterns_share = 1.0 / 3;
constexpr double longest_patterns = 30;
// What an ordinary program can do within that share.
constexpr std::uint64_t proved_a_second = 2000;

// The first look has seen a failure within half a second. If it does not come again, the whole
// suite decides.
constexpr double longest_first_suite = 5;

constexpr double counting_work = 3;  // Most lines are reached by the first few cases.

class Check {
 public:
  Check(const Judge& judge, const Submission& submission, const CheckOptions& options,
        const Progress& progress)
      : judge_(judge), submission_(submission), options_(options), progress_(progress) {}

  CheckReport run() {
    report_.suite_size = options_.exhausts ? 0 : suite_.cases.size();
    const bool only = !options_.only_cases.empty();
    const std::vector<Case> own =
        read_own_cases(problem_, only ? std::vector{options_.only_cases} : judge_.options.tests,
                       report_.notes, judge_.options.sources);
    if (options_.sizes) require_some_size();
    progress_(tr("building"));
    const auto adapted = build_and_adapt(judge_, submission_);
    if (!adapted) {
      report_.verdict = Verdict::compile_error;
      report_.compiler_message = adapted.error().message;
      return report_;
    }
    const ProgramUnderTest& program = adapted->program;
    add_notes(adapted->notes);
    report_.limits = program.limits();
    if (!adapted->error.empty()) {
      report_.error = adapted->error;
      return report_;
    }
    run_until_interrupted(
        [&] { only ? run_given(program, own) : search(program, own, adapted->stalls_on); });
    report_.interrupted = judge_.stop.stop_requested();
    if (report_.interrupted && report_.cases == 0 && !report_.counterexample) throw Interrupted();
    if (report_.verdict != Verdict::pass) program.require_intact();
    if (report_.verdict == Verdict::pass && report_.uncompared_cases >= report_.cases) {
      if (only || report_.interrupted) report_.verdict = Verdict::skipped;
      // With no reference, crashes and limits are all that was asked for.
      if (report_.verdict == Verdict::pass && problem_.has_reference() && suite_.is_whole)
        throw HelperFault(nothing_compared(problem_, report_.cases));
    }
    if (!only) add_notes(suite_.notes);
    add_caveats(program);
    if (options_.exhausts && report_.verdict == Verdict::pass && !report_.proof)
      throw JobError(
          tr("{0}: not even the smallest cases could all be tried", submission_.source.string()));
    report_.complete =
        report_.suite_cases == report_.suite_size && !report_.interrupted && suite_.is_whole;
    return report_;
  }

 private:
  bool fits(const Case& input) const {
    return !options_.sizes || options_.sizes->hold(problem_.shape.size(input));
  }

  void add_notes(const std::vector<std::string>& notes) {
    report_.notes.insert(report_.notes.end(), notes.begin(), notes.end());
  }

  void add_caveats(const ProgramUnderTest& program) {
    std::vector<std::string>& notes = report_.notes;
    if (problem_.oracle != nullptr && !problem_.oracle->left_out().empty())
      notes.push_back(problem_.oracle->left_out());
    if (problem_.oracle != nullptr) add_notes(problem_.oracle->notes());
    if (layout_differs_ && report_.verdict == Verdict::pass) notes.push_back(layout_note());
    if (judge_.options.warm && !program.runner(BuildKind::plain).trusts_host())
      notes.push_back(
          tr("A warm run could not stand in for a real one, so every later case ran in a fresh "
             "process."));
    if (!judge_.isolation.confines()) notes.push_back(judge_.isolation.absence());
    if (report_.interrupted) notes.push_back(tr("The check was interrupted."));
  }

  void search(const ProgramUnderTest& program, const std::vector<Case>& own,
              const std::optional<Case>& stalls_on) {
    if (const Hunted stalled = try_stalling(program, stalls_on); stalled.failure)
      return report_worst(program, stalled);
    if (options_.exhausts)
      return report_worst(program, exhaust(program, seconds_left(), UINT64_MAX));
    if (!suite_.is_whole) {
      const Hunted hunted = hunt(program,
                                 {.listed = judge_.with_suite({}),
                                  .listed_seconds = std::min(longest_first_suite, seconds_left()),
                                  .outlives_a_stop = true},
                                 progress_);
      tally(hunted);
      report_.suite_cases = report_.cases;
      if (hunted.failure) report_worst(program, hunted);
      return;
    }
    std::optional<Guide> guide;
    if (options_.guided && submission_.command.empty() && program.language().instrumenter &&
        options_.seconds.value_or(for_ever) >= least_guided)
      guide.emplace(program, options_.seed, [this](const Case& input) { return fits(input); });
    report_worst(program, hunt_in_every_way(program, own, guide));
    if (!guide || report_.verdict != Verdict::pass || report_.suite_cases < report_.suite_size)
      return;
    progress_(tr("counting lines"));
    const auto lines = guide->lines(seconds_left() + least_overtime / 3, counting_work);
    if (lines) report_.lines = *lines;
    if (!lines) report_.notes.push_back(tr("Its lines could not be counted: {0}", lines.error()));
  }

  std::optional<Case> fresh_case(std::uint64_t number) const {
    const Shape& shape = problem_.shape;
    if (!options_.sizes) return problem_.fresh_case(options_.seed, number);
    // A family takes the nearest size that it can do.
    constexpr int most_tries = 50;
    const auto size = [&](Random& random) {
      return random.between(options_.sizes->least,
                            std::min(options_.sizes->most, shape.largest_size));
    };
    for (int tries = 0; tries < most_tries; ++tries) {
      Case input = generate(shape.families, options_.seed, number * most_tries + tries, size).input;
      if (fits(input)) return input;
    }
    return std::nullopt;
  }

  void require_some_size() const {
    const int largest = problem_.shape.largest_size;
    if (largest == 0) throw JobError(tr("--size needs a problem with a declared shape"));
    if (options_.sizes->least > largest || !fresh_case(0))
      throw JobError(tr("{0} has no case of size {1} to {2}; its largest size is {3}",
                        problem_.about.name, options_.sizes->least, options_.sizes->most, largest));
  }

  double seconds_left() const {
    return options_.seconds ? std::max(0.0, *options_.seconds - clock_.seconds()) : for_ever;
  }

  // A count of cases or a range of sizes leaves no room for these two.
  bool is_open_ended() const { return !judge_.options.cases && !options_.sizes; }
  bool hunts_patterns() const { return is_open_ended() && has_patterns(problem_.shape); }
  bool proves() const {
    return is_open_ended() && problem_.shape.declaration &&
           (problem_.has_reference() || problem_.judge_alone);
  }

  double fresh_share() const {
    return 1 - (proves() ? proving_share : 0) - (hunts_patterns() ? patterns_share : 0);
  }

  HuntPlan plan_with(const std::vector<Case>& own) const {
    HuntPlan plan{.listed = own, .outlives_a_stop = true};
    const std::optional<std::uint64_t>& cases = judge_.options.cases;
    plan.most_cases = cases ? std::max<std::uint64_t>(*cases, own.size()) : UINT64_MAX;
    plan.given = plan.essential = own.size();
    for (std::size_t index = 0; index < suite_.cases.size(); ++index) {
      if (fits(suite_.cases[index].input)) plan.listed.push_back(suite_.cases[index].input);
      if (index < suite_.essential) plan.essential = plan.listed.size();
    }
    if (!problem_.shape.families.empty())
      plan.fresh = [this](std::uint64_t number) { return fresh_case(number); };
    if (options_.seconds) {
      plan.listed_seconds = seconds_left();
      plan.fresh_seconds = seconds_left() * fresh_share();
      plan.essential_seconds = seconds_left() + least_overtime;
    } else if (!cases) {
      plan.fresh_seconds = usual_hunt * fresh_share();
      plan.least_fresh_seconds = least_fresh;
      plan.listed_seconds = plan.essential_seconds = longest_suite;
    }
    return plan;
  }

  // Cases that are no part of what the seed and the count stand for.
  Hunted hunt_apart(const ProgramUnderTest& program, std::vector<Case> cases) {
    std::erase_if(cases, [&](const Case& input) { return !fits(input); });
    const double seconds = std::min(seconds_left() + least_overtime / 3, longest_suite / 4);
    Hunted hunted = hunt(
        program, {.listed = std::move(cases), .listed_seconds = seconds, .outlives_a_stop = true},
        progress_);
    report_.earlier_cases += hunted.failure ? hunted.failure->number + 1 : hunted.cases;
    return hunted;
  }

  // An endless loop then costs the time limit once, and on a case that is small already.
  Hunted try_stalling(const ProgramUnderTest& program, const std::optional<Case>& input) {
    if (!input || !fits(*input)) return {};
    Graded graded = program.run(*input, Start::fresh);
    if (graded.verdict != Verdict::time_limit) return {};
    report_.cases = 1;
    return {.failure = JudgedCase{0, *input, std::move(graded)}};
  }

  void tally(const Hunted& hunted) {
    report_.cases +=
        std::min(hunted.failure ? hunted.failure->number + 1 : UINT64_MAX, hunted.cases);
    if (hunted.slowest && hunted.slowest_seconds >= report_.slowest_seconds) {
      report_.slowest_seconds = hunted.slowest_seconds;
      report_.slowest = hunted.slowest;
    }
    report_.uncompared_cases += hunted.skipped_cases;
    report_.uncompared_but_sanitized += hunted.skipped_but_sanitized;
    report_.sanitized_cases += hunted.sanitized_cases;
    layout_differs_ |= hunted.layout_differs;
    if (hunted.skipped_cases > 0 && problem_.oracle != nullptr)
      report_.reach = problem_.oracle->reach();
  }

  // What it gives is the last batch's.
  Hunted exhaust(const ProgramUnderTest& program, double seconds, std::uint64_t most_cases) {
    const Deadline deadline(seconds, judge_.stop);
    Hunted last;
    const auto all_pass = [&](const std::vector<Case>& cases) {
      progress_(tr("trying every small case"));
      last = hunt(program, {.fresh = [&](std::uint64_t number) { return cases[number]; },
                            .most_cases = cases.size(),
                            .fresh_seconds = deadline.left(),
                            .is_timed = false,
                            .outlives_a_stop = true});
      tally(last);
      return !last.worst() && last.cases == cases.size() && last.skipped_cases == 0;
    };
    report_.proof = prove(problem_.shape, all_pass, deadline, most_cases);
    return last;
  }

  // A suite that took long has large cases that take long, and so the patterns need longer too.
  Hunted hunt_in_every_way(const ProgramUnderTest& program, const std::vector<Case>& own,
                           std::optional<Guide>& guide) {
    const Stopwatch watch;
    const double seconds = options_.seconds ? seconds_left() : usual_hunt;
    Hunted hunted = hunt_all(program, own, guide);
    const auto goes_on = [&] {
      return !hunted.worst() && !judge_.stop.stop_requested() && seconds_left() > 0;
    };
    const auto take = [&](Hunted next) {
      if (!next.excused) next.excused = std::move(hunted.excused);
      hunted = std::move(next);
    };
    if (const double share = std::min(seconds * proving_share, seconds_left());
        proves() && goes_on())
      take(exhaust(program, share,
                   static_cast<std::uint64_t>(std::max(1.0, share) * proved_a_second)));
    if (!hunts_patterns() || !goes_on()) return hunted;
    const double usual =
        std::clamp(watch.seconds() / 2, usual_hunt * patterns_share, longest_patterns);
    const LineCounter* const counter = guide && guide->counter() ? &*guide->counter() : nullptr;
    take(hunt_patterns(program, counter, options_.seed, options_.seconds ? seconds_left() : usual,
                       progress_));
    tally(hunted);
    return hunted;
  }

  Hunted hunt_all(const ProgramUnderTest& program, const std::vector<Case>& own,
                  std::optional<Guide>& guide) {
    if (Hunted first = hunt_apart(program, options_.first_cases); first.failure) return first;
    HuntPlan plan = plan_with(own);
    if (guide && plan.fresh) plan.guided = [&] { return guide->next(); };
    Hunted hunted = hunt(program, plan, progress_);
    tally(hunted);
    report_.suite_cases =
        std::clamp<std::uint64_t>(report_.cases, own.size(), plan.listed.size()) - own.size();
    // If nothing tells one problem's cases from another's, a saved one may be of any problem.
    if (hunted.failure || (problem_.shape.takes_any_text && problem_.shape.families.empty()))
      return hunted;
    Hunted earlier;
    run_until_interrupted(
        [&] { earlier = hunt_apart(program, findings_.earlier(options_.tries_others_findings)); });
    hunted.failure = std::move(earlier.failure);
    if (!hunted.undefined) hunted.undefined = std::move(earlier.undefined);
    return hunted;
  }

  void run_given(const ProgramUnderTest& program, const std::vector<Case>& cases) {
    // Its prints are what the user has come to see.
    const ProgramUnderTest talkative = program.changed(
        [](ProgramUnderTest::Setup& setup) { setup.limits.excerpt_bytes = std::size_t{1} << 20; });
    const auto show = [&](const JudgedCase& judged, const Graded& sanitized) {
      Counterexample run{judged.input, problem_.expected(judged.input), judged.graded,
                         options_.only_cases, judged.input.text().size()};
      if (sanitized.fails()) {
        run.observations.push_back(tr("On this input the sanitizers report {0}", sanitized.detail));
        if (!run.graded.ends_hunt()) run.graded.verdict = sanitized.verdict;
        run.graded.place = sanitized.place;
      }
      const std::optional<Counterexample>& worst = report_.counterexample;
      if (run.graded.fails() && (!worst || (run.graded.ends_hunt() && !worst->graded.ends_hunt())))
        adopt(run);
      report_.given_cases.push_back(std::move(run));
    };
    const Hunted hunted = hunt(talkative,
                               {.listed = cases,
                                .jobs = 1,
                                .to_the_end = true,
                                .start = Start::fresh,
                                .outlives_a_stop = true,
                                .on_case = show},
                               progress_);
    report_.cases = hunted.cases;
    report_.uncompared_cases = hunted.skipped_cases;
    report_.slowest_seconds = hunted.slowest_seconds;
    layout_differs_ = hunted.layout_differs;
  }

  void adopt(const Counterexample& found) {
    if (problem_.oracle != nullptr && found.graded.verdict == Verdict::wrong_answer)
      run_until_interrupted([&] { add_notes(problem_.oracle->vouch_for({&found.input, 1})); });
    report_.verdict = found.graded.verdict;
    report_.counterexample = found;
    if (shows(&Symptoms::missing_file, found.graded.run.err.text()))
      report_.notes.push_back(
          tr("It runs in a scratch folder. If it needs other files, give their full paths, and "
             "--allow-read."));
  }

  std::string place_of(const Case& input) {
    const Path path = findings_.save(input, report_.notes);
    return path.empty() ? "\n" + input.text() : path.string();
  }

  void report_worst(const ProgramUnderTest& program, const Hunted& hunted) {
    if (hunted.excused) {
      report_.notes.push_back(
          tr("It has undefined behaviour on a case on which the accepted solution has too, so that "
             "is no verdict: {0}",
             hunted.excused->graded.detail));
    }
    const std::optional<JudgedCase>& worst = hunted.worst();
    if (!worst) return;
    const double seconds = options_.seconds.value_or(0);
    const Effort effort{.closing = Deadline(seconds_left() + std::max(least_overtime, seconds / 4)),
                        .patience = std::clamp(seconds / usual_hunt, 1.0, 100.0),
                        .fits = [this](const Case& input) { return fits(input); }};
    adopt(explain(program, *worst, effort, progress_));
    if (const std::string origin =
            problem_.oracle != nullptr ? problem_.oracle->origin_of(worst->input) : "";
        !origin.empty())
      report_.notes.push_back(tr("It fails on the given case {0}.", origin));
    if (problem_.about.declared_shape.empty() && problem_.oracle != nullptr &&
        report_.counterexample->input.text() != worst->input.text() &&
        problem_.shape.families.empty())
      report_.notes.push_back(
          tr("The smaller case meets the validators, but they may not know every promise of the "
             "statement."));
    if (report_.verdict != worst->graded.verdict) {
      report_.notes.push_back(tr("It also fails on {0}, with {1}. {2}", place_of(worst->input),
                                 name_of(worst->graded.verdict), worst->graded.detail));
    }
    if (hunted.undefined && &worst != &hunted.undefined) {
      report_.notes.push_back(tr("It also has undefined behaviour on {0}: {1}",
                                 place_of(hunted.undefined->input),
                                 hunted.undefined->graded.detail));
    }
    if (hunted.extra_output && &worst != &hunted.extra_output)
      report_.notes.push_back(
          tr("It also prints more than its answer, which a judge would reject."));
    report_.counterexample->path = findings_.save(report_.counterexample->input, report_.notes);
  }

  const Judge& judge_;
  const Problem& problem_ = judge_.problem;
  const Suite& suite_ = judge_.suite;
  const Submission& submission_;
  const CheckOptions& options_;
  const Progress& progress_;
  Stopwatch clock_;
  Findings findings_{problem_, judge_.options.out, submission_};
  CheckReport report_;
  bool layout_differs_ = false;
};

}  // namespace

CheckReport check(const Judge& judge, const Submission& submission, const CheckOptions& options,
                  const Progress& progress) {
  throw_if_stopped(judge.stop);
  return Check(judge, submission, options, progress).run();
}

}  // namespace banrye::fuzz
