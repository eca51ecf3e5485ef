// The search for a text that differs little from a failing program's, and passes.
#pragma once

#include <map>

#include "fuzz/judge/inside/specimen.hpp"

namespace banrye::fuzz {

struct Ailment {
  std::vector<Case> cases;      ///< The counterexample, and then others that must be passed.
  Verdict verdict;              ///< On the counterexample.
  std::map<int, double> blame;  ///< The watch's, by line.
};

struct Mended {
  std::optional<std::string> text;
  std::uint64_t cases = 0;  ///< That it passed in fresh processes.
  std::size_t edits_tried = 0;
  std::map<int, double> line_scores;
  std::vector<std::string> notes;
};

/// Without `seconds`, it is bounded by the work that it has done. A proof always runs to its end.
Mended mend(const Specimen& specimen, const Outline& outline, const Suite& suite,
            const Ailment& ailment, std::uint64_t seed, std::optional<double> seconds,
            const Progress& progress);

}  // namespace banrye::fuzz
