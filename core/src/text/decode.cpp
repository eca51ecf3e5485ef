// Encodings, and places in a text.

#include <utility>

#include "core/src/text/scanner.hpp"

namespace banrye {
namespace detail {
namespace {

// A surrogate can only be part of a title, so each half is left as one character.
void append_utf8(std::string& text, unsigned code) {
  const auto put = [&](unsigned byte) { text += static_cast<char>(byte); };
  if (code < 0x80) return put(code);
  if (code < 0x800) {
    put(0xC0 | code >> 6);
  } else {
    put(0xE0 | code >> 12);
    put(0x80 | (code >> 6 & 0x3F));
  }
  put(0x80 | (code & 0x3F));
}

}  // namespace

std::string_view decode(std::string_view bytes, std::string& storage) {
  if (bytes.starts_with("\xEF\xBB\xBF")) return bytes.substr(3);
  const bool big_endian = bytes.starts_with("\xFE\xFF");
  if (!big_endian && !bytes.starts_with("\xFF\xFE")) return bytes;

  storage.reserve(bytes.size() / 2);
  const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(bytes[at]); };
  for (std::size_t at = 2; at + 1 < bytes.size(); at += 2) {
    append_utf8(storage, big_endian ? byte(at) << 8 | byte(at + 1) : byte(at + 1) << 8 | byte(at));
  }
  if (bytes.size() % 2 != 0) append_utf8(storage, 0xFFFD);  // Half a character is not dropped.
  return storage;
}

InputError error_at(std::string_view text, std::size_t offset, std::string_view pattern,
                    std::vector<std::string> arguments) {
  InputError error{1, 1, pattern, std::move(arguments)};
  char previous = 0;
  for (const char byte : text.substr(0, offset)) {
    if (byte == '\r' || byte == '\n') {
      if (byte == '\r' || previous != '\r') ++error.line;
      error.column = 1;
    } else if ((byte & 0xC0) != 0x80) {
      ++error.column;
    }
    previous = byte;
  }
  return error;
}

}  // namespace detail

std::string InputError::cause() const {
  std::string text;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    if (pattern[at] == '{') {
      text += arguments.at(pattern[at + 1] - '0');
      at += 2;
    } else {
      text += pattern[at];
    }
  }
  return text;
}

std::string InputError::message() const {
  return "line " + std::to_string(line) + ", column " + std::to_string(column) + ": " + cause();
}

}  // namespace banrye
