// One shrinker, for any problem and any test of failure.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "fuzz/shape/shape.hpp"
#include "fuzz/support/stop.hpp"

namespace banrye::fuzz {

/// Whether a case fails in the way that is being shrunk.
using Fails = std::function<bool(const Case&)>;

struct ShrinkOptions {
  std::size_t most_tests = 20'000;
  Deadline deadline;
  std::vector<Case> hints;                      ///< Cases to try first.
  std::function<void(const Case&)> on_simpler;  ///< Is given each new best case.
};

struct Shrunk {
  Case input;
  std::size_t tests = 0;
  bool finished = true;  ///< False if the budget ran out first.
};

/// The simplest failing case that it can find, by the shape's rank. `input` must fail.
/// A case within the contest's limits stays within them. No case is tested twice.
Shrunk shrink(const Shape& shape, const Case& input, const Fails& fails,
              const ShrinkOptions& options = {});

/// The same for raw bytes: shorter first.
Shrunk shrink_bytes(const std::string& bytes, const Fails& fails,
                    const ShrinkOptions& options = {});

}  // namespace banrye::fuzz
