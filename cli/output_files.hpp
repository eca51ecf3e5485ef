// The one guard on the files that flags such as --html write.
#pragma once

#include "cli/flags.hpp"

namespace banrye::cli {

/// Throws, before any work is done, if a flag names a file that cannot be written, or that another
/// flag names, or that holds anything but an earlier report of the same kind.
void require_safe_outputs(const Flags& flags);

/// The same for one more file that a flag brings with it.
void require_safe_output(std::string_view flag, const fuzz::Path& file);

}  // namespace banrye::cli
