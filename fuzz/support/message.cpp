#include "fuzz/support/message.hpp"

#include <iomanip>
#include <sstream>

namespace banrye::fuzz {

std::string Message::filled(bool translates) const {
  if (!is_pattern_) return text_;
  const std::string_view pattern = translates ? translate(text_) : text_;
  std::string text;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    const bool is_blank = pattern[at] == '{' && at + 2 < pattern.size() && pattern[at + 2] == '}';
    const auto index = is_blank ? static_cast<std::size_t>(pattern[at + 1] - '0') : SIZE_MAX;
    if (index < arguments_.size()) {
      text += arguments_[index].filled(translates);
      at += 2;
    } else {
      text += pattern[at];
    }
  }
  return text;
}

// The number of arguments, or -1 for a plain text; the text in quotes; and then each argument.
std::string Message::encode() const {
  std::ostringstream line;
  line << (is_pattern_ ? std::ssize(arguments_) : -1)
       << std::quoted(replaced(replaced(text_, "%", "%p"), "\n", "%n"));
  for (const Message& argument : arguments_) line << argument.encode();
  return line.str();
}

Message Message::decode(std::istream& line) {
  int count = -1;
  std::string text;
  line >> count >> std::quoted(text);
  Message decoded = replaced(replaced(text, "%n", "\n"), "%p", "%");
  decoded.is_pattern_ = count >= 0;
  for (; count > 0 && line; --count) decoded.arguments_.push_back(decode(line));
  return decoded;
}

std::ostream& operator<<(std::ostream& out, const Message& message) {
  return out << message.english();
}

}  // namespace banrye::fuzz
