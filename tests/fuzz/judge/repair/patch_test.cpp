#include <gtest/gtest.h>

#include "fuzz/judge/repair/patch.hpp"
#include "fuzz/support/random.hpp"

namespace banrye::fuzz {
namespace {

TEST(Patch, HunksLeadFromAnyTextToAnyOther) {
  Random random(1);
  const auto any_text = [&] {
    std::string text;
    for (int left = random.below(14); left > 0; --left) text += "ab\n\n"[random.below(4)];
    return text;
  };
  for (int round = 0; round < 200; ++round) {
    const std::string before = any_text();
    const std::string after = any_text();
    ASSERT_EQ(with_hunks(before, hunks_between(before, after)), after) << before;
  }
}

TEST(Patch, IsAUnifiedDiff) {
  const std::string before = "1\n2\n3\n4\n5\n6\n7\n8\n9\n10";
  const Patch patch = patch_between("a.c", before, before, "1\nnew\n2\n3\n4\n5\n6\n7\n8\n9\nlast");
  EXPECT_EQ(patch.bytes,
            "--- a.c\n+++ a.c\n@@ -1,4 +1,5 @@\n 1\n+new\n 2\n 3\n 4\n@@ -7,4 +8,4 @@\n 7\n 8\n 9\n"
            "-10\n\\ No newline at end of file\n+last\n\\ No newline at end of file\n");
  EXPECT_EQ(patch.lines, (std::vector{1, 10}));
}

TEST(Patch, ForJsonItLeavesOutContextThatIsNotUtf8) {
  const Patch patch =
      patch_between("a", "\xB3\xA1\n1\n2\n3\n", "\uB05D\n1\n2\n3\n", "\uB05D\n1\nx\n3\n");
  EXPECT_EQ(patch.portable, "--- a\n+++ a\n@@ -2,3 +2,3 @@\n 1\n-2\n+x\n 3\n");
  EXPECT_EQ(patch.bytes, "--- a\n+++ a\n@@ -1,4 +1,4 @@\n \xB3\xA1\n 1\n-2\n+x\n 3\n");
}

TEST(Patch, KeepsAMarkAndUtf16) {
  using std::string_literals::operator""s;
  EXPECT_TRUE(
      patch_between("a", "\xEF\xBB\xBFx\n", "x\n", "y\n").bytes.ends_with("+\xEF\xBB\xBFy\n"));
  EXPECT_TRUE(patch_between("a", "\xFE\xFF\0x\0\n\0y\0\n"s, "x\ny\n", "x\nz\n")
                  .bytes.ends_with("+\0z\0\n"s));
}

}  // namespace
}  // namespace banrye::fuzz
