// What every target shares of libFuzzer's interface: the mutator, the crossover, and its own flags.
//
// Each target is an ordinary libFuzzer program. It also takes these, and subcommands.hpp has the
// flags with which it does not fuzz:
//
//   --mutant=ID      runs a known bug in place of the fast solver; so does BANRYE_MUTANT=ID
//   --alone          checks each case without those that it grows into
//   --show           prints a test's arguments, and each step of a sequence, before it runs
//   --current=FILE   see current_input.hpp
//   --screen=DIR     goes on after failures, with --patience=SECONDS for a case; see
//   worker/screen.hpp
#pragma once

#include "banrye/target.hpp"
#include "fuzz/libfuzzer/body.hpp"
#include "fuzz/shape/shape.hpp"

namespace banrye::detail {

struct TargetProgram {
  fuzz::Target target;
  const fuzz::Shape* shape;  ///< Null if it takes raw bytes.
  /// Throws a JobError for a mutant that the target cannot run.
  const fuzz::Mutant* (*mutant_named)(std::string_view id);

  // For a declared shape. `run` takes the place of the target's own check.
  std::string declaration;
  std::function<fuzz::Outcome(const fuzz::Case&, fuzz::Checking&)> run;
  std::vector<fuzz::StepCount> steps;

  /// With no mutant. Input that does not fit passes.
  fuzz::Outcome check(std::string_view bytes, fuzz::Checking& checking) const {
    if (!run) return target.check(bytes, nullptr);
    const fuzz::CaseOrError reading = shape->read(bytes, Limits::solver);
    return reading ? run(reading->input, checking) : fuzz::Outcome();
  }
};

}  // namespace banrye::detail
