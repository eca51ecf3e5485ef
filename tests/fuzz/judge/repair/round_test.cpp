#include <gtest/gtest.h>

#include "fuzz/judge/repair/round.hpp"

namespace banrye::fuzz {
namespace {

TEST(Tried, BreakingACaseCostsMoreThanLeavingOneUnfixed) {
  const Tried flawless{.fixed = 5, .kept = 5};
  const Tried partial{.fixed = 4, .unfixed = 1, .kept = 5};
  const Tried harmful{.fixed = 5, .kept = 4, .broken = 1};
  EXPECT_GT(flawless.merit(), partial.merit());
  EXPECT_GT(partial.merit(), harmful.merit());
  EXPECT_FALSE(Tried{.kept = 5}.is_flawless());
}

}  // namespace
}  // namespace banrye::fuzz
