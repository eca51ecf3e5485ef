#include <gtest/gtest.h>

#include "fuzz/judge/file_watcher.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

TEST(FileWatcher, ASaveOfAnImportedFileEndsTheRound) {
  const Workspace work;
  work.write("part.py", "a = 1");
  const std::stop_source round;
  FileWatcher watcher({work.write("a.py", "import part")}, {}, {}, round, {});
  work.write("part.py", "a = 2");
  EXPECT_TRUE(watcher.wait_for_save());
  EXPECT_TRUE(round.stop_requested());
}

TEST(FileWatcher, AStopOfTheJobIsNoSave) {
  const std::stop_source job;
  FileWatcher watcher({}, {}, {}, {}, job.get_token());
  job.request_stop();
  EXPECT_FALSE(watcher.wait_for_save());
}

}  // namespace
}  // namespace banrye::fuzz
