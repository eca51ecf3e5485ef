#pragma once

#include <optional>
#include <string_view>

namespace banrye::fuzz::language {

/// For a text that the grammar refuses at this place: the message for the usual slip that it shows,
/// if any. Most are the habits of a statement or of another language.
std::optional<std::string_view> likely_cure(std::string_view text, std::size_t place);

}  // namespace banrye::fuzz::language
