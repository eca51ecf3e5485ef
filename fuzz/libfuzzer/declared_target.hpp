#pragma once

#include "fuzz/libfuzzer/engine.hpp"
#include "fuzz/shape/declared.hpp"

namespace banrye::fuzz {

/// All of a user's target but its `run`. It is one step, unless the caller names others.
detail::TargetProgram program_for(const Declared& declared, std::string corpus, int clang);

}  // namespace banrye::fuzz
