#pragma once

#include "fuzz/shape/language/names.hpp"

namespace banrye::fuzz::language {

/// Adds a rule that was written in this block, with its step. Throws a Mistake.
void add_rule(const Node& node, int block, Declaration& declaration, Names& names);

}  // namespace banrye::fuzz::language
