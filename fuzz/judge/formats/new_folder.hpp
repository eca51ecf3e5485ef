#pragma once

#include <vector>
#include "fuzz/shape/inferred/draft.hpp"
#include "fuzz/support/files.hpp"

namespace banrye::fuzz {

struct NewFolder {
  std::vector<Path> files;
  inferred::Draft draft;
  std::string shape;  ///< The draft's, or else an example.
};

/// Writes a problem.toml, a statement, and copies of the samples and their answers. If any file is
/// in the way, it writes none.
NewFolder write_problem_folder(const Path& folder, const std::vector<Path>& samples);

}  // namespace banrye::fuzz
