// The programs of a Kattis package. Each is a file or a folder.
#pragma once

#include "fuzz/judge/formats/folder.hpp"

namespace banrye::fuzz {

/// What is directly in a folder, sorted, but for the names that the format says to ignore.
std::vector<Path> entries_of_package(const Path& folder);

/// What a `HelperSource` names for this file or folder. It is empty if that is no program.
Path program_at(const Path& entry);

/// Of each entry of the folder that is one. They follow Kattis, and have no arguments yet.
std::vector<HelperSource> programs_in(const Path& folder,
                                      const std::map<std::string, std::string>& constants);

}  // namespace banrye::fuzz
