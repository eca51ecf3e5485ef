#pragma once

#include "fuzz/shape/language/blueprint.hpp"

namespace banrye::fuzz::language {

/// A covering array. For any three fields, it has every way to put each at its least or its
/// greatest value. For any two, that includes the middle too, which for a list is values drawn at
/// random. Last come lists that rise and that fall, in one turn of full size.
std::vector<Blueprint> corners_of(const DeclarationPointer& declaration, Reach reach);

}  // namespace banrye::fuzz::language
