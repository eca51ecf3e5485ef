// The text of a case of a declared shape.
#pragma once

#include "fuzz/shape/language/values.hpp"

namespace banrye::fuzz::language {

/// Takes any blanks between tokens, CRLF, a byte-order mark and UTF-16. It checks every bound and
/// every rule.
Result<Values, InputError> read_values(const DeclarationPointer& declaration,
                                       std::string_view bytes);

/// The canonical form: single spaces, LF, and a final newline.
std::string to_text(const Values& values);

/// One turn of a block alone.
std::string text_of_turn(const Scope& turn);

/// A word or a number as the input has it.
std::string spelled(const Field& field, Wide value);

}  // namespace banrye::fuzz::language
