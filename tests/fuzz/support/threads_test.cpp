#include <gtest/gtest.h>

#include "fuzz/support/errors.hpp"
#include "fuzz/support/threads.hpp"

namespace banrye::fuzz {
namespace {

TEST(Threads, AnExceptionReachesTheCaller) {
  EXPECT_THROW(in_parallel(3,
                           [](int index) {
                             if (index == 2) throw JobError("no");
                           }),
               JobError);
}

TEST(Threads, ALoopVisitsEachIndexOnceAndStopsAtAnException) {
  std::vector<int> visits(100);
  parallel_for(
      visits.size(), [&](std::size_t index) { ++visits[index]; }, 3);
  EXPECT_EQ(visits, std::vector<int>(100, 1));
  const auto fail_at_ten = [&](std::size_t index) {
    if (index == 10) throw JobError("ten");
    ++visits[index];
  };
  EXPECT_THROW(parallel_for(visits.size(), fail_at_ten, 1), JobError);
  EXPECT_EQ(std::count(visits.begin(), visits.end(), 2), 10);
}

}  // namespace
}  // namespace banrye::fuzz
