#pragma once

#include "fuzz/shape/language/patterns.hpp"

namespace banrye::fuzz::language {

struct Approach {
  /// Try new values at random before the nearest that will do, so that cases stay varied.
  bool freely = false;
  /// Change a cell of a list or a grid before a single value, which other rules may have placed.
  bool cells_first = false;
  /// If given, each value that is read is taken off it, and the search gives up when none is left.
  std::int64_t* reads_left = nullptr;
  /// Repeats of a value in the upper half of its range give way downward, and so stay high.
  bool keeps_high = false;
};

/// Changes values that the condition reads, each within its domain, until it holds. False if that
/// was not found to be possible, and then some of them may have changed too.
bool satisfy(const Expression& condition, const Scope& scope, Approach approach, Random& random);

}  // namespace banrye::fuzz::language
