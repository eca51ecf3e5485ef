// The submissions in a class's folder.
#pragma once

#include "fuzz/judge/run/program_under_test.hpp"

namespace banrye::fuzz {

/// A file or a folder in the class's folder.
struct Entry {
  std::string name;
  Submission submission;  ///< Its source is empty if it has none.
  std::string note;       ///< Which source was taken, if several might have been, or why none was.
  std::string error;      ///< Why it could not be looked into.
};

/// In the order of their names. Hidden files, what archivers leave, and `ours` are left out. Those
/// are the teacher's and banrye's own files, with their links followed.
std::vector<Entry> entries_in(const Path& folder, const std::vector<Path>& ours);

}  // namespace banrye::fuzz
