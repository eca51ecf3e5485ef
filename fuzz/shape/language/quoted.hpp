// Any bytes, as a C string in quotes.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace banrye::fuzz::language {

/// In ASCII, on one line, and as a C compiler would read it.
std::string quoted_text(std::string_view bytes);

/// Reads the string that starts at `at`, and moves `at` past it. If it is no string, `at` is left
/// where it goes wrong. A \x takes at most two digits.
std::optional<std::string> read_quoted(std::string_view text, std::size_t& at);

}  // namespace banrye::fuzz::language
