// Numbers as programs print them, compared digit by digit, since an answer may have any length.
#pragma once

#include <optional>
#include <string_view>

namespace banrye::fuzz {

/// The value of a token that is a finite decimal number.
std::optional<long double> number_in(std::string_view token);

/// Either one is enough.
struct Tolerance {
  double absolute = 0;
  double relative = 0;  ///< A share of the right number.

  bool operator==(const Tolerance&) const = default;
};

/// Whether both are numbers, and differ by no more than the tolerance.
bool are_close(std::string_view right, std::string_view printed, Tolerance tolerance);

}  // namespace banrye::fuzz
