// Formatting and translation.
#pragma once

#include <fmt/core.h>

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "banrye/core/text.hpp"
#include "fuzz/support/errors.hpp"

namespace banrye::fuzz {

/// fmt is compiled once, behind this, and linked statically.
std::string format_from(std::string_view pattern, fmt::format_args arguments);

/// It is an object so that a call never finds `std::format` through the types of its arguments.
inline constexpr auto format = [](std::string_view pattern, const auto&... arguments) {
  return format_from(pattern, fmt::make_format_args(arguments...));
};

using Catalogue = std::map<std::string, std::string, std::less<>>;

/// Call it before any thread starts. Until then, everything is in English.
void use_catalogue(Catalogue catalogue);

std::string_view translate(std::string_view english);

/// Marks a text that is translated later, when it is shown.
constexpr std::string_view phrase(std::string_view english) { return english; }

/// Translates a pattern and fills it in.
template <class... Arguments>
std::string tr(std::string_view english, const Arguments&... arguments) {
  return format(translate(english), arguments...);
}

/// "NAME: line 2, column 3: the cause", translated.
std::string describe(std::string_view name, InputError error);
std::string describe_skipped(std::string_view name, const std::vector<std::size_t>& lines);

/// A JobError that keeps the place, for JSON.
struct BadInput : JobError {
  BadInput(const std::string& name, const InputError& error)
      : JobError(describe(name == "-" ? "stdin" : name, error)),
        line(error.line),
        column(error.column) {}

  std::size_t line;
  std::size_t column;
};

std::string join(const std::vector<std::string>& parts, std::string_view between);
/// With LF for each CRLF.
std::string with_plain_line_ends(std::string_view text);
std::vector<std::string_view> lines_of(std::string_view text);
std::vector<std::string_view> words_of(std::string_view text);
std::string_view trimmed(std::string_view text);
/// Of ASCII letters alone.
std::string lowered(std::string_view text);
/// With `to` for each `from`.
std::string replaced(std::string_view text, std::string_view from, std::string_view to);

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

template <class Parts = std::initializer_list<std::string_view>>
bool contains_any(std::string_view text, const Parts& parts) {
  for (const std::string_view part : parts) {
    if (contains(text, part)) return true;
  }
  return false;
}

template <class Words = std::initializer_list<std::string_view>>
bool is_one_of(std::string_view word, const Words& words) {
  for (const std::string_view other : words) {
    if (word == other) return true;
  }
  return false;
}

}  // namespace banrye::fuzz
