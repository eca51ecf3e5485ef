// The search for a text that differs little from a failing program's, and passes.
//
// The method is generate and validate. edits/ lists thousands of small edits. A `Pool` of small
// cases says which lines the failures go through, and a `Round` tries the edits there first, a
// `Batch` of them to a build. An edit that passes the pool goes to `validate`. One that fixes only
// some cases is kept as a `Revision`, and the search starts again on top of it. At the end, each
// part that the result can do without is taken back.
#pragma once

#include "fuzz/judge/run/program_under_test.hpp"

namespace banrye::fuzz {

struct RepairRequest {
  std::vector<Case> cases;      ///< The counterexample, and then others that must be passed.
  Verdict verdict;              ///< On the counterexample.
  std::map<int, double> blame;  ///< The state checker's, by line.
  std::uint64_t seed = 0;
  /// Without it, the search is bounded by the work that it has done. A validation is never cut
  /// short.
  std::optional<double> seconds;
};

struct Repaired {
  std::optional<std::string> text;
  std::uint64_t cases = 0;  ///< That it passed in fresh processes.
  std::size_t edits_tried = 0;
  std::map<int, double> line_scores;
  std::vector<std::string> notes;
};

/// After a stop, it gives what it has.
Repaired repair(const ProgramUnderTest& program, const SyntaxTree& tree,
                const RepairRequest& request, const Progress& progress);

}  // namespace banrye::fuzz
