// How likely each line is to hold the bug.
#pragma once

#include <map>

namespace banrye::fuzz {

/// What a round of edits has shown of one line.
struct LineEvidence {
  double merit = 0;      ///< Of its best edit, from 0 to 1.
  double suspicion = 0;  ///< By the passing and failing cases that reach it.
  double weight = 0;     ///< Of all its edits: how much on it could be wrong.
};

std::map<int, double> score_lines(const std::map<int, LineEvidence>& lines);

}  // namespace banrye::fuzz
