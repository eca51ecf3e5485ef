#include "fuzz/shape/language/decimals.hpp"
#include <algorithm>

namespace banrye::fuzz::language {

Wide unit_of(int places) {
  Wide unit = 1;
  for (; places > 0; --places) unit *= 10;
  return unit;
}

std::optional<Wide> read_decimal(std::string_view text, int places) {
  const bool negative = text.starts_with('-');
  if (negative) text.remove_prefix(1);
  const std::size_t point = std::min(text.find('.'), text.size());
  std::string digits(text);
  digits.erase(point, 1);
  const std::size_t wanted = point + places;
  if (digits.empty() || digits.find_first_not_of("0123456789") != digits.npos ||
      digits.find_first_not_of('0', wanted) != digits.npos)
    return {};
  digits.resize(wanted, '0');
  if (wanted - std::min(wanted, digits.find_first_not_of('0')) > 30) return {};
  Wide value = 0;
  for (const char digit : digits) value = 10 * value + (digit - '0');
  return negative ? -value : value;
}

std::string text_of_decimal(Wide value, int places) {
  if (places == 0) return decimal_text(value);
  std::string digits = decimal_text(value < 0 ? -value : value);
  digits.insert(0, std::max<std::ptrdiff_t>(0, places + 1 - std::ssize(digits)), '0');
  return (value < 0 ? "-" : "") + digits.insert(digits.size() - places, ".");
}

double value_of_decimal(Wide value, int places) {
  const std::string text = text_of_decimal(value, places);
  double nearest = 0;
  std::from_chars(text.data(), text.data() + text.size(), nearest);
  return nearest;
}

int places_needed(Wide value, int places) {
  for (; places > 0 && value % 10 == 0; value /= 10) --places;
  return places;
}

}  // namespace banrye::fuzz::language
