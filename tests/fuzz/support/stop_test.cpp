#include <gtest/gtest.h>

#include "fuzz/support/errors.hpp"
#include "fuzz/support/stop.hpp"

namespace banrye::fuzz {
namespace {

TEST(Stop, OnlyAnInterruptionIsCaught) {
  const std::stop_source source;
  const auto work = [&] { throw_if_stopped(source.get_token()); };
  EXPECT_TRUE(run_until_interrupted(work));
  source.request_stop();
  EXPECT_FALSE(run_until_interrupted(work));
  EXPECT_THROW(run_until_interrupted([] { throw JobError("no"); }), JobError);
}

TEST(Stop, ADeadlinePassesOnAStopOrAfterItsWork) {
  const std::stop_source source;
  const Deadline stopped(for_ever, source.get_token());
  const Deadline worked(for_ever, 1000);
  EXPECT_FALSE(stopped.passed() || worked.passed());
  source.request_stop();
  count_work(1001);
  EXPECT_TRUE(stopped.passed());
  EXPECT_TRUE(worked.passed());
}

}  // namespace
}  // namespace banrye::fuzz
