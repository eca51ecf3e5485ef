#include "fuzz/judge/instrument/pattern_hunt.hpp"

#include "fuzz/search/patterns.hpp"

namespace banrye::fuzz {

Hunted hunt_patterns(const ProgramUnderTest& program, const LineCounter* counter,
                     std::uint64_t seed, double seconds, const Progress& progress) {
  // A small case that takes longer is worth a try at full size at once.
  constexpr double longest_counted = 0.3;
  const Shape& shape = program.problem().shape;
  const std::vector<Wide> constants =
      counter != nullptr ? counter->constants() : std::vector<Wide>();
  HuntPlan plan{
      .fresh = [&](std::uint64_t number) { return pattern_case(shape, constants, seed, number); },
      .fresh_seconds = seconds,
      .outlives_a_stop = true};
  if (counter == nullptr) return hunt(program, plan, progress);
  const InstrumentedProgram counting = counter->counting.uncompared();
  const auto count = [&](const Case& input) {
    Traced traced = counting.run(input, {}, longest_counted);
    const bool is_slow = traced.graded.verdict == Verdict::time_limit;
    return Work{traced.fuel_burnt, std::move(traced.counts), traced.graded.fails() && !is_slow,
                is_slow};
  };
  SlowSearch search(shape, constants, count, seed);
  const Deadline end(seconds, program.judge().stop);
  plan.guided = [&] { return search.next(Deadline(end.left() / 2, program.judge().stop)); };
  return hunt(program, plan, progress);
}

}  // namespace banrye::fuzz
