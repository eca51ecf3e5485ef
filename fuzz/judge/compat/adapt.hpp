// Builds a submission, and makes up for the habits that a judge would refuse it for. Each habit is
// found by trying it: if a smoke test fails, it is run again with local files, and then with a
// count of cases first. Whatever is allowed for gets a note, and under --strict only the note.
#pragma once

#include "fuzz/judge/run/program_under_test.hpp"

namespace banrye::fuzz {

struct Adapted {
  ProgramUnderTest program;
  std::vector<std::string> notes;
  std::string other_format;  ///< If it solves a retelling of the problem, a sentence that says so.
  std::optional<Case> stalls_on;  ///< A small case on which it passed a short time limit.
};

Result<Adapted, CompileError> build_and_adapt(const Judge& judge, const Submission& submission);

}  // namespace banrye::fuzz
