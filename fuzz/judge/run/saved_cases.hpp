// The files in which people and their tools keep cases: oj's test/NAME.in, CP Editor's STEM_1.in
// beside the source, and cph's .cph/.SOURCE_HASH.prob.
#pragma once

#include <optional>

#include "fuzz/support/files.hpp"

namespace banrye::fuzz {

/// The files of cases below a folder. If some were saved for these sources, those of its other
/// sources are left out. With `only_certain`, so is each file whose name does not show it to be
/// one.
std::vector<Path> case_files_in(const Path& folder, const std::vector<Path>& sources,
                                bool only_certain);

/// Those that a tool has saved for these sources, in its usual place.
std::vector<Path> case_files_beside(const std::vector<Path>& sources);

struct SavedCase {
  std::string input;
  std::string answer;
};

/// The cases of a file of cph's, or nothing for a file of another kind.
std::optional<std::vector<SavedCase>> read_cph(const Path& file);

}  // namespace banrye::fuzz
