// GoogleTest's EXPECT and ASSERT, in a program that has them.
#pragma once

#include "fuzz/problem/target.hpp"

namespace banrye::fuzz {

struct Expectations {
  Outcome failure;       ///< The first.
  bool skipped = false;  ///< By GTEST_SKIP.
};

/// What GoogleTest has recorded outside any test since the last call. It then forgets that.
Expectations take_expectations();

}  // namespace banrye::fuzz
