// The rules that a statement may promise, as far as the samples bear them out.
#pragma once

#include "fuzz/shape/inferred/draft.hpp"

namespace banrye::fuzz::inferred {

/// Adds to a draft, which every sample meets, the rules that every sample meets too, unless that
/// is likely to be chance.
void add_promises(Draft& draft, const std::vector<std::string>& samples);

}  // namespace banrye::fuzz::inferred
