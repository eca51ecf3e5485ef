#include "fuzz/shape/language/domains.hpp"
#include <algorithm>
#include "fuzz/shape/language/reals.hpp"
#include "fuzz/shape/language/values.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz::language {
namespace {

bool is_visible(char byte) { return byte > ' ' && byte < 0x7F; }

// "a-z" is a range, and so is " -~", which is all of printable ASCII. Any other dash stands for
// itself.
std::vector<Wide> letters_in(const Node& quoted) {
  const std::string text = spelling_of(quoted);
  const auto is_letter = [](char byte) { return byte == ' ' || is_visible(byte); };
  if (text.empty() || !std::all_of(text.begin(), text.end(), is_letter))
    throw Mistake{quoted.place, phrase("the letters must be ASCII, and at least one")};
  if (contains(text, "\\x"))
    throw Mistake{quoted.place + 1 + text.find("\\x"),
                  phrase("letters take no escapes; for any bytes, write S[0..20]:bytes")};
  std::vector<Wide> letters;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char first = text[at];
    if (at + 2 < text.size() && text[at + 1] == '-' && first < text[at + 2] &&
        (std::isalnum(first) != 0 || text.substr(at, 3) == " -~"))
      at += 2;
    for (char letter = first; letter <= text[at]; ++letter) {
      if (std::count(letters.begin(), letters.end(), letter) == 0) letters.push_back(letter);
    }
  }
  return letters;
}

void list_members(Field& field, const Node& set, Names& names) {
  std::vector<std::pair<Wide, std::string>> members;
  for (const Node& word : set.children) {
    const std::string text = spelling_of(word);
    if (text.empty() || !std::all_of(text.begin(), text.end(), [](char byte) {
          return is_visible(byte) || (byte & 0x80) != 0;
        }))
      throw Mistake{word.place, phrase("expected a word here")};
    if (contains(text, "..") && word.kind != Node::quoted)
      throw Mistake{word.place, phrase("a list takes single words, and no range")};
    const Wide code = integer_in(text).value_or(names.code_of(word));
    if (std::any_of(members.begin(), members.end(),
                    [&](const auto& one) { return one.first == code; }))
      throw Mistake{word.place,
                    phrase("this word is listed twice, or has the code of a listed number")};
    members.emplace_back(code, text);
    if (!integer_in(text)) field.kind = Field::words;
  }
  if (field.kind == Field::numbers) std::sort(members.begin(), members.end());
  for (auto& [code, text] : members) {
    field.members.push_back(code);
    if (field.kind == Field::words) field.spellings.push_back(std::move(text));
  }
}

// The readable ones come first, since a case shrinks toward the first members.
std::vector<Wide> all_bytes() {
  using namespace std::string_view_literals;
  std::vector<Wide> bytes;
  for (const std::string_view ends : {"az"sv, "09"sv, " ~"sv, "\t\r"sv, "\0\xFF"sv}) {
    for (int byte = static_cast<unsigned char>(ends[0]);
         byte <= static_cast<unsigned char>(ends[1]); ++byte) {
      if (std::count(bytes.begin(), bytes.end(), byte) == 0) bytes.push_back(byte);
    }
  }
  return bytes;
}

void set_letters(Field& field, std::vector<Wide> letters) {
  field.kind = Field::letters;
  field.members = std::move(letters);
  field.positions.resize(256);
  for (std::size_t at = 0; at < field.members.size(); ++at) field.positions[field.members[at]] = at;
}

// Such as f64, unless an earlier field has that name.
std::string_view type_in(const Node& range, const Declaration& declaration) {
  const Node* const name = range.children.size() == 1 ? lone_name(range.children[0]) : nullptr;
  const auto named = [&](const Field& field) { return field.name == name->text; };
  if (name == nullptr || std::any_of(declaration.fields.begin(), declaration.fields.end(), named))
    return {};
  return name->text;
}

// A bound that reads a field is known only in a case, and has no range if it is too wide there.
void set_range(Field& field, const Node& range, const Declaration& declaration, Names& names) {
  const Expression low = names.expression(range.children.front(), field.block);
  const Expression high = names.expression(range.children.back(), field.block);
  field.places = std::max(low.places, high.places);
  field.low = with_places(low, field.places);
  field.high = with_places(high, field.places);
  if (!is_constant(low) || !is_constant(high)) return;
  Record none;
  const std::optional<Wide> least = evaluate(field.low, {declaration, none});
  const std::optional<Wide> most = evaluate(field.high, {declaration, none});
  if (!least || !most || !is_within_64_bits(*least, *most))
    throw Mistake{range.place,
                  field.places == 0
                      ? phrase("a range must be within 64 bits, signed or not")
                      : phrase("with its decimals, a range must be within 64 bits; give it fewer")};
}

}  // namespace

void set_domain(Field& field, const Node& values, const Declaration& declaration, Names& names) {
  if (values.kind == Node::set) return list_members(field, values, names);
  if (values.kind == Node::quoted) {
    field.is_text = contains(values.text, " ");
    return set_letters(field, letters_in(values));
  }
  const std::string_view type = type_in(values, declaration);
  if (type == "bytes") {
    set_letters(field, all_bytes());
    field.quoted = true;
  } else if (type == "f64" || type == "f32") {
    field.kind = Field::reals;
    field.bits = type == "f64" ? 64 : 32;
    field.high.value = Reals{field.bits}.nan();
    field.low.value = Reals::negated(field.high.value);
  } else {
    set_range(field, values, declaration, names);
  }
}

}  // namespace banrye::fuzz::language
