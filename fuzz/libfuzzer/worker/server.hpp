#pragma once

#include "fuzz/libfuzzer/engine.hpp"

namespace banrye::fuzz {

/// SIGPROF comes after so much more CPU time. 0 calls that off.
void limit_cpu_time(double seconds);

/// The other side of a Worker.
[[noreturn]] void serve(const detail::TargetProgram& program);

}  // namespace banrye::fuzz
