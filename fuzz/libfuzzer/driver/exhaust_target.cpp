#include "fuzz/libfuzzer/driver/exhaust_target.hpp"

namespace banrye::fuzz {

ExhaustedTarget exhaust_target(const Subject& subject, const Deadline& deadline, const Path& out,
                               const Progress& progress) {
  constexpr double longest_shrinking = 10;
  const Shape* const shape = shape_of(*subject.target);
  require_fit(*subject.target, subject.mutant);
  Subject alone = subject;
  alone.grows = false;
  Worker worker(command_for(alone), subject.stop);
  ExhaustedTarget result;
  std::uint64_t tried = 0;
  bool has_run_one = false;  // BANRYE_ASSUME may stop them all, which earns no pass.
  const auto passes = [&](const Case& input) {
    if (deadline.passed()) return false;
    progress(format("{}: {}", subject.target->name, tr("{0} cases", ++tried)));
    const Outcome outcome = worker.check(input.text(), subject.timeout);
    const Attempts attempts = worker.reply().attempts;
    has_run_one |= attempts.ran != 0 || attempts.tried == 0;
    if (!outcome) return !subject.stop.stop_requested();
    const Outcome again = worker.check_alone(input.text(), subject.timeout);
    result.finding = record(subject, input.text(), again.value_or(*outcome), out);
    result.finding->repeats = again.has_value();
    return false;
  };
  result.proof = prove(
      *shape, [&](const std::vector<Case>& cases) { return std::ranges::all_of(cases, passes); },
      deadline);
  if (!has_run_one) result.proof.reset();
  if (result.finding && result.finding->repeats)
    result.finding =
        shrunk(*result.finding, out, {.deadline = Deadline(longest_shrinking, subject.stop)});
  return result;
}

}  // namespace banrye::fuzz
