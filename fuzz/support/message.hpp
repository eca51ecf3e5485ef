// A text whose language is chosen when it is shown. A finding needs that: a target makes it in
// another process, and it is English in logs and in JSON but may be Korean on the terminal.
#pragma once

#include <iosfwd>

#include "fuzz/support/words.hpp"

namespace banrye::fuzz {

class Message {
 public:
  /// A text that is the same in every language, such as a value.
  Message(std::string text = {}) : text_(std::move(text)) {}
  Message(const char* text) : text_(text) {}
  /// `pattern` is the English text, with {0} to {9} for the arguments. It is the catalogue's key.
  Message(std::string_view pattern, std::vector<Message> arguments)
      : text_(pattern), arguments_(std::move(arguments)), is_pattern_(true) {}

  std::string english() const { return filled(false); }
  std::string translated() const { return filled(true); }
  bool is_pattern() const { return is_pattern_; }
  bool empty() const { return text_.empty(); }

  /// One line, from which another process gets the message back.
  std::string encode() const;
  static Message decode(std::istream& line);

  friend Message operator+(const Message& first, const Message& second) {
    if (!first.is_pattern_ && !second.is_pattern_) return first.text_ + second.text_;
    return {"{0}{1}", {first, second}};
  }
  friend bool operator==(const Message& one, const Message& other) {
    return one.english() == other.english();
  }
  friend std::ostream& operator<<(std::ostream& out, const Message& message);

 private:
  std::string filled(bool translates) const;

  std::string text_;
  std::vector<Message> arguments_;
  bool is_pattern_ = false;
};

/// Of another message, or of anything that can be formatted.
template <class Value>
Message as_message(const Value& value) {
  if constexpr (std::is_same_v<Value, Message>) {
    return value;
  } else {
    return format("{}", value);
  }
}

template <class... Arguments>
Message message(std::string_view pattern, const Arguments&... arguments) {
  return {pattern, std::vector<Message>{as_message(arguments)...}};
}

}  // namespace banrye::fuzz
