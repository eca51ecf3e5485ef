// Edits that aim at a comparison in the code under test.
#pragma once

#include "fuzz/shape/language/builder.hpp"
#include "fuzz/shape/operands.hpp"

namespace banrye::fuzz::language {

/// One guess at an edit that turns what was seen into what was wanted, or into its neighbour.
Values steered(const Values& values, const Operands& operands, const Reach& reach, Random& random);

/// Adds to one value or length. `place` chooses it, and may be any number.
Values shifted(const Values& values, std::uint64_t place, Wide amount, const Reach& reach,
               Random& random);

}  // namespace banrye::fuzz::language
