#pragma once

#include <set>
#include "fuzz/support/descriptor.hpp"
#include "fuzz/support/files.hpp"

namespace banrye::fuzz {

/// Tells which files of a folder any process reads. To open a file is not to read it.
class ReadWatch {
 public:
  explicit ReadWatch(const Path& folder);

  /// The names of those that were read since the last call. It is empty too where that cannot be
  /// told.
  std::set<std::string> take() const;

 private:
  Descriptor events_;
};

}  // namespace banrye::fuzz
