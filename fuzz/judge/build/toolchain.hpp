// Finds compilers and interpreters, through any version manager's shims.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "fuzz/judge/build/source.hpp"

namespace banrye::fuzz {

struct Tool {
  Path program;
  std::vector<Path> folders;  ///< What it needs to see in a sandbox.
};

/// Each throws a Trouble that names the missing tool and says how to get it.
Tool find_c_compiler(Language language);
Tool find_python(std::string_view name = "python3");
Tool find_node(std::string_view name = "node");
Tool find_java(std::string_view name = "java");
Tool find_rust();
Tool find_go();
/// Its `program` is the folder that holds the compiler's and the library's jars.
Tool find_kotlin();

/// The names of the modules in its standard library, or else of those that have been `installed`.
std::set<std::string> python_libraries(const Tool& python, bool installed = false);

/// The first word of a command, and the language that it runs if it is a known interpreter.
std::pair<Tool, Language> find_command(const std::string& word);

}  // namespace banrye::fuzz
