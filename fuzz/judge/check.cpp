#include "fuzz/judge/check.hpp"

#include <algorithm>

#include "fuzz/judge/explain/explain.hpp"
#include "fuzz/judge/findings.hpp"
#include "fuzz/judge/guide/guided_hunt.hpp"
#include "fuzz/judge/inside/parse.hpp"
#include "fuzz/judge/own_cases.hpp"
#include "fuzz/search/suite.hpp"

namespace banrye::fuzz {
namespace {

// In seconds. With neither --time nor --cases, the first two apply.
constexpr double usual_hunt = 10;
constexpr double longest_suite = 120;
constexpr double least_guided = 8;    // A shorter check has no time for the build that counts.
constexpr double least_overtime = 3;  // Past --time, for what a report cannot do without.

class Check {
 public:
  Check(const Puzzle& puzzle, const Submission& submission, const Isolation& isolation,
        const CheckOptions& options, const Progress& progress)
      : puzzle_(puzzle),
        submission_(submission),
        isolation_(isolation),
        options_(options),
        progress_(progress) {}

  CheckReport run() {
    report_.suite_size = suite_.cases.size();
    const bool only = !options_.only_cases.empty();
    const std::vector<Case> own = read_own_cases(
        puzzle_, only ? std::vector{options_.only_cases} : options_.tests, report_.notes);
    if (options_.sizes) require_some_size();
    progress_(tr("building"));
    const Prepared prepared = prepare(puzzle_, suite_, submission_, isolation_, options_);
    report_.notes.insert(report_.notes.end(), prepared.notes.begin(), prepared.notes.end());
    report_.limits = prepared.limits;
    report_.compiler_message = prepared.compiler_message;
    report_.other_format = prepared.other_format;
    if (!prepared.program) report_.verdict = Verdict::compile_error;
    if (!prepared.program || !prepared.other_format.empty()) return report_;

    Trial trial = prepared.trial(puzzle_, *prepared.program, isolation_, options_);
    std::vector<Runner> runners;
    while (std::ssize(runners) < options_.jobs) runners.emplace_back(trial);
    if (only) {
      trial.limits.excerpt_bytes = std::size_t{1} << 20;
      run_given(trial, runners.front(), own);
    } else if (const Hunted stalled = try_stalling(runners.front(), prepared.stalls_on);
               stalled.failure) {
      report_worst(trial, runners.front(), stalled);
    } else {
      std::optional<GuidedHunt> guided;
      if (can_guide(trial.program))
        guided.emplace(Specimen{puzzle_, submission_, isolation_, options_, prepared}, suite_,
                       options_.seed, [this](const Case& input) { return fits(input); });
      report_worst(trial, runners.front(), hunt_all(trial, runners, own, guided));
      if (guided) count_lines(*guided);
    }
    if (report_.verdict != Verdict::pass) require_intact(trial.program);
    if (report_.verdict == Verdict::pass && report_.uncompared_cases >= report_.cases) {
      if (!only && !interrupted()) throw HelperFault(nothing_compared(report_.cases));
      report_.verdict = Verdict::skipped;
    }
    if (!only) report_.notes.insert(report_.notes.end(), suite_.notes.begin(), suite_.notes.end());
    if (puzzle_.oracle != nullptr && !puzzle_.oracle->left_out().empty())
      report_.notes.push_back(puzzle_.oracle->left_out());
    if (layout_differs_ && report_.verdict == Verdict::pass) report_.notes.push_back(layout_note());
    if (options_.warm && !trial.warm)
      report_.notes.push_back(
          tr("A warm run could not stand in for a real one, so every later case ran in a fresh "
             "process."));
    if (!isolation_.confines()) report_.notes.push_back(isolation_.absence());
    if (interrupted()) report_.notes.push_back(tr("The check was interrupted."));
    report_.complete = report_.suite_cases == report_.suite_size && !interrupted();
    return report_;
  }

 private:
  bool fits(const Case& input) const {
    return !options_.sizes || options_.sizes->hold(puzzle_.shape.size(input));
  }

  bool can_guide(const Program& program) const {
    return options_.guided && submission_.command.empty() && is_parsed(program.language) &&
           options_.seconds.value_or(for_ever) >= least_guided;
  }

  void count_lines(GuidedHunt& guided) {
    constexpr double most_work = 3;
    if (report_.verdict != Verdict::pass || report_.suite_cases < report_.suite_size ||
        interrupted())
      return;
    progress_(tr("counting lines"));
    report_.lines = guided.lines({seconds_left() + least_overtime / 3, most_work});
    if (!report_.lines)
      report_.notes.push_back(tr("Its lines could not be counted: {0}", guided.hindrance()));
  }

  std::optional<Case> fresh_case(std::uint64_t number) const {
    const Shape& shape = puzzle_.shape;
    if (!options_.sizes) return puzzle_.fresh_case(options_.seed, number);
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
    const int largest = puzzle_.shape.largest_size;
    if (largest == 0) throw Trouble(tr("--size needs a problem with a declared shape"));
    if (options_.sizes->least > largest || !fresh_case(0))
      throw Trouble(tr("{0} has no case of size {1} to {2}; its largest size is {3}",
                       puzzle_.about.name, options_.sizes->least, options_.sizes->most, largest));
  }

  double seconds_left() const {
    return options_.seconds ? std::max(0.0, *options_.seconds - clock_.seconds()) : for_ever;
  }

