// `banrye check`: from somebody's program to the smallest counterexample and its cause.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "fuzz/judge/explain/explain.hpp"
#include "fuzz/judge/instrument/line_counter.hpp"
#include "fuzz/search/proof.hpp"

namespace banrye::fuzz {

struct Sizes {
  int least = 0;
  int most = INT32_MAX;

  bool hold(int size) const { return size >= least && size <= most; }
};

struct CheckOptions {
  std::optional<double> seconds;  ///< For the whole check.
  std::uint64_t seed = 0;
  bool tries_others_findings = true;
  double patience = 1;  ///< As `Effort::patience`.
  bool guided = true;
  bool exhausts = false;  ///< It runs every case in order of size, and no others.
  std::optional<Sizes> sizes;
  Path only_cases;                ///< A file whose cases are all that is run.
  std::vector<Case> first_cases;  ///< Tried before all others.
};

struct CheckReport {
  Verdict verdict = Verdict::pass;
  std::uint64_t cases = 0;
  std::uint64_t earlier_cases = 0;  ///< Findings of other checks, which are not among `cases`.
  std::uint64_t sanitized_cases = 0;
  Unsanitized unsanitized;
  std::uint64_t uncompared_cases = 0;  ///< They ran only for crashes and time.
  std::uint64_t uncompared_but_sanitized = 0;
  std::string reach;  ///< Why, if the problem says.
  std::size_t suite_cases = 0;
  std::size_t suite_size = 0;
  bool complete = false;  ///< The whole suite ran, and nothing interrupted the check.
  bool interrupted = false;
  bool layout_differs = false;  ///< On some case that it passed.
  RunLimits limits;
  double slowest_seconds = 0;
  std::optional<Case> slowest;
  std::optional<Proof> proof;
  std::string compiler_message;
  std::optional<std::string> error;  ///< Why there is no verdict.
  std::optional<Counterexample> counterexample;
  std::vector<Counterexample> given_cases;  ///< With `only_cases`: each run, failing or not.
  std::optional<LineCounts> lines;          ///< For a pass, if they could be counted.
  std::vector<std::string> notes;

  /// The counterexample, or else the first case that was given, or else null.
  const Counterexample* shown_case() const {
    return counterexample ? &*counterexample : given_cases.empty() ? nullptr : &given_cases.front();
  }
};

/// After a stop it gives what it has, unless no case has run.
CheckReport check(const Judge& judge, const Submission& submission, const CheckOptions& options,
                  const Progress& progress);

}  // namespace banrye::fuzz
