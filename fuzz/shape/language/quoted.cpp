#include "fuzz/shape/language/quoted.hpp"
#include <cctype>
#include <charconv>
#include "fuzz/support/words.hpp"

namespace banrye::fuzz::language {
namespace {

constexpr std::string_view escaped_bytes = "\"\\\n\r\t\a\b\f\v'?";
constexpr std::string_view escape_letters = "\"\\nrtabfv'?";
constexpr std::size_t escapes_written = 5;  // The others are only read.

// `at` is past the backslash.
std::optional<char> read_escape(std::string_view text, std::size_t& at) {
  if (at == text.size()) return {};
  if (const std::size_t found = escape_letters.find(text[at]); found != std::string_view::npos) {
    ++at;
    return escaped_bytes[found];
  }
  const bool hex = text[at] == 'x';
  const std::string_view digits = text.substr(at + (hex ? 1 : 0), hex ? 2 : 3);
  unsigned char byte = 0;
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), byte, hex ? 16 : 8);
  if (error != std::errc()) return {};
  at = end - text.begin();
  return static_cast<char>(byte);
}

}  // namespace

std::string quoted_text(std::string_view bytes) {
  std::string text = "\"";
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    const auto byte = static_cast<unsigned char>(bytes[at]);
    if (const std::size_t found = escaped_bytes.find(bytes[at]); found < escapes_written) {
      text += {'\\', escape_letters[found]};
    } else if (byte >= ' ' && byte <= '~') {
      text += bytes[at];
    } else if (at + 1 < bytes.size() && std::isxdigit(bytes[at + 1] & 0xFF) != 0) {
      text += format("\\{:03o}", byte);  // In C, the next digit would be part of a \x.
    } else {
      constexpr std::string_view digits = "0123456789abcdef";
      text += {'\\', 'x', digits[byte / 16], digits[byte % 16]};
    }
  }
  return text + '"';
}

std::optional<std::string> read_quoted(std::string_view text, std::size_t& at) {
  if (at == text.size() || text[at] != '"') return {};
  std::string bytes;
  for (++at; at < text.size() && text[at] != '\n' && text[at] != '\r';) {
    const char next = text[at++];
    if (next == '"') return bytes;
    const std::optional<char> byte = next == '\\' ? read_escape(text, at) : next;
    if (!byte) return {};
    bytes += *byte;
  }
  return {};
}

}  // namespace banrye::fuzz::language
