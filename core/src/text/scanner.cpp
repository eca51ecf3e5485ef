#include "core/src/text/scanner.hpp"

#include <array>
#include <limits>

namespace banrye::detail {
namespace {

enum class Class : std::uint8_t { digit, space, invisible, bracket, line_end, other };

struct Character {
  Class kind;
  std::size_t length;
  int digit;
};

struct Spelling {
  std::string_view bytes;
  Class kind;
};

constexpr std::array<Spelling, 14> wide_characters{{
    {"\u00A0", Class::space},      // no-break space
    {"\u2002", Class::space},      // en space
    {"\u2003", Class::space},      // em space
    {"\u2007", Class::space},      // figure space
    {"\u2009", Class::space},      // thin space
    {"\u202F", Class::space},      // narrow no-break space
    {"\u3000", Class::space},      // ideographic space
    {"\uFF0C", Class::space},      // full-width comma
    {"\xA1\xA1", Class::space},    // ideographic space in CP949
    {"\u200B", Class::invisible},  // zero-width space
    {"\u200C", Class::invisible},  // zero-width non-joiner
    {"\u200D", Class::invisible},  // zero-width joiner
    {"\u2060", Class::invisible},  // word joiner
    {"\uFEFF", Class::invisible},  // a byte-order mark inside joined files
}};

Character first_character(std::string_view text) {
  const auto byte = static_cast<unsigned char>(text[0]);
  if (byte - unsigned{'0'} < 10) return {Class::digit, 1, byte - '0'};
  if (byte < 0x80) {
    constexpr std::string_view spaces = " \t,;\"\f\v\x1A";  // DOS ends a text with 0x1A.
    if (spaces.find(text[0]) != std::string_view::npos) return {Class::space, 1, 0};
    if (byte == '\n' || byte == '\r')
      return {Class::line_end, text.starts_with("\r\n") ? 2U : 1U, 0};
    const bool bracket = std::string_view("[]{}()").find(text[0]) != std::string_view::npos;
    return {bracket ? Class::bracket : Class::other, 1, 0};
  }
  for (const Spelling& wide : wide_characters) {
    if (text.starts_with(wide.bytes)) return {wide.kind, wide.bytes.size(), 0};
  }
  const std::string_view three = text.substr(0, 3);
  if (three >= "\uFF10" && three <= "\uFF19") return {Class::digit, 3, (three[2] & 0x3F) - 0x10};
  return {Class::other, 1, 0};
}

}  // namespace

// A zero-width character is dropped, as a reader's eye drops it: it does not part two digits.
Token Scanner::next_in_general() {
  constexpr std::uint64_t too_large = std::numeric_limits<std::uint64_t>::max();
  Token token{Token::end, 0, text_.size(), 0};
  while (at_ < text_.size()) {
    const Character character = first_character(text_.substr(at_));
    const bool started = token.kind != Token::end;
    if (character.kind == Class::digit || character.kind == Class::other) {
      if (!started) token = {Token::number, 0, at_, 0};
      if (character.kind == Class::other) token.kind = Token::word;
      token.value = token.value >= too_large / 10 ? too_large : token.value * 10 + character.digit;
      token.length = at_ + character.length - token.begin;
    } else if (started && character.kind != Class::invisible) {
      break;
    }
    at_ += character.length;
    if (character.kind == Class::bracket) return {Token::bracket, 0, at_ - 1, 1};
    if (character.kind == Class::line_end) {
      ++line_;
      return {Token::line_end, 0, at_ - character.length, character.length};
    }
  }
  return token;
}

// Printable ASCII and Hangul stand as they are. Any other byte is shown by its number.
std::string Scanner::quote(const Token& token) const {
  constexpr std::size_t most = 24;
  std::string_view rest = text_.substr(token.begin, token.length);
  std::string shown;
  while (!rest.empty() && shown.size() < most) {
    const auto byte = static_cast<unsigned char>(rest[0]);
    const std::string_view three = rest.substr(0, 3);
    const bool hangul = three.size() == 3 && three >= "\uAC00" && three <= "\uD7A3" &&
                        ((three[1] & 0xC0) << 8 | (three[2] & 0xC0)) == 0x8080;
    if (hangul) {
      shown += three;
    } else if (byte - unsigned{' '} < 95) {
      shown += rest[0];
    } else {
      shown += {'\\', 'x', "0123456789ABCDEF"[byte / 16], "0123456789ABCDEF"[byte % 16]};
    }
    rest.remove_prefix(hangul ? 3 : 1);
  }
  return rest.empty() ? shown : shown + "...";
}

}  // namespace banrye::detail
