#pragma once

#include "fuzz/judge/formats/folder.hpp"
#include "fuzz/judge/formats/helper.hpp"

namespace banrye::fuzz {

/// A problem whose reference is somebody's program, if it has one. Nothing is built or run until it
/// is needed.
ProblemPointer make_problem(ProblemFiles files, ProblemOptions options);

}  // namespace banrye::fuzz
