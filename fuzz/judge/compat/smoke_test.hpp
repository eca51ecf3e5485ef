// A few small cases, run fresh, that show whether a program reads and prints as a judge expects.
#pragma once

#include "fuzz/judge/run/program_under_test.hpp"

namespace banrye::fuzz {

struct SmokeResult {
  std::vector<Graded> runs;  ///< It stops at the second right answer, or at a time limit.
  std::optional<Case> stalled_on;
  std::size_t right = 0;
  std::size_t needed = 2;  ///< One right answer may be a default, such as 0.

  bool works() const { return right >= needed; }
  /// It ended well each time, and printed nothing.
  bool is_silent() const {
    return !runs.empty() && std::all_of(runs.begin(), runs.end(), [](const Graded& graded) {
      return graded.run.succeeded() && graded.run.out.size() == 0;
    });
  }
  bool behaves_like(const SmokeResult& other) const;
};

/// The suite's smallest cases that are not trivial, with a different answer each, if any have one.
std::vector<Case> telling_cases(const Judge& judge, std::size_t most,
                                const std::function<bool(const Case&)>& fits);

SmokeResult smoke_test(const ProgramUnderTest& program, const std::vector<Case>& cases);

}  // namespace banrye::fuzz
