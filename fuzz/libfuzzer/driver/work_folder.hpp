// Where one libFuzzer process writes. It writes files in pieces, so they are copied out afterwards.
#pragma once

#include <string>
#include <vector>

#include "fuzz/libfuzzer/driver/finding.hpp"
#include "fuzz/support/files.hpp"

namespace banrye::fuzz {

class WorkFolder {
 public:
  WorkFolder(const Path& out, const Target& target);

  Path corpus() const { return folder_.path() / "corpus"; }
  Path current() const { return folder_.path() / "current"; }
  Path screened() const { return folder_.path() / "screened"; }
  Path failing() const { return folder_.path() / "failing"; }

  /// Adds its inputs to the grown corpus. If that fails, the folder stays for a later run.
  void take_in();

 private:
  Path out_;
  const Target& target_;
  TempFolder folder_;
};

struct LeftBehind {
  std::vector<Finding> findings;  ///< Those that still fail.
  std::vector<std::string> notes;
};

/// Takes in the inputs and findings that killed runs left under `out`, and removes their folders.
/// The findings are run again, with the mutant and the time limit of `like`.
LeftBehind take_in_abandoned_work(const Path& out, const Targets& built_in,
                                  const Subject& like = {});

}  // namespace banrye::fuzz
