// What a field may hold: all that stands after its colon.
#pragma once

#include "fuzz/shape/language/names.hpp"

namespace banrye::fuzz::language {

/// Sets the field's kind, and its bounds or its members. Throws a Mistake.
void set_domain(Field& field, const Node& values, const Declaration& declaration, Names& names);

}  // namespace banrye::fuzz::language
