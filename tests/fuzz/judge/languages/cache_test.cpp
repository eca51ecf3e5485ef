#include <gtest/gtest.h>

#include "fuzz/judge/languages/cache.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

TEST(Cache, EvictsNoBuildThatIsPinned) {
  const TempFolder cache;
  const auto entry = [&](int age) { return cache.path() / format("{:032x}", age); };
  for (int age = 0; age < 20; ++age) {
    write_over(entry(age) / "_/program", "x");
    last_write_time(entry(age), last_write_time(entry(age)) - std::chrono::hours(age));
  }
  std::vector<Descriptor> pins =
      pin({.plain = {{.view = {.readable = {"/usr", entry(19) / "_"}}}}}, cache.path());
  evict(cache.path(), 0);
  EXPECT_TRUE(exists(entry(19)));
  EXPECT_FALSE(exists(entry(18)));
  pins.clear();
  evict(cache.path(), 0);
  EXPECT_FALSE(exists(entry(19)));
}

TEST(Cache, EvictsWhatWasUsedLongestAgo) {
  const TempFolder cache;
  const auto entry = [&](int age) { return cache.path() / format("{:032x}", age); };
  for (int age = 0; age < 30; ++age) {
    write_over(entry(age) / "program", std::string(10'000, 'x'));
    last_write_time(entry(age), last_write_time(entry(age)) - std::chrono::hours(age));
  }
  write_over(cache.path() / "notes.txt", "not ours");
  evict(cache.path(), 200'000);
  EXPECT_TRUE(exists(entry(19)));
  EXPECT_FALSE(exists(entry(20)));
  evict(cache.path(), 0);
  EXPECT_TRUE(exists(entry(15)));
  EXPECT_TRUE(exists(cache.path() / "notes.txt"));
}

// It leaves a line in the log each time that it runs.
Build logged_build(const Workspace& work, const std::string& text) {
  return {
      {{"source", text}},
      {{"/bin/sh", "-c",
        format("cp source program; chmod +x program; echo >>{}/log", work.path("tools").string())}},
      {},
      {},
      work.path("tools")};
}

TEST(Cache, BuildsAgainOnlyAfterAChangeOrDamage) {
  const Workspace work;
  const auto builds_after = [&](const std::string& text) {
    EXPECT_EQ(read_file(*cached(logged_build(work, text), work.options) / "program"), text);
    return read_file(work.path("tools/log")).size();
  };
  EXPECT_EQ(builds_after("one"), 1U);
  EXPECT_EQ(builds_after("one"), 1U);
  EXPECT_EQ(builds_after("two"), 2U);
  const Path program = *cached(logged_build(work, "two"), work.options) / "program";
  write_over(program, "tw");
  EXPECT_EQ(builds_after("two"), 3U);
  permissions(program, std::filesystem::perms(0644));
  EXPECT_EQ(builds_after("two"), 4U);
  remove(program);
  EXPECT_EQ(builds_after("two"), 5U);
}

TEST(Cache, AnErrorThatNamesNoSourceIsTheTools) {
  const Workspace work;
  const auto error_after = [&](const char* words) {
    return cached({{{"a.c", ""}}, {{"/bin/sh", "-c", format("echo {}; exit 1", words)}}},
                  work.options)
        .error();
  };
  EXPECT_FALSE(error_after("a.c:1: no").is_the_tools);
  EXPECT_TRUE(error_after("cannot execute cc1").is_the_tools);
}

}  // namespace
}  // namespace banrye::fuzz
