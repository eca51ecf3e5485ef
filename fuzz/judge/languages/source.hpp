// Reading somebody's source file as it is.
#pragma once

#include "fuzz/judge/sandbox/scratch_dir.hpp"
#include "fuzz/support/encoding.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz {

struct Language;

struct Source {
  const Language* language;
  SourceFile main;
  Path folder;
};

/// The language comes from the extension. UTF-16 and CP949 are converted.
Source read_source(const Path& path);

/// Calls `found(begin, end, is_string)` for each comment and each string, quotes included.
void scan_source(const Language& language, std::string_view text,
                 const std::function<void(std::size_t, std::size_t, bool)>& found);

// In each of these two, blanks take the place of what is left out, so that nothing moves.
std::string without_comments(const Language& language, std::string_view text);
/// Without its strings too.
std::string code_of(const Language& language, std::string_view text);

/// The names and numbers in a text, in order.
std::vector<std::string_view> identifiers_in(std::string_view code);

/// Whether its code has one of these names.
bool uses_any(const Language& language, std::string_view text,
              const std::vector<std::string_view>& names);

/// For a program that starts at its top: a sentence on the function that it defines and never
/// calls, or nothing. It goes by names alone, so it serves only to explain a program that does
/// nothing.
std::string describe_uncalled(const Source& source);

/// The text between the first pair of quotes or angle brackets.
std::string enclosed(std::string_view text);

}  // namespace banrye::fuzz
