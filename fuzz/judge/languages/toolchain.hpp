// Finds compilers and interpreters, through any version manager's shims.
#pragma once

#include "fuzz/judge/sandbox/isolation.hpp"

namespace banrye::fuzz {

struct Tool {
  Path program;
  std::vector<Path> folders;  ///< What it needs to see in a sandbox.
};

/// Its place on the PATH. A missing one is a JobError that says how to get it.
Path required_program(std::string_view name, std::string_view remedy);

/// With PREFIX for PREFIX/bin/program, unless that would show the user's own files.
Tool tool_at(const Path& program);

/// What a tool prints about itself. A shim can take 100 ms, so each question is asked once.
std::string ask_tool(const Command& command);

/// The rest of the last line of that which starts with the label.
Path reported_path(const Command& command, std::string_view label = "");

/// What a program built with these tools, in these folders, must be able to read.
View view_of(const std::vector<Tool>& tools, std::vector<Path> folders = {});

inline Command operator+(Command first, const Command& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

}  // namespace banrye::fuzz
