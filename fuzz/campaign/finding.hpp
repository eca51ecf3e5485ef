// A failing input: saving it and shrinking it.
#pragma once

#include <optional>
#include <string>

#include "fuzz/campaign/replay.hpp"
#include "fuzz/inputs/shrinker.hpp"

namespace banrye::fuzz {

struct Finding {
  Subject subject;
  std::string input;
  Failure failure;
  Path path;
  Path original;  ///< Of the input that this one was shrunk from, if any.
};

/// Saves it as OUT/findings/TARGET/HASH.in.
Finding record(const Subject& subject, std::string input, Failure failure, const Path& out);

/// The simplest input with the same kind of failure, saved too. The finding itself if it has none.
Finding shrunk(const Finding& finding, const Path& out, const ShrinkOptions& options);

/// The targets that fit an input and a mutant, the one that compares final answers first.
std::vector<const Target*> targets_for(std::string_view bytes, const Mutant* mutant);

}  // namespace banrye::fuzz
