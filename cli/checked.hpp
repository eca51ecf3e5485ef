// One program's check, as the verbs hold it.
#pragma once

#include "cli/context.hpp"

namespace banrye::cli {

struct Checked {
  std::string name;  ///< The source, or the command.
  Path source;       ///< Empty for a command.
  /// The command line that repeats the check, with these flags added.
  std::function<std::string(const std::string&)> command;
  std::string fix_command;  ///< Empty if `fix` has nothing to add.
  fuzz::CheckReport report;
  std::optional<std::string> error;
  bool is_narrowed = false;  ///< To some sizes.
  int more_seconds = 100;    ///< For shrinking that was cut short.
};

/// All but its report.
Checked unchecked(const Context& context, const fuzz::Puzzle& puzzle,
                  const fuzz::Submission& submission, const fuzz::CheckOptions& options);

int exit_code(const Checked& checked);

}  // namespace banrye::cli
