#pragma once

#include "cli/help/help.hpp"

namespace banrye::cli {

#define BANRYE_VERB(name) VerbPointer make_##name();
#include "cli/verbs/list.def"
#undef BANRYE_VERB

/// With every verb and flag.
CommandHelp describe_command();

/// Runs a command line, whose first word is the program, and returns its exit code.
int run_command(const Words& line);

}  // namespace banrye::cli
