#pragma once

#include <string>
#include <vector>

#include "fuzz/judge/build/program.hpp"
#include "fuzz/judge/build/toolchain.hpp"

namespace banrye::fuzz {

/// Some files, and the commands that turn them into a program, run in order in their folder.
struct Build {
  std::vector<SourceFile> files;
  std::vector<Command> commands;
  std::vector<Tool> tools;
  std::vector<std::string> variables;
  Path tools_cache;  ///< A folder in which the tools keep what serves other builds too.
};

/// The folder in which the build has been done. It is kept under a hash of the files, the commands
/// and the tools' dates, and is built again if it has been damaged, or if another file that the
/// compiler listed in a .d file has changed. The compiler runs in the sandbox too: a source can
/// include any file. A full disk is a Trouble.
Result<Path, CompileError> cached(const Build& build, const BuildOptions& options);

/// Whether a folder that `cached` gave still holds all that was built.
bool is_intact(const Path& folder);

/// It changes with each file that the program's build read, and with its tools.
std::string fingerprint_of(const Program& program, const Path& cache);

/// Removes what was used longest ago, until the cache is under its limit or only the last few
/// entries are left.
void evict(const Path& cache, std::uintmax_t most_bytes = std::uintmax_t{256} << 20);

/// For as long as the result is held, `evict` leaves the program's builds alone.
std::vector<Descriptor> pin(Program program, const Path& cache);

/// What a program built with these tools, in these folders, must be able to read.
View view_of(const std::vector<Tool>& tools, std::vector<Path> folders = {});

}  // namespace banrye::fuzz
