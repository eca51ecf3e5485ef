// Where one libFuzzer process writes. It writes files in pieces, so they are copied out afterwards.
#pragma once

#include <string>
#include <vector>

#include "fuzz/checks/target.hpp"
#include "fuzz/support/files.hpp"

namespace banrye::fuzz {

class WorkFolder {
 public:
  WorkFolder(const Path& out, const Target& target);

  Path corpus() const { return folder_.path() / "corpus"; }
  Path current() const { return folder_.path() / "current"; }
  Path failing() const { return folder_.path() / "failing"; }

  /// Adds its inputs to the grown corpus. If that fails, the folder stays for a later run.
  void take_in();

 private:
  Path out_;
  TempFolder folder_;
};

/// Takes in the inputs and findings that killed runs left under `out`, and removes their folders.
/// Returns what the user should be told.
std::vector<std::string> take_in_abandoned_work(const Path& out);

}  // namespace banrye::fuzz
