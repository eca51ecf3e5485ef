// A test of gtest.hpp as a target: its shape, and which fields go to which parameters.
#pragma once

#include "banrye/detail/property.hpp"
#include "fuzz/libfuzzer/engine.hpp"

namespace banrye::fuzz {

/// Throws a JobError if a shape is mistyped, or does not suit the parameters.
detail::TargetProgram typed_target(const std::string& name, detail::Property property,
                                   std::string corpus, int clang);

}  // namespace banrye::fuzz
