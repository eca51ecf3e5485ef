#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "fuzz/mutants/mutant.hpp"

namespace banrye::fuzz {

/// What went wrong on an input.
struct Failure {
  /// Two failures of one target are the same if this is: "answer", "move", "timeout", ...
  std::string kind;
  std::string expected_from;
  std::string expected;
  std::string actual_from;
  std::string actual;
  std::string where;      ///< The first place where the two part, or a sanitizer's report.
  bool is_crash = false;  ///< Or a hang: it takes the whole process down.
};

using Outcome = std::optional<Failure>;

/// One check. Fuzzing, `repro`, `shrink`, `exhaust` and the corpus test all call this function.
struct Target {
  std::string_view name;
  std::string_view puzzle;  ///< Empty if it takes raw bytes.
  /// Runs the mutant in place of the fast solver, unless it is null. Input that does not fit
  /// passes.
  Outcome (*check)(std::string_view bytes, const Mutant* mutant);
  bool takes_mutants = true;
  /// How rarely the mutator makes a large case: the slower the check, the higher.
  int large_one_in = 8;
};

/// A failure as lines that a person can read and that `read_failure` finds again in a log.
std::string write_failure(const Failure& failure);
Outcome read_failure(std::string_view log);

}  // namespace banrye::fuzz
