#pragma once

#include <string_view>

namespace banrye::fuzz {

/// The message catalogue, the page's parts or the completion's frame, which are compiled in.
std::string_view stored_cli_file(std::string_view file_name);

}  // namespace banrye::fuzz
