// What CTest runs of a target: its corpus and some seeded fresh cases, with no fuzzer.
#pragma once

#include "banrye/detail/tests.hpp"
#include "fuzz/libfuzzer/engine.hpp"
#include "fuzz/support/files.hpp"

namespace banrye::fuzz {

/// The first failure is shrunk, and saved under .banrye/findings. The environment may set
/// BANRYE_CASES, BANRYE_SEED and BANRYE_TIMEOUT. Throws a JobError for a file that is no case.
detail::Tried try_cases(const detail::TargetProgram& program, const Path& corpus);

/// Checks the files that this process's arguments name, and prints what libFuzzer would.
int replay_without_libfuzzer(const detail::TargetProgram& program);

}  // namespace banrye::fuzz
