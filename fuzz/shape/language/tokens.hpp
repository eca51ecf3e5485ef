// One value in the text of a case.
#pragma once

#include "fuzz/shape/language/values.hpp"

namespace banrye::fuzz::language {

inline constexpr std::string_view blanks = " \t\n\v\f\r";

/// Nothing if the token is no value of that domain.
std::optional<Wide> value_in(std::string_view token, const Field& field, const Domain& domain);

/// How much of the start of a text can belong to one value, or to a word of at most `longest`
/// letters. It is 0 for a field that only a blank can end.
std::size_t length_of_value(std::string_view text, const Field& field, std::size_t longest);

/// Whether the first line of the text is what follows the block, and so no turn of it.
bool starts_with_marks(std::string_view text, const Declaration& declaration, int block);

}  // namespace banrye::fuzz::language
