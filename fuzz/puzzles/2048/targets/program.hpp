#pragma once

#include "fuzz/puzzles/compiled_target.hpp"

namespace banrye::fuzz {

/// Has the checks run the sanitized kernels too. It is a part of the twin.
void add_twin_kernels();

inline const detail::TargetProgram& program_2048(const char* name) {
#ifndef BANRYE_NO_TWIN
  add_twin_kernels();
#endif
  return compiled_target(name);
}

}  // namespace banrye::fuzz