  HuntPlan plan_with(const std::vector<Case>& own) const {
    HuntPlan plan{.listed = own};
    plan.most_cases =
        options_.cases ? std::max<std::uint64_t>(*options_.cases, own.size()) : UINT64_MAX;
    plan.given = plan.essential = own.size();
    for (std::size_t index = 0; index < suite_.cases.size(); ++index) {
      if (fits(suite_.cases[index].input)) plan.listed.push_back(suite_.cases[index].input);
      if (index < suite_.essential) plan.essential = plan.listed.size();
    }
    if (!puzzle_.shape.families.empty())
      plan.fresh = [this](std::uint64_t number) { return fresh_case(number); };
    if (options_.seconds) {
      plan.fresh_seconds = plan.listed_seconds = seconds_left();
      plan.essential_seconds = seconds_left() + least_overtime;
    } else if (!options_.cases) {
      plan.fresh_seconds = usual_hunt;
      plan.listed_seconds = plan.essential_seconds = longest_suite;
    }
    return plan;
  }

  // Cases that are no part of what the seed and the count stand for.
  Hunted hunt_apart(Trial& trial, std::span<Runner> runners, std::vector<Case> cases) {
    std::erase_if(cases, [&](const Case& input) { return !fits(input); });
    const double seconds = std::min(seconds_left() + least_overtime / 3, longest_suite / 4);
    Hunted hunted =
        hunt(trial, runners, {.listed = std::move(cases), .listed_seconds = seconds}, progress_);
    report_.earlier_cases += hunted.failure ? hunted.failure->number + 1 : hunted.cases;
    return hunted;
  }

  // An endless loop then costs the time limit once, and on a case that is small already.
  Hunted try_stalling(Runner& runner, const std::optional<Case>& input) {
    if (!input || !fits(*input)) return {};
    Graded graded = runner.fresh(*input);
    if (graded.verdict != Verdict::time_limit) return {};
    report_.cases = 1;
    return {.failure = JudgedCase{0, *input, std::move(graded)}};
  }

  Hunted hunt_all(Trial& trial, std::span<Runner> runners, const std::vector<Case>& own,
                  std::optional<GuidedHunt>& guided) {
    if (Hunted first = hunt_apart(trial, runners, options_.first_cases); first.failure)
      return first;
    HuntPlan plan = plan_with(own);
    if (guided && plan.fresh) plan.guided = [&] { return guided->next(); };
    Hunted hunted = hunt(trial, runners, plan, progress_);
    report_.cases =
        std::min(hunted.failure ? hunted.failure->number + 1 : UINT64_MAX, hunted.cases);
    report_.slowest_seconds = hunted.slowest_seconds;
    if (hunted.slowest) report_.slowest_input = hunted.slowest->text();
    report_.suite_cases =
        std::clamp<std::uint64_t>(report_.cases, own.size(), plan.listed.size()) - own.size();
    report_.uncompared_cases = hunted.skipped_cases;
    report_.sanitized_cases = hunted.sanitized_cases;
    layout_differs_ = hunted.layout_differs;
    if (puzzle_.oracle != nullptr) report_.reach = puzzle_.oracle->reach();
    if (hunted.failure) return hunted;
    Hunted earlier = hunt_apart(trial, runners, findings_.earlier(options_.tries_others_findings));
    hunted.failure = std::move(earlier.failure);
    if (!hunted.undefined) hunted.undefined = std::move(earlier.undefined);
    return hunted;
  }

  void run_given(Trial& trial, Runner& runner, const std::vector<Case>& cases) {
    const auto show = [&](const JudgedCase& judged, const Graded& sanitized) {
      Counterexample run{judged.input, puzzle_.expected(judged.input), judged.graded,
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
    const Hunted hunted =
        hunt(trial, {&runner, 1},
             {.listed = cases, .to_the_end = true, .warm = false, .on_case = show}, progress_);
    report_.cases = hunted.cases;
    report_.uncompared_cases = hunted.skipped_cases;
    report_.slowest_seconds = hunted.slowest_seconds;
    layout_differs_ = hunted.layout_differs;
  }

  void adopt(const Counterexample& found) {
    if (puzzle_.oracle != nullptr && found.graded.verdict == Verdict::wrong_answer) {
      for (std::string& note : puzzle_.oracle->vouch_for({&found.input, 1}))
        report_.notes.push_back(std::move(note));
    }
    report_.verdict = found.graded.verdict;
    report_.counterexample = found;
    if (contains_any(found.graded.run.err.text(),
                     {"No such file", "NotFound", "Cannot find module"}))
      report_.notes.push_back(
          tr("It runs in a scratch folder. If it needs other files, give their full paths, and "
             "--allow-read."));
  }

  std::string place_of(const Case& input) {
    const Path path = findings_.save(input, report_.notes);
    return path.empty() ? "\n" + input.text() : path.string();
  }

  void report_worst(Trial& trial, Runner& runner, const Hunted& hunted) {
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
    adopt(explain(trial, runner, *worst, effort, progress_));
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

  const Puzzle& puzzle_;
  const Submission& submission_;
  const Isolation& isolation_;
  const CheckOptions& options_;
  const Progress& progress_;
  Stopwatch clock_;
  Suite suite_ = suite_of(puzzle_, progress_);
  Findings findings_{puzzle_, options_.out, submission_};
  CheckReport report_;
  bool layout_differs_ = false;
};

}  // namespace

CheckReport check(const Puzzle& puzzle, const Submission& submission, const Isolation& isolation,
                  const CheckOptions& options, const Progress& progress) {
  return Check(puzzle, submission, isolation, options, progress).run();
}

}  // namespace banrye::fuzz
