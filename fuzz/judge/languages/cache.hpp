// Runs builds in the sandbox, and keeps what they make.
#pragma once

#include <string>
#include <vector>

#include "fuzz/judge/languages/program.hpp"

namespace banrye::fuzz {

/// The folder in which the build has been done. It is kept under a hash of the files, the commands
/// and the tools' dates, and is built again if it has been damaged, or if another file that the
/// compiler listed in a .d file has changed. The compiler runs in the sandbox too: a source can
/// include any file. A full disk is a JobError.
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

/// 32 hexadecimal digits, to name an entry of the cache by.
std::string digest_of(std::string_view key);

}  // namespace banrye::fuzz
