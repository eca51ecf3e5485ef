#include "fuzz/judge/hunts.hpp"

#include <algorithm>

#include "fuzz/judge/instrument/pattern_hunt.hpp"
#include "fuzz/search/patterns.hpp"

namespace banrye::fuzz {
namespace {

// In seconds. With neither --time nor --cases, the first three apply.
constexpr double usual_hunt = 12;
constexpr double longest_suite = 120;
constexpr double least_fresh = 3;     // After the suite, however long that took.
constexpr double least_guided = 8;    // A shorter check has no time for the build that counts.
constexpr double least_overtime = 3;  // Past --time, for what a report cannot do without.

constexpr std::uint64_t enough_fresh_cases = 300;  // Fewer would hardly earn a pass.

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

// A count of cases or a range of sizes leaves no room for a proof or for patterns.
bool is_open_ended(const Judge& judge, const CheckOptions& options) {
  return !judge.options.cases && !options.sizes;
}

}  // namespace

Hunts::Hunts(const Judge& judge, const CheckOptions& options, const Progress& progress,
             CheckReport& report)
    : judge_(judge), options_(options), progress_(progress), report_(report) {
  if (!options.sizes) return;
  const int largest = problem_.shape.largest_size;
  if (largest == 0) throw JobError(tr("--size needs a problem with a declared shape"));
  if (options.sizes->least > largest || !fresh_case(0))
    throw JobError(tr("{0} has no case of size {1} to {2}; its largest size is {3}",
                      problem_.about.name, options.sizes->least, options.sizes->most, largest));
}

Hunted Hunts::run(const ProgramUnderTest& program, const std::vector<Case>& own,
                  const std::optional<Case>& stalls_on, Findings& findings) {
  if (Hunted stalled = try_stalling(program, stalls_on); stalled.failure) return stalled;
  if (options_.exhausts) return exhaust(program, seconds_left(), UINT64_MAX);
  if (!suite_.is_whole) return hunt_first_suite(program);
  if (options_.guided && program.submission().command.empty() && program.language().instrumenter &&
      options_.seconds.value_or(for_ever) >= least_guided)
    guide_.emplace(program, options_.seed, [this](const Case& input) { return fits(input); });
  return hunt_in_every_way(program, own, findings);
}

Effort Hunts::effort() const {
  const double seconds = options_.seconds.value_or(0);
  return {.closing = Deadline(seconds_left() + std::max(least_overtime, seconds / 4)),
          .patience = options_.patience * std::clamp(seconds / usual_hunt, 1.0, 100.0),
          .fits = [this](const Case& input) { return fits(input); }};
}

void Hunts::count_lines() {
  if (!guide_ || report_.suite_cases < report_.suite_size) return;
  progress_(tr("counting lines"));
  const auto lines = guide_->lines(seconds_left() + least_overtime / 3, counting_work);
  if (lines) report_.lines = *lines;
  if (lines && !lines->omission.empty()) report_.notes.push_back(lines->omission);
  if (!lines) report_.notes.push_back(tr("Its lines could not be counted: {0}", lines.error()));
}

bool Hunts::fits(const Case& input) const {
  return !options_.sizes || options_.sizes->hold(problem_.shape.size(input));
}

bool Hunts::hunts_patterns() const {
  return is_open_ended(judge_, options_) && has_patterns(problem_.shape);
}

bool Hunts::proves() const {
  return is_open_ended(judge_, options_) && problem_.shape.declaration &&
         (problem_.has_reference() || problem_.judge_alone);
}

// Anything short of a failure is left to the whole suite, which may show worse.
Hunted Hunts::hunt_first_suite(const ProgramUnderTest& program) {
  Hunted hunted = hunt(program,
                       {.listed = judge_.with_suite({}),
                        .listed_seconds = std::min(longest_first_suite, seconds_left()),
                        .outlives_a_stop = true},
                       progress_);
  tally(hunted);
  report_.suite_cases = report_.cases;
  return hunted.failure ? std::move(hunted) : Hunted();
}

std::optional<Case> Hunts::fresh_case(std::uint64_t number) const {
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

double Hunts::seconds_left() const {
  return options_.seconds ? std::max(0.0, *options_.seconds - clock_.seconds()) : for_ever;
}

HuntPlan Hunts::plan_with(const std::vector<Case>& own) const {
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
  const double fresh_share =
      1 - (proves() ? proving_share : 0) - (hunts_patterns() ? patterns_share : 0);
  if (options_.seconds) {
    plan.listed_seconds = seconds_left();
    plan.fresh_seconds = seconds_left() * fresh_share;
    plan.essential_seconds = seconds_left() + least_overtime;
  } else if (!cases) {
    plan.fresh_seconds = usual_hunt * fresh_share;
    plan.least_fresh_seconds = least_fresh;
    plan.least_fresh_cases = enough_fresh_cases;
    plan.overtime = usual_hunt;
    plan.listed_seconds = plan.essential_seconds = longest_suite;
  }
  return plan;
}

// Cases that are no part of what the seed and the count stand for.
Hunted Hunts::hunt_apart(const ProgramUnderTest& program, std::vector<Case> cases) {
  std::erase_if(cases, [&](const Case& input) { return !fits(input); });
  const double seconds = std::min(seconds_left() + least_overtime / 3, longest_suite / 4);
  Hunted hunted = hunt(
      program, {.listed = std::move(cases), .listed_seconds = seconds, .outlives_a_stop = true},
      progress_);
  report_.earlier_cases += hunted.failure ? hunted.failure->number + 1 : hunted.cases;
  return hunted;
}

// An endless loop then costs the time limit once, and on a case that is small already.
Hunted Hunts::try_stalling(const ProgramUnderTest& program, const std::optional<Case>& input) {
  if (!input || !fits(*input)) return {};
  Graded graded = program.run(*input, Start::fresh);
  if (graded.verdict != Verdict::time_limit) return {};
  report_.cases = 1;
  return {.failure = JudgedCase{0, *input, std::move(graded)}};
}

void Hunts::tally(const Hunted& hunted) {
  report_.cases += std::min(hunted.failure ? hunted.failure->number + 1 : UINT64_MAX, hunted.cases);
  if (hunted.slowest && hunted.slowest_seconds >= report_.slowest_seconds) {
    report_.slowest_seconds = hunted.slowest_seconds;
    report_.slowest = hunted.slowest;
  }
  report_.uncompared_cases += hunted.skipped_cases;
  report_.uncompared_but_sanitized += hunted.skipped_but_sanitized;
  report_.sanitized_cases += hunted.sanitized_cases;
  report_.unsanitized.add(hunted.unsanitized);
  report_.layout_differs |= hunted.layout_differs;
  if (hunted.skipped_cases > 0 && problem_.oracle != nullptr)
    report_.reach = problem_.oracle->reach();
}

// What it gives is the last batch's.
Hunted Hunts::exhaust(const ProgramUnderTest& program, double seconds, std::uint64_t most_cases) {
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
Hunted Hunts::hunt_in_every_way(const ProgramUnderTest& program, const std::vector<Case>& own,
                                Findings& findings) {
  const Stopwatch watch;
  const double seconds = options_.seconds ? seconds_left() : usual_hunt;
  Hunted hunted = hunt_cases(program, own, findings);
  const auto goes_on = [&] {
    return !hunted.worst() && !judge_.stop.stop_requested() && seconds_left() > 0;
  };
  const auto take = [&](Hunted next) {
    if (!next.excused) next.excused = std::move(hunted.excused);
    hunted = std::move(next);
  };
  if (const double share = std::min(seconds * proving_share, seconds_left()); proves() && goes_on())
    take(exhaust(program, share,
                 static_cast<std::uint64_t>(std::max(1.0, share) * proved_a_second)));
  if (!hunts_patterns() || !goes_on()) return hunted;
  const double usual =
      std::clamp(watch.seconds() / 2, usual_hunt * patterns_share, longest_patterns);
  const LineCounter* const counter = guide_ && guide_->counter() ? &*guide_->counter() : nullptr;
  take(hunt_patterns(program, counter, options_.seed, options_.seconds ? seconds_left() : usual,
                     progress_));
  tally(hunted);
  return hunted;
}

Hunted Hunts::hunt_cases(const ProgramUnderTest& program, const std::vector<Case>& own,
                         Findings& findings) {
  if (Hunted first = hunt_apart(program, options_.first_cases); first.failure) return first;
  HuntPlan plan = plan_with(own);
  if (guide_ && plan.fresh) plan.guided = [&] { return guide_->next(); };
  Hunted hunted = hunt(program, plan, progress_);
  tally(hunted);
  report_.suite_cases =
      std::clamp<std::uint64_t>(report_.cases, own.size(), plan.listed.size()) - own.size();
  // If nothing tells one problem's cases from another's, a saved one may be of any problem.
  if (hunted.failure || (problem_.shape.takes_any_text && problem_.shape.families.empty()))
    return hunted;
  Hunted earlier;
  run_until_interrupted(
      [&] { earlier = hunt_apart(program, findings.earlier(options_.tries_others_findings)); });
  hunted.failure = std::move(earlier.failure);
  if (!hunted.undefined) hunted.undefined = std::move(earlier.undefined);
  return hunted;
}

}  // namespace banrye::fuzz
