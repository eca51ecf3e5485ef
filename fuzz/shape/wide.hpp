#pragma once

#include <array>
#include <charconv>
#include <cstdint>
#include <string>

namespace banrye::fuzz {

/// Holds any 64-bit number, signed or not, and the difference of any two.
__extension__ using Wide = __int128;

/// Of a number within 64 bits.
inline void append_decimal(std::string& text, Wide value) {
  std::array<char, 20> digits;
  if (value < 0) text += '-';
  const auto magnitude = static_cast<std::uint64_t>(value < 0 ? -value : value);
  text.append(digits.data(),
              std::to_chars(digits.begin(), digits.end(), magnitude).ptr - digits.data());
}

inline std::string decimal_text(Wide value) {
  std::string text;
  append_decimal(text, value);
  return text;
}

}  // namespace banrye::fuzz
