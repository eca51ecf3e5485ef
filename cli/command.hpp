#pragma once

#include <string>
#include <vector>

namespace banrye::cli {

/// Runs a command line, whose first word is the program, and returns its exit code.
int run_command(std::vector<std::string> words);

}  // namespace banrye::cli
