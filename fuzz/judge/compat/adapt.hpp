// Builds a submission, and makes up for the habits that a judge would refuse it for. Each habit is
// found by trying it: if a smoke test fails, it is run again with local files, and then with a
// count of cases first. Whatever is allowed for gets a note, and under --strict only the note.
#pragma once

#include "fuzz/judge/run/program_under_test.hpp"

namespace banrye::fuzz {

struct Adapted {
  ProgramUnderTest program;
  std::vector<std::string> notes;
  /// A sentence that says so, if it solves a retelling of the problem or is no whole program.
  std::string error;
  std::optional<Case> stalls_on;  ///< A small case on which it passed a short time limit.
};

Result<Adapted, CompileError> build_and_adapt(const Judge& judge, const Submission& submission);

}  // namespace banrye::fuzz
