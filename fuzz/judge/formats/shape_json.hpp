#pragma once

#include "fuzz/shape/language/declaration.hpp"

namespace banrye::fuzz {

/// A declaration as scripts/validate_shape.py reads it.
std::string json_of_shape(const language::Declaration& declaration);

}  // namespace banrye::fuzz
