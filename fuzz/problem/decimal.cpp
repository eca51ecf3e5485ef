#include "fuzz/problem/decimal.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <string>

namespace banrye::fuzz {
namespace {

// Its value is sign * 0.DIGITS * 10^exponent. The digits neither start nor end with 0.
struct Decimal {
  int sign = 1;
  std::string digits;
  std::int64_t exponent = 0;

  // The signed digit that counts 10^(place - 1).
  int at(std::int64_t place) const {
    const std::int64_t index = exponent - place;
    return index >= 0 && index < std::ssize(digits) ? sign * (digits[index] - '0') : 0;
  }
};

int take_sign(std::string_view& text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  return negative ? -1 : 1;
}

std::optional<Decimal> decimal_in(std::string_view token) {
  Decimal number{take_sign(token)};
  if (const std::size_t mark = token.find_first_of("eE"); mark != token.npos) {
    std::string_view power = token.substr(mark + 1);
    const int sign = take_sign(power);
    std::uint32_t size = 0;
    const auto [end, error] = std::from_chars(power.data(), power.data() + power.size(), size);
    if (error != std::errc() || end != power.data() + power.size()) return {};
    number.exponent = sign * std::int64_t{size};
    token = token.substr(0, mark);
  }
  std::string& digits = number.digits = token;
  const std::size_t point = std::min(digits.find('.'), digits.size());
  digits.erase(point, 1);
  if (digits.empty() || digits.find_first_not_of("0123456789") != digits.npos) return {};
  const std::size_t zeros = digits.find_first_not_of('0');
  if (zeros == digits.npos) return Decimal();
  digits = digits.substr(zeros, digits.find_last_not_of('0') + 1 - zeros);
  number.exponent += static_cast<std::int64_t>(point) - static_cast<std::int64_t>(zeros);
  return number;
}

// |one - other| / 10^scale. The digits that they share cancel exactly, before any is rounded.
long double distance(const Decimal& one, const Decimal& other, std::int64_t scale) {
  constexpr long double precise_enough = 1e18L;
  std::int64_t place = std::max(one.digits.empty() ? other.exponent : one.exponent,
                                other.digits.empty() ? one.exponent : other.exponent);
  long double difference = 0;
  for (; std::abs(difference) < precise_enough; --place)
    difference = 10 * difference + (one.at(place) - other.at(place));
  return std::abs(difference) * std::pow(10.0L, static_cast<long double>(place - scale));
}

}  // namespace

std::optional<long double> number_in(std::string_view token) {
  if (!decimal_in(token)) return {};
  const long double value = std::strtold(std::string(token).c_str(), nullptr);
  return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

bool are_close(std::string_view right, std::string_view printed, Tolerance tolerance) {
  const std::optional<Decimal> wanted = decimal_in(right);
  const std::optional<Decimal> got = decimal_in(printed);
  if (!wanted || !got) return false;
  if (wanted->sign == got->sign && wanted->exponent == got->exponent &&
      wanted->digits == got->digits)
    return true;
  const std::int64_t scale = std::max<std::int64_t>(wanted->exponent, 0);
  const long double size = wanted->digits.empty() ? 0 : distance(*wanted, {}, scale);
  const long double allowed =
      std::max(tolerance.absolute * std::pow(10.0L, static_cast<long double>(-scale)),
               tolerance.relative * size);
  // A difference of exactly the tolerance must pass, though neither is exact in binary.
  return allowed > 0 && distance(*wanted, *got, scale) <= allowed * (1 + 1e-9L);
}

}  // namespace banrye::fuzz
