// The counterexamples that checks of one problem have saved.
#pragma once

#include "fuzz/judge/run/program_under_test.hpp"

namespace banrye::fuzz {

class Findings {
 public:
  Findings(const Problem& problem, Path out, const Submission& submission);

  /// This submission's own, the newest first. With `others`, then the rest and the fuzzers'.
  std::vector<Case> earlier(bool others) const;
  /// Returns its path. If it cannot be saved, that is empty, and a note says why.
  Path save(const Case& input, std::vector<std::string>& notes) const;

 private:
  const Problem& problem_;
  Path out_;
  Path folder_;
  Path own_list_;
};

}  // namespace banrye::fuzz
