// Most bugs show on a small case. So a few of those run as soon as the plain builds exist, before
// the suite is built, which takes thousands of runs, and before the sanitized build.
#pragma once

#include "fuzz/judge/run/program_under_test.hpp"

namespace banrye::fuzz {

/// The problem's first suite, if the program fails on it or does not compile. The judge needs no
/// suite.
std::optional<Suite> first_look(const Judge& judge, const Submission& submission,
                                const Progress& progress);

}  // namespace banrye::fuzz
