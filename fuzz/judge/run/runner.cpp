#include "fuzz/judge/run/runner.hpp"

#include <bit>

namespace banrye::fuzz {

const Recipes& Runner::recipes(Flavour flavour) const {
  const Program& program = trial_.program;
  return flavour == Flavour::sanitized && program.sanitized ? *program.sanitized : program.plain;
}

std::atomic<bool>& Runner::trusts_warm(Flavour flavour) const {
  return flavour == Flavour::plain ? trial_.warm : trial_.warm_sanitized;
}

Graded Runner::run(std::unique_ptr<Sandbox>& sandbox, const Recipe& recipe, const Case& input,
                   Flavour flavour) {
  RunLimits limits = trial_.limits;
  if (flavour == Flavour::sanitized) {  // Its time and memory are never judged.
    limits.seconds *= 5;
    limits.megabytes *= 4;
  }
  if (!sandbox) sandbox = std::make_unique<Sandbox>(recipe, limits, trial_.isolation);
  const Form& form = trial_.form;
  Run result = sandbox->run(form.input ? form.input(input) : input.text(), shorter_limit);
  if (form.answer) result.output = std::string(form.answer(result.output));
  if (interrupted()) return {};
  result.err.rewrite([&](std::string_view text) { return trial_.program.in_own_names(text); });
  const std::string err = result.err.text();
  if (!recipe.warm && !result.succeeded() &&
      (err.starts_with("bwrap: ") || err.starts_with("banrye: cannot run "))) {
    throw Trouble(std::string(trimmed(err.substr(err.starts_with("banrye: ") ? 8 : 0))));
  }
  // If an accepted solution is near the limit too, it is this machine that is slow.
  const Puzzle& puzzle = trial_.puzzle;
  if (flavour == Flavour::plain && result.end == Run::out_of_time && puzzle.oracle != nullptr &&
      puzzle.oracle->accepted_seconds(input) > limits.seconds / 2)
    return {};
  Graded graded = flavour == Flavour::sanitized
                      ? grade_sanitized(std::move(result), trial_.program.file_name)
                      : grade(std::move(result), puzzle, input, limits);
  if (graded.fails() && puzzle.oracle != nullptr && puzzle.oracle->is_outside(input)) return {};
  return graded;
}

Graded Runner::fresh(const Case& input, Flavour flavour) {
  return run(sandboxes_[static_cast<int>(flavour)].fresh, recipes(flavour).fresh, input, flavour);
}

Graded Runner::quick(const Case& input, Flavour flavour) {
  const std::optional<Recipe>& warm = recipes(flavour).warm;
  if (!warm || !trusts_warm(flavour)) return fresh(input, flavour);
  Graded graded = run(sandboxes_[static_cast<int>(flavour)].warm, *warm, input, flavour);
  if (graded.verdict != Verdict::runtime_error || graded.run.end != Run::lost) return graded;
  trusts_warm(flavour) = false;  // The host has given up.
  return fresh(input, flavour);
}

Graded Runner::judge(const Case& input, Flavour flavour) {
  Graded warm = quick(input, flavour);
  if (!warm.run.warm) return warm;
  const std::uint64_t count = ++sandboxes_[static_cast<int>(flavour)].judged;
  const bool failed = warm.ends_hunt() || warm.verdict == Verdict::undefined_behaviour;
  if (!failed && count > 3 && !std::has_single_bit(count)) return warm;
  Graded real = fresh(input, flavour);
  if (real.verdict != warm.verdict || (real.answered() && real.answer != warm.answer)) {
    if (!interrupted()) trusts_warm(flavour) = false;
  }
  return real;
}

}  // namespace banrye::fuzz
