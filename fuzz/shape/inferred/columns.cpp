#include "fuzz/shape/inferred/columns.hpp"
#include <algorithm>
#include <set>
#include "fuzz/shape/language/decimals.hpp"
#include "fuzz/shape/language/names.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz::inferred {
namespace {

constexpr std::string_view ten_digits = "0123456789";

std::string bound_of(std::int64_t value) {
  const std::string digits = std::to_string(value);
  const bool round =
      digits.size() > 5 && digits[0] == '1' && digits.find_first_not_of('0', 1) == digits.npos;
  return round ? format("10^{}", digits.size() - 1) : digits;
}

std::string in_quotes(std::string_view text) {
  return format("\"{}\"", replaced(text, "\"", "\"\""));
}

// The signs and the runs of digits, in turn. It begins and ends with signs, which may be none.
Column runs_in(std::string_view token) {
  Column runs;
  for (bool is_digits = false; !token.empty() || !is_digits; is_digits = !is_digits) {
    runs.emplace_back(token.substr(
        0, is_digits ? token.find_first_not_of(ten_digits) : token.find_first_of(ten_digits)));
    token.remove_prefix(runs.back().size());
  }
  return runs;
}

std::string part_of_compound(Column digits, bool is_of_a_time, bool is_first) {
  const std::size_t width = digits.front().size();
  const auto has_it = [&](const std::string& one) { return one.size() == width; };
  const auto is_padded = [](const std::string& one) { return one.size() > 1 && one[0] == '0'; };
  if (!std::all_of(digits.begin(), digits.end(), has_it) ||
      !((is_of_a_time && width == 2) || std::any_of(digits.begin(), digits.end(), is_padded)))
    return range_of(digits).value_or("0..10^18");
  const std::string& most = *std::max_element(digits.begin(), digits.end());
  const std::string high = !is_of_a_time || width != 2 || most >= "60" ? std::string(width, '9')
                           : is_first && most < "24"                   ? "23"
                                                                       : "59";
  return format("0..{} pad {}", high, width);
}

}  // namespace

bool is_decimal(const std::string& token) {
  const std::size_t point = token.find('.');
  if (point == token.npos) return language::integer_in(token).has_value();
  const std::string_view whole = std::string_view(token).substr(0, point);
  return (whole == "-0" || language::integer_in(whole)) && point + 1 < token.size() &&
         token.find_first_not_of(ten_digits, point + 1) == token.npos;
}

bool are_whole(const Column& column) {
  return std::all_of(column.begin(), column.end(),
                     [](const std::string& token) { return language::integer_in(token); });
}

std::size_t places_in(const Column& column) {
  std::size_t most = 0;
  for (const std::string& token : column)
    most = std::max(most, token.size() - 1 - std::min(token.size() - 1, token.find('.')));
  return most;
}

std::int64_t rounded_up(std::int64_t value) {
  std::int64_t power = 10;
  while (power < value && power <= INT64_MAX / 10) power *= 10;
  return std::max(power, value);
}

std::optional<std::string> range_of(const Column& column) {
  constexpr std::size_t most_places = 17;
  if (!std::all_of(column.begin(), column.end(), is_decimal) || places_in(column) > most_places)
    return {};
  const auto places = static_cast<int>(places_in(column));
  const Wide unit = language::unit_of(places);
  Wide low = 1;
  Wide high = 1;
  for (const std::string& token : column) {
    const Wide value = language::read_decimal(token, places).value_or(Wide{INT64_MAX} * unit);
    low = std::min(low, value);
    high = std::max(high, value);
  }
  if (low == 0 && high == 1 && places == 0 && column.size() > 4) return "0..1";
  const Wide furthest = std::min<Wide>((std::max(high, -low) + unit - 1) / unit, INT64_MAX);
  const std::int64_t most = rounded_up(static_cast<std::int64_t>(furthest));
  if (most * unit > INT64_MAX) return {};
  const std::string bound =
      places == 0 ? bound_of(most) : language::text_of_decimal(most * unit, places);
  return format("{}..{}",
                low == INT64_MIN ? "-2^63"
                : low < 0        ? "-" + bound
                                 : language::text_of_decimal(low, places),
                bound);
}

std::string set_of(const Column& column) {
  std::set<std::string> words;
  for (const std::string& token : column)
    words.insert(token.find_first_of(",{}#;.\"") == token.npos ? token : in_quotes(token));
  return "{" + join({words.begin(), words.end()}, ",") + "}";
}

// Whole classes of letters and digits if several of them occur, and a space and a dash last. A
// backslash comes straight before those two, since it may not stand before an x.
std::string letters_of(const Column& column) {
  std::set<char> letters;
  for (const std::string& token : column) letters.insert(token.begin(), token.end());
  std::string alphabet = letters.erase('.') > 0 ? "." : "";
  for (const std::string_view range : {"a-z", "A-Z", "0-9"}) {
    const auto first = letters.lower_bound(range[0]);
    const auto end = letters.upper_bound(range[2]);
    if (std::distance(first, end) <= 4) continue;
    alphabet += range;
    letters.erase(first, end);
  }
  std::string last;
  for (const char letter : {'\\', ' ', '-'}) last.append(letters.erase(letter), letter);
  return in_quotes(alphabet + std::string(letters.begin(), letters.end()) + last);
}

std::optional<Compound> compound_of(const Column& column) {
  constexpr std::size_t longest = 18;
  const std::size_t count = column.empty() ? 0 : runs_in(column.front()).size();
  std::vector<Column> runs(count);
  for (const std::string& token : column) {
    const Column own = runs_in(token);
    if (own.size() != count || count < 5) return {};
    for (std::size_t at = 0; at < count; ++at) {
      runs[at].push_back(own[at]);
      const bool is_sign =
          own[at] == runs[at].front() && own[at].find_first_not_of(":/-,.()") == own[at].npos;
      if (at % 2 == 0 ? !is_sign : own[at].size() > longest) return {};
    }
  }
  if (runs.empty()) return {};
  Compound compound;
  for (std::size_t at = 0; at < count; ++at) {
    const std::string& sign = runs[at].front();
    if (at % 2 == 0) compound.signs.push_back(sign.empty() ? "" : in_quotes(sign));
    if (at % 2 == 1)
      compound.values.push_back(part_of_compound(runs[at], runs[2].front() == ":", at == 1));
  }
  return compound;
}

}  // namespace banrye::fuzz::inferred
