// `banrye coverage PUZZLE SOURCE`: the lines of somebody's program that the suite reaches.
#pragma once

#include "fuzz/judge/instrument/line_counter.hpp"

namespace banrye::fuzz {

struct SuiteCoverage {
  LineCounts lines;
  std::size_t failing = 0;  ///< Cases.
};

/// Runs the user's own cases and the whole suite.
SuiteCoverage cover_with_suite(const Judge& judge, const Submission& submission,
                               const Progress& progress);

}  // namespace banrye::fuzz
