#include <gtest/gtest.h>
#include <thread>

#include "fuzz/judge/sandbox/process_tree.hpp"

namespace banrye::fuzz {
namespace {

TEST(Usage, CountsABusyThreadWhileTheFirstOneSleeps) {
  Usage usage;
  std::thread([&] {
    for (int look = 0; look < 100; ++look) usage = usage_of({getpid()});
  }).join();
  EXPECT_TRUE(usage.running);
}

}  // namespace
}  // namespace banrye::fuzz
