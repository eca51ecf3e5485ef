// A failing input: saving it and shrinking it.
#pragma once

#include <optional>
#include <string>

#include "fuzz/libfuzzer/driver/replay.hpp"
#include "fuzz/libfuzzer/driver/targets.hpp"
#include "fuzz/search/shrinker.hpp"

namespace banrye::fuzz {

struct Finding {
  Subject subject;
  std::string input;
  Failure failure;
  Path path;      ///< Empty if it could not be saved.
  Path original;  ///< Of the input that this one was shrunk from, if any.
  Path grown;     ///< Of the case that it grows into and that fails, if that is too long to read.
  std::string why_unsaved;
  bool repeats = true;        ///< It comes back on its input alone.
  bool is_cut_short = false;  ///< Its shrinking ran out of time or of tries.
};

/// Saves it as OUT/findings/TARGET/HASH.in, if it can. A failure to save never costs the finding.
Finding record(const Subject& subject, std::string input, Failure failure, const Path& out);

/// The simplest input with the same kind of failure, saved too. The finding itself if it has none.
/// If the failure is in a case that the input grows into, it is that case that is shrunk.
/// No other thread may be running.
Finding shrunk(const Finding& finding, const Path& out, const ShrinkOptions& options);

/// The targets that fit an input and a mutant, the one that compares final answers first.
std::vector<const Target*> targets_for(std::string_view bytes, const Mutant* mutant,
                                       std::vector<const Target*> targets);

}  // namespace banrye::fuzz
