// `banrye check`: from somebody's program to the smallest counterexample and its cause.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "fuzz/judge/explain/diagnosis.hpp"
#include "fuzz/judge/inside/lines.hpp"
#include "fuzz/judge/submission.hpp"

namespace banrye::fuzz {

struct Sizes {
  int least = 0;
  int most = INT32_MAX;

  bool hold(int size) const { return size >= least && size <= most; }
};

struct CheckOptions : JudgeOptions {
  std::optional<double> seconds;  ///< For the whole check.
  std::uint64_t seed = 0;
  bool tries_others_findings = true;
  bool guided = true;
  std::optional<Sizes> sizes;
  Path only_cases;                ///< A file whose cases are all that is run.
  std::vector<Case> first_cases;  ///< Tried before all others.
};

struct Counterexample {
  Case input;
  std::optional<std::string> expected;  ///< Nothing if the reference cannot afford the case.
  Graded graded;                        ///< From a fresh, ordinary process.
  Path path;                            ///< Empty if it could not be saved.
  std::size_t bytes_as_found = 0;
  bool shrunk = false;  ///< The shrinker came to its end.
  bool steady = true;   ///< It fails in the same way each time.
  std::string where;
  Diagnosis diagnosis;
  std::vector<std::string> observations;
};

struct CheckReport {
  Verdict verdict = Verdict::pass;
  std::uint64_t cases = 0;
  std::uint64_t earlier_cases = 0;  ///< Findings of other checks, which are not among `cases`.
  std::uint64_t sanitized_cases = 0;
  std::uint64_t uncompared_cases = 0;  ///< They ran only for crashes and time.
  std::string reach;                   ///< Why, if the puzzle says.
  std::size_t suite_cases = 0;
  std::size_t suite_size = 0;
  bool complete = false;  ///< The whole suite ran, and nothing interrupted the check.
  RunLimits limits;
  double slowest_seconds = 0;
  std::string slowest_input;
  std::string compiler_message;
  std::string other_format;  ///< If this is set, it says why there is no verdict.
  std::optional<Counterexample> counterexample;
  std::vector<Counterexample> given_cases;  ///< With `only_cases`: each run, failing or not.
  std::optional<LineCounts> lines;          ///< For a pass, if they could be counted.
  std::vector<std::string> notes;
};

CheckReport check(const Puzzle& puzzle, const Submission& submission, const Isolation& isolation,
                  const CheckOptions& options, const Progress& progress);

}  // namespace banrye::fuzz
