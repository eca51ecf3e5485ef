#pragma once

#include <cstdint>
#include <string>

namespace banrye::fuzz {

/// The two sides of a comparison that the code under test has made: one that came from the case,
/// and the one that it was compared with.
struct Operands {
  enum Kind : std::uint8_t {
    integers,
    texts,
    real,  ///< `wanted` is an IEEE encoding, and nothing was seen.
  };

  Kind kind = integers;
  int bits = 64;
  std::uint64_t seen = 0;
  std::uint64_t wanted = 0;
  std::string seen_text;
  std::string wanted_text;
  /// std::string compares only as far as the shorter side goes, so each text may go on past this.
  std::size_t compared = 0;

  /// The low `bits` of a number, read as signed.
  std::int64_t signed_value(std::uint64_t raw) const {
    return static_cast<std::int64_t>(raw << (64 - bits)) >> (64 - bits);
  }
  /// From `seen` to `wanted`, the short way round.
  std::int64_t gap() const { return signed_value(wanted - seen); }
};

}  // namespace banrye::fuzz
