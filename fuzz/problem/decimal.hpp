// Numbers as programs print them, compared digit by digit, since an answer may have any length.
#pragma once

#include <optional>
#include <string_view>

namespace banrye::fuzz {

/// The value of a token that is a finite decimal number.
std::optional<long double> number_in(std::string_view token);

/// Whether both are numbers, and differ by at most the tolerance, or by that share of `right`.
bool are_close(std::string_view right, std::string_view printed, double tolerance);

}  // namespace banrye::fuzz
