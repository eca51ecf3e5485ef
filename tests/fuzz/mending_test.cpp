#include <gtest/gtest.h>

#include "fuzz/judge/mend/patch.hpp"
#include "fuzz/judge/mend/revision.hpp"
#include "fuzz/judge/mend/widen.hpp"
#include "fuzz/judge/watch/diary.hpp"
#include "fuzz/puzzles/2048/watch/wrong_move.hpp"
#include "fuzz/support/random.hpp"

namespace banrye::fuzz {
namespace {

// The program merged to the left and slid nothing. Its last row only happens to suit a move right.
TEST(WrongMove, LinesThatStayPutDoNotNameTheOppositeDirection) {
  const Rows before{{8, 4, 8}, {8, 8, 4}, {0, 2, 8}};
  EXPECT_FALSE(describe_move({before}, {{8, 4, 8}, {16, 0, 4}, {0, 2, 8}}).is_clear);
  EXPECT_TRUE(describe_move({before}, {{8, 4, 8}, {0, 0, 20}, {0, 2, 8}}).is_clear);
}

TEST(Patch, HunksLeadFromAnyTextToAnyOther) {
  Random random(1);
  const auto any_text = [&] {
    std::string text;
    for (int left = random.below(14); left > 0; --left) text += "ab\n\n"[random.below(4)];
    return text;
  };
  for (int round = 0; round < 2000; ++round) {
    const std::string before = any_text();
    const std::string after = any_text();
    ASSERT_EQ(with_hunks(before, hunks_between(before, after)), after) << before;
  }
}

Revision revised(const Revision& revision, const Changes& changes) {
  return *revision.with(Outline(Language::c, revision.text(), ""), changes);
}

TEST(Revision, TakesBackAnyPartUnlessALaterOneLiesInIt) {
  const Revision first =
      revised(Revision("one two three"),
              {{Change::replace, 1, "1", {0, 3}}, {Change::replace, 2, "three3333", {8, 13}}});
  const Revision second =
      revised(first, {{Change::replace, 1, "222222", {2, 5}}, {Change::replace, 2, "-", {12, 14}}});
  ASSERT_EQ(second.text(), "1 222222 three3-3");
  EXPECT_EQ(second.without(0)->text(), "one 222222 three3-3");
  EXPECT_EQ(second.without(2)->without(0)->text(), "one two three3-3");
  EXPECT_FALSE(second.without(1));
  EXPECT_EQ(second.without(3)->without(1)->text(), "1 222222 three");
}

TEST(Revision, KeepsAChangeForAsLongAsOneThatItServes) {
  const Revision all = revised(Revision("a b %d"), {{Change::replace, 1, "A", {0, 1}},
                                                    {Change::replace, 2, "B", {2, 3}},
                                                    {Change::replace, 3, "ll", {5, 5}, {1, 2}}});
  EXPECT_EQ(all.parts(), 2);
  EXPECT_EQ(all.without(0)->text(), "a B %lld");
  EXPECT_EQ(all.without(0)->without(1)->text(), "a b %d");
}

TEST(WideIntegers, ReachTypesConstantsAndFormats) {
  const auto wide = [](const char* text) { return with_wide_integers(Language::cpp, text); };
  EXPECT_EQ(wide("vector<int> a(1 << 0x1F); unsigned int b; short int c;"),
            "vector<long long int> a(1LL << 0x1FLL); unsigned int b; long long int c;");
  EXPECT_EQ(wide(R"(printf("%d %5hd %lld %s 100% d %%d", 'a');)"),
            R"(printf("%lld %5lld %lld %s 100% d %%d", 'a');)");
  for (const char* text :
       {"int main(int n, char** words) { long int a1 = 1e9 + 1.5e-3 + 2U + 1'000; } // int 1",
        "#define int long long", "int order(const void* a, const void* b);", "T operator++(int);"})
    EXPECT_EQ(wide(text), text);
  EXPECT_EQ(with_wide_integers(Language::java, "int a = 1;"), "int a = 1;");
}

TEST(WideIntegers, RaiseWhatMayStandForInfinityButNoModulus) {
  const auto raised = [](const char* text) {
    return with_wide_integers(Language::cpp, text, true);
  };
  EXPECT_EQ(raised("a = 2e9, b = -0x3f3f3f3f; c = INT_MAX; d = 1 << 30; e = 0.123456789;"),
            "a = (2e9 * 1024LL), b = -(0x3f3f3f3f * 1024LL); c = (INT_MAX * 1024LL); d = 1LL << "
            "(30 + 10); e = 0.123456789;");
  for (const char* text :
       {"long M = 1e9 + 7; a %= M;", "#define P (998244353)\na = b % P;", "a % 1000000007"})
    EXPECT_EQ(raised(text), with_wide_integers(Language::cpp, text)) << text;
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

TEST(Diary, ReadsValuesAndRepeatsThem) {
  const Diary diary = read_diary("\n5 \t0 deque([(1, -2), ?])\t1 7\n6 \t0 \n5 \t1 ", 2, 2, 2);
  ASSERT_EQ(diary.visits.size(), 3U);
  const Held& queue = diary.values[diary.visits[1].variables[0].value].items[0];
  EXPECT_EQ(queue.items[0].items[1].number, -2);
  EXPECT_FALSE(queue.items[1].number);
  EXPECT_EQ(diary.values[diary.visits[2].variables[0].value].number, 7);
}

TEST(Diary, NoLogLeadsOutOfBounds) {
  Random random(1);
  for (int round = 0; round < 3000; ++round) {
    std::string log;
    for (int left = 40; left > 0; --left) log += "\n\n\t\t  01569-[]?"[random.below(15)];
    const Diary diary = read_diary(log, 2, 2, 3);
    for (const Visit& visit : diary.visits) {
      ASSERT_TRUE(visit.point == 0 || visit.point == 1) << log;
      for (const auto [number, value] : visit.variables)
        ASSERT_TRUE(number < 2 && value >= 0 && value < std::ssize(diary.values)) << log;
    }
  }
}

}  // namespace
}  // namespace banrye::fuzz
