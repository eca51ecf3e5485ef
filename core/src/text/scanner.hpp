// Turns bytes into numbers, words and the ends of rows.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "banrye/core/text.hpp"

namespace banrye::detail {

/// Marks a text that has an entry in the message catalogue.
constexpr std::string_view phrase(std::string_view english) { return english; }

/// The text as UTF-8 or whatever ASCII-based encoding it came in, without a byte-order mark.
/// The result points into `bytes`, or into `storage` if it had to be converted.
std::string_view decode(std::string_view bytes, std::string& storage);

/// An error at this byte offset of `text`.
InputError error_at(std::string_view text, std::size_t offset, std::string_view pattern,
                    std::vector<std::string> arguments = {});

struct Token {
  enum Kind : std::uint8_t { number, word, bracket, line_end, end };

  Kind kind = end;
  std::uint64_t value = 0;  ///< Of a number; the largest value if it does not fit.
  std::size_t begin = 0;
  std::size_t length = 0;
};

class Scanner {
 public:
  explicit Scanner(std::string_view text) : text_(text) {}

  /// Most of any input is short numbers with one space after each, so those are read inline.
  Token next() {
    const std::size_t begin = at_;
    if (begin + 8 > text_.size()) return next_in_general();
    std::uint64_t value = 0;
    std::size_t end = begin;
    for (; end < begin + 7 && is_digit(text_[end]); ++end) value = value * 10 + (text_[end] - '0');
    if (end == begin || text_[end] != ' ') return next_in_general();
    at_ = end + 1;
    return {Token::number, value, begin, end - begin};
  }

  /// The line of the next token, from 1.
  std::size_t line() const { return line_; }

  /// A token for an error message: short, and with nothing that a terminal would act on.
  std::string quote(const Token& token) const;

 private:
  static bool is_digit(char byte) { return static_cast<unsigned>(byte - '0') < 10; }

  Token next_in_general();

  std::string_view text_;
  std::size_t at_ = 0;
  std::size_t line_ = 1;
};

}  // namespace banrye::detail
