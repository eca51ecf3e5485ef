// What a field may hold, as far as the tokens that the samples have for it show.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace banrye::fuzz::inferred {

using Column = std::vector<std::string>;

/// A whole number in its usual spelling, perhaps with a point and more digits.
bool is_decimal(const std::string& token);
bool are_whole(const Column& column);
/// The most digits that any has after its point.
std::size_t places_in(const Column& column);

/// The next power of ten, from 10 on.
std::int64_t rounded_up(std::int64_t value);

// These three give what stands after a field's colon.
/// Nothing unless all are decimals, and some range within 64 bits holds them.
std::optional<std::string> range_of(const Column& column);
std::string set_of(const Column& column);
std::string letters_of(const Column& column);

/// Tokens such as 07:05, which are whole numbers with the same signs around them.
struct Compound {
  std::vector<std::string> signs;   ///< Before each number, and after the last.
  std::vector<std::string> values;  ///< Of each number, with its padding.
};

std::optional<Compound> compound_of(const Column& column);

}  // namespace banrye::fuzz::inferred
