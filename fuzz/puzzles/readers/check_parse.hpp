#pragma once

#include "fuzz/problem/target.hpp"

namespace banrye::fuzz {

/// Takes raw bytes. Each puzzle's reader must either give an error that has a real place and a
/// printable cause, or a case that survives being written, saved in other ways, and read again.
extern const Target parse_target;

/// An error must have a place inside the input, and a cause that can be printed.
Outcome check_error(std::string_view bytes, const InputError& error);

}  // namespace banrye::fuzz
