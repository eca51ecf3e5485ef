#include "fuzz/shape/language/tokens.hpp"
#include <algorithm>
#include <charconv>
#include "fuzz/shape/language/decimals.hpp"
#include "fuzz/shape/language/reals.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz::language {
namespace {

std::optional<Wide> whole_number_in(std::string_view token) {
  const bool negative = token.starts_with('-');
  std::uint64_t magnitude = 0;
  const auto [end, error] =
      std::from_chars(token.begin() + (negative ? 1 : 0), token.end(), magnitude);
  if (end != token.end() || error != std::errc()) return {};
  return negative ? -Wide{magnitude} : magnitude;
}

}  // namespace

std::optional<Wide> value_in(std::string_view token, const Field& field, const Domain& domain) {
  if (field.kind == Field::reals) return Reals{field.bits}.read(token);
  if (field.kind == Field::words) {
    const auto word = std::find(field.spellings.begin(), field.spellings.end(), token);
    if (word == field.spellings.end()) return {};
    return field.members[word - field.spellings.begin()];
  }
  if (field.kind == Field::letters && token.size() != 1) return {};
  const std::optional<Wide> value = field.kind == Field::letters ? token[0] & 0xFF
                                    : field.places > 0           ? read_decimal(token, field.places)
                                                                 : whole_number_in(token);
  return value && domain.nearest(*value) == *value ? value : std::nullopt;
}

std::size_t length_of_value(std::string_view text, const Field& field, std::size_t longest) {
  std::size_t length = 0;
  const auto take = [&](std::size_t most, auto belongs) {
    for (; most > 0 && length < text.size() && belongs(text[length] & 0xFF); --most) ++length;
  };
  const auto is_digit = [](int byte) { return byte >= '0' && byte <= '9'; };
  for (const std::string& word : field.spellings)
    length = text.starts_with(word) ? std::max(length, word.size()) : length;
  if (field.kind == Field::letters)
    take(longest, [&](int byte) { return field.members[field.positions[byte]] == byte; });
  if (field.kind != Field::numbers) return length;
  const bool fills_its_width = field.width > 0 && field.high.kind == Expression::constant &&
                               field.high.value < unit_of(field.width) && !text.starts_with('-');
  take(1, [](int byte) { return byte == '-'; });
  take(fills_its_width ? field.width : SIZE_MAX, is_digit);
  if (field.places == 0 || !text.substr(length).starts_with('.')) return length;
  ++length;
  take(SIZE_MAX, is_digit);
  return length;
}

bool starts_with_marks(std::string_view text, const Declaration& declaration, int block) {
  const auto next = [&] {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t")));
    const std::string_view token = text.substr(0, text.find_first_of(blanks));
    text.remove_prefix(token.size());
    return token;
  };
  Record none;
  for (const int number : declaration.blocks[block].marks) {
    const Field& field = declaration.fields[number];
    if (field.literal) {
      const std::vector<std::string_view> words = words_of(field.spellings.front());
      const auto comes = [&](std::string_view word) { return next() == word; };
      if (words.empty() ? !next().empty() : !std::all_of(words.begin(), words.end(), comes))
        return false;
    } else if (!value_in(next(), field, domain_of(field, {declaration, none}).value_or(Domain()))) {
      return false;
    }
  }
  // A line of text may begin as the mark does, and go on.
  return !declaration.first_field(block)->is_text || next().empty();
}

}  // namespace banrye::fuzz::language
