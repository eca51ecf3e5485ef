// The language in which the command speaks.
#pragma once

#include <string>
#include <string_view>

namespace banrye::cli {

/// "en" or "ko"; if it is empty, the locale decides. Call it before any thread starts.
void choose_language(std::string language);

/// Translates a text that was made in English, by `fuzz::in_english` or by a library. A line that
/// fits no known pattern stays as it is, and so does a value in quotes or brackets.
std::string translated_afterwards(std::string_view text);

}  // namespace banrye::cli
