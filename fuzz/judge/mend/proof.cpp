#include "fuzz/judge/mend/proof.hpp"

#include "fuzz/judge/guide/guided_hunt.hpp"

namespace banrye::fuzz {

Proof prove(const Specimen& specimen, const Suite& suite, const std::string& text,
            const std::vector<Case>& known, std::uint64_t seed, const Progress& progress) {
  constexpr std::uint64_t most_warm = 20'000;
  constexpr std::uint64_t usual_new = 200;
  constexpr double seconds_each = 2;
  const Puzzle& puzzle = specimen.puzzle;
  const JudgeOptions& options = specimen.options;
  const Built built = specimen.build(text, Purpose::judged, options.sanitize);
  if (!built || (specimen.prepared.program->sanitized && !built->sanitized)) return {};
  Trial trial = specimen.trial(*built);
  std::vector<Runner> runners;
  while (std::ssize(runners) < options.jobs) runners.emplace_back(trial);
  Proof proof;
  const auto survives = [&](HuntPlan plan) {
    plan.sanitizes_on = true;
    const Hunted hunted = hunt(trial, runners, plan, progress);
    if (!plan.fresh) proof.cases += hunted.cases - hunted.skipped_cases;
    proof.refutation = hunted.worst();
    return !proof.refutation && !interrupted();
  };

  const double seconds = options.cases ? for_ever : seconds_each;
  HuntPlan fresh{.listed = known, .listed_seconds = seconds, .essential = known.size() + 1};
  if (!puzzle.shape.families.empty()) {
    const auto numbered = [&](std::uint64_t number) { return puzzle.fresh_case(seed, number); };
    GuidedHunt guided(
        specimen, suite, seed, [](const Case& /*input*/) { return true; }, text);
    std::vector<Case> first = known;
    if (const std::optional<Case> input = guided.next()) first.push_back(*input);  // It builds.
    if (!survives({.listed = first,
                   .fresh = numbered,
                   .guided = [&] { return guided.next(); },
                   .most_cases = first.size() + options.cases.value_or(most_warm),
                   .fresh_seconds = seconds}))
      return proof;
    for (std::uint64_t number = 0; number < options.cases.value_or(usual_new); ++number)
      fresh.listed.push_back(puzzle.fresh_case(seed + 1, number));
  }
  trial.warm = trial.warm_sanitized = false;
  HuntPlan whole;
  for (const NamedCase& one : suite.cases) whole.listed.push_back(one.input);
  proof.holds = survives(fresh) && survives(whole) && proof.cases > 0;
  return proof;
}

std::optional<JudgedCase> refute(const Specimen& specimen, const std::string& text,
                                 std::vector<Case> cases) {
  const Built built = specimen.build(text, Purpose::judged, specimen.options.sanitize);
  if (!built) throw Trouble(built.error().message);
  Trial trial = specimen.trial(*built);
  Runner runner(trial);
  return hunt(trial, {&runner, 1}, {.listed = std::move(cases), .warm = false}, {}).worst();
}

}  // namespace banrye::fuzz
