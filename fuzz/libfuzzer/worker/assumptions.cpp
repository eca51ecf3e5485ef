#include "fuzz/libfuzzer/worker/assumptions.hpp"
#include <algorithm>
#include "fuzz/support/words.hpp"

namespace banrye::fuzz {

void add_attempts(std::vector<StepCount>& steps, Attempts attempts) {
  for (std::size_t number = 0; number < steps.size(); ++number) {
    steps[number].tried += attempts.tried >> number & 1;
    steps[number].ran += attempts.ran >> number & 1;
  }
}

std::optional<std::string> objection_to(std::string_view test,
                                        const std::vector<StepCount>& steps) {
  // A step that needs a rare state is worth having, so it must only run at all, given the chance.
  constexpr std::uint64_t fair_chance = 200;
  const bool none_ran =
      std::all_of(steps.begin(), steps.end(), [](const StepCount& step) { return step.ran == 0; });
  for (const StepCount& step : steps) {
    if (step.name == whole_test && step.ran * 100 < step.tried)
      return tr(
          "{0}: BANRYE_ASSUME let only {1} of {2} cases through; narrow the inputs with a shape",
          test, step.ran, step.tried);
    if (step.ran == 0 && step.tried >= (none_ran ? 1 : fair_chance))
      return tr("{0}: the step {1} never ran, since BANRYE_ASSUME stopped it in all {2} cases",
                test, step.name, step.tried);
  }
  return {};
}

}  // namespace banrye::fuzz
