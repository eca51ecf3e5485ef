// The language in which the command speaks.
#pragma once

#include <string>

namespace banrye::cli {

/// "en" or "ko"; if it is empty, the locale decides. Call it before any thread starts.
void choose_language(std::string language);

}  // namespace banrye::cli
