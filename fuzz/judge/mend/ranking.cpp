#include "fuzz/judge/mend/ranking.hpp"

#include <algorithm>
#include <cmath>

namespace banrye::fuzz {

std::map<int, double> score_lines(const std::map<int, LineEvidence>& lines) {
  double highest = 0;
  for (const auto& [line, one] : lines) highest = std::max(highest, one.suspicion);
  std::map<int, double> scores;
  for (const auto& [line, one] : lines)
    scores[line] =
        one.merit + 0.4 * std::pow(one.suspicion / highest, 2) * (1 - 0.6 / (1 + one.weight / 10));
  return scores;
}

}  // namespace banrye::fuzz
