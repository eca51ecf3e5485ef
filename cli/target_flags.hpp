// The flags of the verbs that run fuzz targets.
#pragma once

#include "cli/built_in.hpp"
#include "cli/verb.hpp"
#include "fuzz/libfuzzer/driver/repro.hpp"

namespace banrye::cli {

struct TargetFlags {
  /// As words, of which there may be many; or else as --target. Each brings --test with it.
  void declare_names(
      Flags& flags,
      const Help& help = "Names, or your own programs or build folders (default: all built in)");
  void declare_one(Flags& flags);
  void declare_mutant(Flags& flags);
  void declare_timeout(Flags& flags);

  /// Those that the flags name, each once. None if they name none.
  fuzz::Targets named() const;
  /// With no target yet.
  fuzz::Subject subject(const Context& context) const;
  /// Those that are named, or else every built-in one that takes the mutant.
  std::vector<fuzz::Subject> subjects_to_fuzz(const Context& context) const;
  /// The findings that killed runs left behind.
  std::vector<fuzz::Finding> take_in_abandoned_work(Context& context) const;
  /// Reads files and folders as people keep them, and runs each case through the targets that fit.
  fuzz::Replayed replay(Context& context, const Words& files, bool compares_claims) const;

  Words names;
  std::string test;
  std::string mutant;
  int timeout = fuzz::Subject().timeout;
};

}  // namespace banrye::cli
