// The values of a field such as p:0.01..99.99.
//
// Each is held as a whole number of its last place, so 1.25 is 125. Bounds and rules are then
// exact, and what sorts, swaps or steps whole numbers works on these too.
#pragma once

#include <optional>
#include <string_view>
#include "fuzz/shape/wide.hpp"

namespace banrye::fuzz::language {

/// 10^places, which is how 1 is held.
Wide unit_of(int places);

/// The text may have fewer places, or more if they are zeros. Nothing if it is no such number, or
/// if it has over 30 digits.
std::optional<Wide> read_decimal(std::string_view text, int places);

/// With all its places.
std::string text_of_decimal(Wide value, int places);

/// The nearest double, as a program's own reading of the text would give.
double value_of_decimal(Wide value, int places);

/// Without the zeros at its end.
int places_needed(Wide value, int places);

}  // namespace banrye::fuzz::language
