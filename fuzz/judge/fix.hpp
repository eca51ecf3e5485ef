// `banrye fix`: from a failing program to the place where it goes wrong, and an edit that mends it.
#pragma once

#include "fuzz/judge/check.hpp"
#include "fuzz/judge/mend/patch.hpp"
#include "fuzz/judge/watch/watching.hpp"

namespace banrye::fuzz {

struct Suspect {
  int line;
  std::string text;
};

struct Fix {
  Patch patch;
  std::uint64_t cases;  ///< That the mended program passed in fresh processes.
};

struct FixReport {
  Watched watched;
  std::string from_outside;       ///< What its answers alone show, if the watch saw nothing.
  std::vector<Suspect> suspects;  ///< The likeliest first.
  std::vector<Fix> fixes;
  std::size_t edits_tried = 0;
  std::vector<std::string> notes;
};

/// For a check that has come to a verdict. `seconds` is for the search for an edit. A case that was
/// given is watched even if the program passes it.
FixReport fix(const Puzzle& puzzle, const Submission& submission, const Isolation& isolation,
              const CheckOptions& options, const CheckReport& checked,
              std::optional<double> seconds, const Progress& progress);

}  // namespace banrye::fuzz
