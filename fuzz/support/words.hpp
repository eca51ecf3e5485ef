// Formatting and translation.
#pragma once

#include <fmt/core.h>

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "banrye/core/text.hpp"
#include "fuzz/support/trouble.hpp"

namespace banrye::fuzz {

/// fmt is compiled once, behind this, and linked statically.
std::string compose_from(std::string_view pattern, fmt::format_args arguments);

template <class... Arguments>
std::string compose(std::string_view pattern, const Arguments&... arguments) {
  return compose_from(pattern, fmt::make_format_args(arguments...));
}

using Catalogue = std::map<std::string, std::string, std::less<>>;

/// Call it before any thread starts. Until then, everything is in English.
void use_catalogue(Catalogue catalogue);

std::string_view translate(std::string_view english);

/// Marks a text that is translated later, when it is shown.
constexpr std::string_view phrase(std::string_view english) { return english; }

/// Translates a pattern and fills it in.
template <class... Arguments>
std::string tr(std::string_view english, const Arguments&... arguments) {
  return compose(translate(english), arguments...);
}

/// For a finding, which reads the same in a target's log and in JSON whatever the language. The
/// command translates it afterwards, by finding this pattern in it.
template <class... Arguments>
std::string in_english(std::string_view pattern, const Arguments&... arguments) {
  return compose(pattern, arguments...);
}

/// "NAME: line 2, column 3: the cause", translated.
std::string describe(std::string_view name, InputError error);
std::string describe_skipped(std::string_view name, const std::vector<std::size_t>& lines);

/// A Trouble that keeps the place, for JSON.
struct BadInput : Trouble {
  BadInput(const std::string& name, const InputError& error)
      : Trouble(describe(name == "-" ? "stdin" : name, error)),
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

inline bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  for (const std::string_view part : parts) {
    if (contains(text, part)) return true;
  }
  return false;
}

inline bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  for (const std::string_view other : words) {
    if (word == other) return true;
  }
  return false;
}

}  // namespace banrye::fuzz
