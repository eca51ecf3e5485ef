// Finds the failure in what a target has printed.
#pragma once

#include "fuzz/problem/target.hpp"

namespace banrye::fuzz {

/// The difference, sanitizer report, assertion, exception or hang. Its kind ends with its place in
/// the code under test, so that two bugs of one sort are told apart. Throws a JobError if the
/// target says that it could not do its job.
Outcome failure_in_log(std::string_view log);

/// For a target that died in the middle of an input, with no whole report. `status` is waitpid's.
Failure sudden_death(std::string_view log, int status);

}  // namespace banrye::fuzz
