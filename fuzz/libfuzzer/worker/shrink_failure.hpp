#pragma once

#include "fuzz/libfuzzer/worker/worker.hpp"
#include "fuzz/search/shrinker.hpp"

namespace banrye::fuzz {

struct ShrunkFailure {
  std::string text;
  Failure failure;
  bool finished = true;  ///< False if the budget ran out first.
};

/// The simplest case that fails with the same kind of failure in a fresh process, as `start` does.
/// `seconds` is the time after which a case counts as a hang.
/// With no shape, the input is raw bytes.
ShrunkFailure shrink_failure(Worker& worker, const Shape* shape, ShrunkFailure start,
                             double seconds, ShrinkOptions options);

}  // namespace banrye::fuzz
