#pragma once

namespace banrye::fuzz {

/// Runs a command, in any language, and returns its exit code. For each path that it tries to use,
/// a line goes to the file `log`: the letter of an `OpenedFile::Use`, a space, and the path.
int run_and_log_opened_files(const char* log, char** command);

}  // namespace banrye::fuzz
