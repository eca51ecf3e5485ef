// Which lines of the code under test the corpus alone reaches.
#pragma once

#include <string>
#include <vector>

#include "fuzz/problem/target.hpp"
#include "fuzz/support/files.hpp"
#include "fuzz/support/stop.hpp"

namespace banrye::fuzz {

struct FileCoverage {
  std::string name;  ///< From the repository's root.
  int lines = 0;
  std::vector<int> missed;
  int branches = 0;
  int branches_reached = 0;
};

struct Coverage {
  std::size_t inputs = 0;
  std::vector<FileCoverage> files;
  std::string tracefile;  ///< In lcov's format.
  Path path;              ///< Of the tracefile.
  Path page;              ///< Empty without genhtml or the sources.
  std::vector<std::string> failing;
  std::vector<std::string> unfuzzed;  ///< The targets that have no corpus yet.
};

enum class Sources : std::uint8_t {
  libraries,  ///< Core and the reference.
  puzzles,    ///< The solvers in a built-in folder.
  users,      ///< All but the system's headers, GoogleTest's and ours.
};

/// Keeps those records of what llvm-cov exported, and names the repository's under `root`. A file
/// is left out if a glob matches its path, or the part of that after any slash.
Coverage read_tracefile(std::string_view exported, const Path& root,
                        Sources sources = Sources::libraries,
                        const std::vector<std::string>& excluded = {});

/// The report's first page, beside the tracefile. It is empty without genhtml.
Path write_html(const Path& tracefile);

/// Runs each target's seeds, the regression cases and the grown corpus, and writes OUT/coverage.
Coverage measure_coverage(const std::vector<const Target*>& targets,
                          const std::vector<std::string>& excluded, const Path& out,
                          const Progress& progress, const std::stop_token& stop);

}  // namespace banrye::fuzz
