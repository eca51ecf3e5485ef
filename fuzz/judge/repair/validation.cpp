#include "fuzz/judge/repair/validation.hpp"

#include "fuzz/judge/instrument/guide.hpp"

namespace banrye::fuzz {

Validation validate(const ProgramUnderTest& original, const std::string& text,
                    const std::vector<Case>& known, std::uint64_t seed, const Progress& progress) {
  // Several edits may have to be validated, so each stage but the suite gets only a little.
  constexpr std::uint64_t most_warm = 20'000;
  constexpr std::uint64_t usual_new = 200;
  constexpr double seconds_each = 2;
  const Problem& problem = original.problem();
  const JudgeOptions& options = original.judge().options;
  const auto edited = original.rebuilt(text, Purpose::judged, options.sanitize);
  if (!edited || (original.program().sanitized && !edited->program().sanitized)) return {};
  Validation validation;
  const auto survives = [&](HuntPlan plan) {
    plan.keeps_sanitizing = true;
    const Hunted hunted = hunt(*edited, plan, progress);
    if (!plan.fresh) validation.cases += hunted.cases - hunted.skipped_cases;
    validation.unsanitized.add(hunted.unsanitized);
    validation.refutation = hunted.worst();
    return !validation.refutation;
  };
  const double seconds = options.cases ? for_ever : seconds_each;
  HuntPlan fresh{.listed = known,
                 .listed_seconds = seconds,
                 .essential = known.size() + 1,
                 .start = Start::fresh};
  if (!problem.shape.families.empty()) {
    Guide guide(
        original, seed, [](const Case& /*input*/) { return true; }, text);
    std::vector<Case> first = known;
    if (const std::optional<Case> input = guide.next())
      first.push_back(*input);  // Its build is not on the clock.
    if (!survives({.listed = first,
                   .fresh = [&](std::uint64_t number) { return problem.fresh_case(seed, number); },
                   .guided = [&] { return guide.next(); },
                   .most_cases = first.size() + options.cases.value_or(most_warm),
                   .fresh_seconds = seconds}))
      return validation;
    const Deadline making(for_ever, seconds);
    for (std::uint64_t number = 0; number < options.cases.value_or(usual_new) && !making.passed();
         ++number)
      fresh.listed.push_back(problem.fresh_case(seed + 1, number));
  }
  validation.holds = survives(fresh) && survives({.listed = original.judge().with_suite({})}) &&
                     validation.cases > 0;
  return validation;
}

std::optional<JudgedCase> refute(const ProgramUnderTest& original, const std::string& text,
                                 std::vector<Case> cases) {
  const auto edited = original.rebuilt(text, Purpose::judged, original.judge().options.sanitize);
  if (!edited) throw JobError(edited.error().message);
  return hunt(*edited, {.listed = std::move(cases), .start = Start::fresh}).worst();
}

}  // namespace banrye::fuzz
