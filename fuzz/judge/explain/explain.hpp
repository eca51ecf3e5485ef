// From a failing case to a counterexample: as small as can be found, confirmed in a fresh process,
// and with its likely cause. The search runs warm, and each case that it ends on is confirmed.
#pragma once

#include "fuzz/judge/explain/diagnosis.hpp"
#include "fuzz/judge/run/hunt.hpp"

namespace banrye::fuzz {

struct Counterexample {
  Case input;
  std::optional<std::string> expected;  ///< Nothing if the reference cannot afford the case.
  Graded graded;                        ///< From a fresh, ordinary process.
  Path path;                            ///< Empty if it could not be saved.
  std::size_t bytes_as_found = 0;
  bool shrunk = false;  ///< The shrinker came to its end.
  bool steady = true;   ///< It fails in the same way each time.
  std::string pattern;  ///< The formulas of a case that is too long to read, if it has any.
  std::string where;
  Diagnosis diagnosis;
  std::vector<std::string> observations;
};

/// Each step is bounded by the work that it has done, so a busy machine gives the same result.
struct Effort {
  Deadline closing;     ///< By the clock, if the user set a time.
  double patience = 1;  ///< Multiplies the work.
  std::function<bool(const Case&)> fits = [](const Case& /*input*/) { return true; };
};

/// A wrong answer on a small case takes the place of a crash or a passed limit. After a stop, it
/// gives the smallest case that has been confirmed.
Counterexample explain(const ProgramUnderTest& program, const JudgedCase& judged,
                       const Effort& effort, const Progress& progress);

}  // namespace banrye::fuzz
