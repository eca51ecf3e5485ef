// A program that is looked into: what was built of it, and how to build other texts in its place.
#pragma once

#include "fuzz/judge/inside/outline.hpp"
#include "fuzz/judge/submission.hpp"

namespace banrye::fuzz {

struct Specimen {
  const Puzzle& puzzle;
  const Submission& submission;  ///< It has a source.
  const Isolation& isolation;
  const JudgeOptions& options;
  const Prepared& prepared;  ///< It has a program.

  /// With the same files beside it, and the same allowances for its habits.
  Built build(std::string text, Purpose purpose, bool sanitize = false, bool warm = true) const;
  Trial trial(const Program& built) const {
    return prepared.trial(puzzle, built, isolation, options);
  }
  /// Of its own text, or of another.
  Result<Outline, std::string> outline(std::optional<std::string> text = {}) const;
};

}  // namespace banrye::fuzz
