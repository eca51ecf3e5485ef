// Any value, as text for a report.
#pragma once

#include <sstream>
#include <string>

#include "banrye/detail/kinds.hpp"

namespace banrye::detail {

/// As a C string, so that no byte is lost or reaches a terminal.
std::string escaped(std::string_view bytes);

template <class Value>
void print(std::ostream& out, const Value& value) {
  const char* between = "";
  [[maybe_unused]] const auto print_each = [&](const auto&... parts) {
    (print(out << std::exchange(between, ", "), parts), ...);
  };
  if constexpr (Textual<Value>) {
    if constexpr (std::is_pointer_v<Value>) {
      if (value == nullptr) return static_cast<void>(out << "null");
    }
    if constexpr (std::is_array_v<Value>) {  // It may have no NUL.
      const std::string_view whole(value, std::size(value));
      out << escaped(whole.substr(0, whole.find_last_not_of('\0') + 1));
    } else {
      out << escaped(value);
    }
  } else if constexpr (std::is_same_v<Value, char>) {
    const std::string text = escaped({&value, 1});
    out << '\'' << text.substr(1, text.size() - 2) << '\'';
  } else if constexpr (std::is_same_v<Value, bool>) {
    out << (value ? "true" : "false");
  } else if constexpr (is_any_of<Value, Int128, Uint128>) {
    if (value / 10 != 0) print(out, value / 10);
    const int last = static_cast<int>(value % 10);
    out << (value / 10 != 0 && last < 0 ? -last : last);
  } else if constexpr (std::is_integral_v<Value>) {
    out << +value;
  } else if constexpr (Iterable<Value>) {
    out << '[';
    for (const auto& element : value) print_each(element);
    out << ']';
  } else if constexpr (requires { out << value; }) {
    out << value;
  } else if constexpr (TupleLike<Value> || PlainStruct<Value>) {
    out << (TupleLike<Value> ? '(' : '{');
    apply_members(print_each, value);
    out << (TupleLike<Value> ? ')' : '}');
  } else if constexpr (requires { value.has_value(), *value; }) {
    value.has_value() ? print(out, *value) : static_cast<void>(out << "nothing");
  } else if constexpr (is_a<Value, std::variant>) {
    out << '#' << value.index() << ' ';
    std::visit(print_each, value);
  } else if constexpr (std::is_enum_v<Value>) {
    out << +static_cast<std::underlying_type_t<Value>>(value);
  } else {
    out << "(a value with no <<)";
  }
}

template <class Value>
std::string printed(const Value& value) {
  std::ostringstream out;
  out.precision(17);
  print(out, value);
  return out.str();
}

}  // namespace banrye::detail
