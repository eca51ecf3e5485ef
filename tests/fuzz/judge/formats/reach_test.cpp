#include <gtest/gtest.h>

#include "fuzz/judge/formats/reach.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

TEST(Reach, StopsAtTheLastSizeThatTheReferenceAnswers) {
  const Declared shape("N:1..100000; A[N]:1..9", {});
  const Reaches found =
      find_reaches(shape,
                   [](const Case& input) {
                     return value_of(input) > 12 ? for_ever : value_of(input) > 8 ? 0.1 : 0;
                   },
                   {});
  EXPECT_EQ(std::tuple(found.quick.size, found.affordable.size, found.affordable.magnitude),
            std::tuple(8, 12, INT64_MAX));
}

TEST(Reach, BoundsTheValuesIfItIsTheyThatCost) {
  const Reaches found =
      find_reaches(Declared("N:1..10^9", {}),
                   [](const Case& input) { return value_of(input) > 1000 ? for_ever : 0; }, {});
  EXPECT_GT(found.affordable.magnitude, 100);
  EXPECT_LE(found.affordable.magnitude, 1000);
}

}  // namespace
}  // namespace banrye::fuzz
