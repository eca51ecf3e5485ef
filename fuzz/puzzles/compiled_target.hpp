#pragma once

#include <banrye/detail/program.hpp>

namespace banrye::fuzz {

/// One of banrye's own targets, whose shape and check are written in C++. A process has only one.
const detail::TargetProgram& compiled_target(const char* name);

}  // namespace banrye::fuzz
