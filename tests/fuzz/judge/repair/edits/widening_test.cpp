#include <gtest/gtest.h>

#include "fuzz/judge/repair/edits/editor.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

// The likeliest first.
std::vector<std::string> widenings(const std::string& name, const std::string& text,
                                   const Clues& clues) {
  const SyntaxTree tree = *Workspace().program(name, text).parse();
  Editor editor(tree, clues);
  edit_widths(editor);
  std::ranges::stable_sort(editor.edits, std::greater(), &Edit::weight);
  std::vector<std::string> texts;
  for (const Edit& edit : editor.edits) texts.push_back(applied(tree, edit.changes).value_or(""));
  return texts;
}

const std::string java_sum = R"(class Main {
  static int twice(int value) { return 2 * value; }
  public static void main(String[] all) {
    int n = Integer.parseInt(all[0]);
    int each = Integer.parseInt(all[1]);
    int[] sums = new int[n];
    int total = 0;
    for (int i = 0; i < n; i++) {
      total += each * i;
      sums[i] = total;
    }
    System.out.println(twice(sums[0]));
  }
})";

TEST(Widening, FollowsAValueToWhereItIsKeptAndCastsWhatFeedsIt) {
  const std::string first = widenings("Main.java", java_sum, {.largest_number = 50'000}).at(0);
  for (const char* const part :
       {"long total = 0", "total += (long)each * i", "long[] sums = new long[n]",
        "long twice(long value) { return 2 * value", "int each", "int i = 0"})
    EXPECT_TRUE(holds(first, part));
}

TEST(Widening, ReadsALongWhereTheInputIsLargeAndLeavesAnIndexOfJavaAlone) {
  const Clues clues{.largest_input = INT64_MAX, .largest_number = INT64_MAX};
  const std::vector<std::string> texts = widenings("Main.java", java_sum, clues);
  EXPECT_TRUE(holds(texts.at(0), "long each = Long.parseLong(all[1])"));
  for (const std::string& text : texts) {
    EXPECT_FALSE(contains_any(text, {"long n", "long i"})) << text;
    EXPECT_TRUE(Workspace().build("Main.java", text)) << text;
  }
}

TEST(Widening, ReadsALongIntoALong) {
  const std::string text = R"(class Main { public static void main(String[] all) {
  long a = Integer.parseInt(all[0]);
  long b = Integer.parseInt(all[1]);
} })";
  const std::string wanted = replaced(text, "Integer.parseInt", "Long.parseLong");
  EXPECT_EQ(std::ranges::count(widenings("Main.java", text, {}), wanted), 1);
}

TEST(Widening, TakesTheFormatsOfCAlong) {
  const std::string text = R"(#include <stdio.h>
int main() {
  int n;
  int sum = 0;
  scanf("%d", &n);
  for (int i = 0; i < n; ++i) sum += i;
  int copy = sum;
  printf("%d %d", n, copy);
})";
  const std::string first = widenings("a.c", text, {.complaint = "signed integer overflow"}).at(0);
  for (const char* const part : {"int n;", "long long sum", "long long copy", "\"%d %lld\""})
    EXPECT_TRUE(holds(first, part));
}

}  // namespace
}  // namespace banrye::fuzz
