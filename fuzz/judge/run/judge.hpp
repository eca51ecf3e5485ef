#pragma once

#include "fuzz/judge/sandbox/isolation.hpp"
#include "fuzz/problem/problem.hpp"

namespace banrye::fuzz {

/// What `check`, `fix`, `grade` and `coverage` share.
struct JudgeOptions {
  Path out;
  int jobs = 1;
  std::optional<std::uint64_t> cases;
  std::vector<Path> tests;
  std::vector<Path> sources;  ///< An editor keeps the cases of several, side by side.
  std::vector<Path> readable;
  std::vector<Path> includes;
  bool strict = false;
  bool sanitize = true;
  bool warm = true;
  std::optional<double> time_limit;
  std::optional<std::size_t> memory_limit;
  std::optional<std::size_t> output_limit;
};

/// All that stays the same from one program to the next. It must outlive them.
struct Judge {
  const Problem& problem;
  const Isolation& isolation;
  JudgeOptions options;
  Suite suite;
  std::stop_token stop;

  /// These, and then the suite's.
  std::vector<Case> with_suite(std::vector<Case> cases) const {
    for (const NamedCase& one : suite.cases) cases.push_back(one.input);
    return cases;
  }
};

}  // namespace banrye::fuzz
