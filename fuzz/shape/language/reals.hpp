// The values of f64 and f32 fields.
//
// Each is held as a whole number, its *key*, which rises with the value: 0 is +0, -1 is -0, and
// neighbours differ by 1. NaN comes straight after infinity, on either side. So what sorts, swaps
// or steps whole numbers works on these too.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include "fuzz/shape/wide.hpp"
#include "fuzz/support/random.hpp"

namespace banrye::fuzz::language {

struct Reals {
  int bits = 64;

  static Wide negated(Wide key) { return -1 - key; }
  Wide nan() const;
  /// Of the nearest value that this width has.
  Wide key_of(double value) const;
  double value_of(Wide key) const;
  /// The value's IEEE encoding.
  std::uint64_t encoding_of(Wide key) const;
  Wide from_encoding(std::uint64_t encoding) const;

  /// Text with the fewest digits that reads back as the same value.
  std::string text_of(Wide key) const;
  /// Nothing if it is no number, or is too large or too small for this width.
  std::optional<Wide> read(std::string_view text) const;

  /// Whole numbers, short decimals, the limits of the format and any encoding at all, alike.
  Wide draw(Random& random) const;

  /// Whole numbers come first, then the others by their count of digits, then infinity and NaN.
  std::uint64_t complexity(Wide key) const;
  /// Offers simpler values. `take` is true if it keeps one.
  void simplify(Wide key, const std::function<bool(Wide)>& take) const;
};

}  // namespace banrye::fuzz::language
