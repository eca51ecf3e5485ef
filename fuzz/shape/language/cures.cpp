#include "fuzz/shape/language/cures.hpp"
#include <algorithm>
#include <cctype>
#include "fuzz/support/words.hpp"

namespace banrye::fuzz::language {

std::optional<std::string_view> likely_cure(std::string_view text, std::size_t place) {
  const std::string_view before = trimmed(text.substr(0, place));
  const std::string_view rest = text.substr(place, text.find_first_of("\n;#", place) - place);
  const auto is_digit = [](char byte) { return std::isdigit(byte & 0xFF) != 0; };
  const auto is_other = [](char byte) { return std::isalnum(byte & 0xFF) == 0 && byte != '_'; };
  const std::string_view word(rest.begin(), std::find_if(rest.begin(), rest.end(), is_other));
  const std::string_view after = trimmed(rest.substr(word.size()));
  const bool starts_line =
      before.empty() || contains(";{}", before.substr(before.size() - 1)) ||
      contains(text.substr(0, place).substr(before.data() + before.size() - text.data()), "\n");

  if (rest.empty()) return {};
  if ((rest[0] & 0x80) != 0)
    return phrase("outside quotes, write only ASCII, as in <= and 2*10^5; quotes must be plain");
  if (rest[0] == '\'') return phrase("letters and words take double quotes");
  if (rest[0] == '.' || rest[0] == '~' || word == "to")
    return phrase("a range has two dots, as in 1..100 or 0.5..2.5");
  if (rest[0] == '*' && before.ends_with('*')) return phrase("write a power as 10^9");
  if ((rest[0] == ',' && rest.size() > 1 && is_digit(rest[1]) && !before.empty() &&
       is_digit(before.back())) ||
      (!word.empty() && is_digit(word[0]) && contains(word, "_")))
    return phrase("write a number with nothing between its digits, and a range as 1..100");
  if (rest[0] == ',') return phrase("part fields and names by a space, and no comma");
  if (rest[0] == '[' && before.ends_with(':'))
    return phrase("write a range as 1..100, and letters as \"a-z\"");
  if (is_one_of(word, {"and", "or", "not"}) || rest[0] == '&' || rest[0] == '|')
    return phrase("conditions are joined by &&, || and !");
  if (rest[0] == '=' && !starts_line) return phrase("compare with ==");
  if (is_one_of(word, {"for", "while", "loop"}))
    return phrase("write a loop as repeat N as i, with its lines in braces");
  if (word == "elif") return phrase("write else if");
  if (word == "end" && starts_line && after.empty()) return phrase("write an end mark as end:0");
  if (starts_line && (after.starts_with('<') || after.starts_with('=') || after.starts_with('>')))
    return phrase("write a field as N:1..100, and a condition after the word require");
  if (!word.empty() && is_digit(word[0]) && !std::all_of(word.begin(), word.end(), is_digit))
    return phrase("write a product with a star, as in 2*N");
  return {};
}

}  // namespace banrye::fuzz::language
