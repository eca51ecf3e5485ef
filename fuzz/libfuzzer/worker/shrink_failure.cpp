#include "fuzz/libfuzzer/worker/shrink_failure.hpp"

namespace banrye::fuzz {

// The first try is quick: one process checks many cases, and a short wait counts as a hang. Either
// can mislead, so its result is checked in full. If that does not hold, the second try is careful.
ShrunkFailure shrink_failure(Worker& worker, const Shape* shape, ShrunkFailure start,
                             double seconds, ShrinkOptions options) {
  options.most_tests *= 10;  // A worker checks thousands a second.
  const CaseOrError reading =
      shape != nullptr ? shape->read(start.text, Limits::solver) : Reading<Case>{Case(start.text)};
  if (!reading) return start;
  const auto is_same = [&](const Outcome& outcome) {
    return outcome && outcome->kind == start.failure.kind;
  };
  const double short_wait = start.failure.kind == "timeout" ? 0.05 : 1;
  for (const bool careful : {false, true}) {
    const Fails fails = [&](const Case& input) {
      return is_same(careful ? worker.check_alone(input.text(), std::min(seconds, 2.0))
                             : worker.check(input.text(), short_wait));
    };
    const Shrunk shrunk = shape != nullptr ? shrink(*shape, reading->input, fails, options)
                                           : shrink_bytes(start.text, fails, options);
    start.finished = shrunk.finished;
    if (shrunk.input.text() == start.text) return start;
    if (const Outcome outcome = worker.check_alone(shrunk.input.text(), seconds); is_same(outcome))
      return {shrunk.input.text(), *outcome, shrunk.finished};
  }
  start.finished = false;
  return start;
}

}  // namespace banrye::fuzz
