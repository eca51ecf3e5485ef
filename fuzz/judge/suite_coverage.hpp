// `banrye coverage PUZZLE SOURCE`: the lines of somebody's program that the suite reaches.
#pragma once

#include "fuzz/judge/inside/lines.hpp"

namespace banrye::fuzz {

struct SuiteCoverage {
  LineCounts lines;
  std::size_t failing = 0;  ///< Cases.
  Path path;                ///< Of the tracefile.
  Path page;                ///< Empty without genhtml.
};

/// Runs the whole suite and the user's own cases, and writes OUT/coverage.
SuiteCoverage cover_with_suite(const Puzzle& puzzle, const Submission& submission,
                               const Isolation& isolation, const JudgeOptions& options,
                               const Progress& progress);

}  // namespace banrye::fuzz
