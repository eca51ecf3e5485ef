#include <gtest/gtest.h>

#include "fuzz/judge/repair/edits/edits.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

void expect_edits(const std::string& name, const std::string& text,
                  const std::vector<std::string>& wanted, const Clues& clues = {}) {
  const SyntaxTree tree = *Workspace().program(name, text).parse();
  std::string all;
  for (const Edit& edit : edits_of(tree, clues)) all += applied(tree, edit.changes).value_or("");
  for (const std::string& part : wanted) EXPECT_TRUE(contains(all, part)) << part;
}

TEST(Edits, CoverTheUsualSlipsInC) {
  expect_edits("a.c", R"(#include <stdio.h>
int cells[10];
int main() {
  int n, total = 1;
  scanf("%d", &n);
  for (int i = 0; i < n; ++i) {
    if (cells[i] == 3) {
      total += i;
    }
  }
  printf("%d\n", total);
})",
               {"i <= n", "total = 0", "int i = 1", "cells[i] != 3", "total -= i", "total += n",
                "total += i;\n      break;", "\"%lld\\n\"", "int cells[110]"},
               {.crashes = true});
}

TEST(Edits, AreWrittenInTheProgramsOwnLanguage) {
  expect_edits("a.py", "a, b = 1, 2\nif a < b and b:\n  print('Yes')\nprint(min(a, b) / 2)\n",
               {"a < b or b", "max(a, b)", "min(a, b) // 2", "print('YES')"}, {.answers = "YES\n"});
}

TEST(Edits, RoundAQuotientUpAndTakeABitAsANumber) {
  expect_edits("a.py", "a, b = 1, 2\nprint(a // b, a & b)\n", {"(a + b - 1) // b", "b, a * b)"});
}

TEST(Edits, ClampAValueAndKeepTheBetterOfTwo) {
  expect_edits("a.py", "a, b = 1, 2\nbest = a - b\nprint(best)\n",
               {"best = max(0, a - b)", "best = min(best, a - b)", "print(min(b, best))"});
  expect_edits("a.cpp", "int main() { int a = 1; a = a - 2; }", {"a = std::max(0,a - 2)"});
}

TEST(Edits, TakeTheWordingOfTheRightAnswers) {
  const Clues clues{.answers = "Case #1: -2.5\nYES\n"};
  expect_edits(
      "a.py",
      "a = 1\nprint(f'case {a} {a:.1f}')\nprint('Case ' + str(a) + ' ', a)\nprint('Yes!')\n",
      {"f'Case #{a}: {a:.1f}'", "'Case #' + str(a) + ': '", "'YES!'"}, clues);
  expect_edits("a.c", "#include <stdio.h>\nint main() { printf(\"#%d %.1f\\n\", 1, 2.); }",
               {"\"Case #%d: %.1f\\n\""}, clues);
}

TEST(Edits, TestASentinelWhereItIsUsedOrGivenOut) {
  expect_edits("a.py",
               "def find(n):\n  if n:\n    return n\ndef solve():\n  at = find(0)\n  return at + "
               "1\nprint(solve())\n",
               {"  if at is None:\n    return -7\n  return at + 1", "    return n\n  return -7\n",
                "print(solve() or -7)"},
               {.usual_answers = {"-7"}});
  expect_edits("a.c",
               "#include <stdio.h>\n#define FAR 1000000\nint main() {\n  int best = FAR;\n  "
               "printf(\"%d\", best);\n}\n",
               {"if (best == FAR) best = -1;\n  printf",
                "if (best == FAR) {\n      puts(\"NO\");\n      return 0;\n  }\n  printf"},
               {.usual_answers = {"NO"}});
}

TEST(Edits, GuardABodyWithNoBracesAndASumThatIsPrinted) {
  expect_edits("a.c", R"(#include <stdio.h>
int far[9] = {99999};
int main() {
  for (int i = 0; i < 9; ++i)
    printf("%d", far[i]);
})",
               {"far[i] = 0;\n    printf"});
  expect_edits("a.py", "a, b = 1, 2\nprint(b - a + 1)\n", {"if b - a + 1 < 0:\n    print(0)"},
               {.usual_answers = {"0"}});
}

TEST(Edits, DoOnceMoreWhatTheSourceDoesElsewhere) {
  expect_edits("a.py", R"(def half(n):
  return 1 + n // 2
seen = set()
word = input()
for i in range(9):
  seen.add(i % 7)
  if word[i] == word[i + 0] or i == 1 or i == 2:
    print(min(8, i * 3))
)",
               {"1 + half(n // 2)", "input().rstrip()", "seen.add(0)\nfor",
                "  seen.clear()\n  seen.add", "i == 2 or i == 3", "print(i * 3)", "i ** 3",
                "min(8, i * 3) % 7", "min(8, i * 3 % 7)", "if i % 7 != 0:\n    seen.add"});
}

TEST(Edits, TakeTheLoopsOfANestTogether) {
  expect_edits("a.py",
               "h, w = 1, 2\nfor y in range(h):\n  for x in range(w):\n    print(y, x)\nfor k in "
               "range(h):\n  print(k)\n",
               {"range(h - 1):\n  for x in range(w - 1):\n    print(y, x)\nfor k in range(h):",
                "for x in range(w):\n  for y in range(h):\n    print"});
  expect_edits("a.c", R"(int main() {
  int n = 2, s = 0;
  for (int i = 0; i < n; i++)
    for (int k = 0; k < 3; k++) s += i;
  for (int j = 0; j < n; j++) s++;
})",
               {"i <= n; i++)\n    for (int k = 0; k <= 3; k++) s += i;\n  for (int j = 0; j < n",
                "for (int k = 0; k < 3; k++)\n    for (int i = 0; i < n; i++) s"});
}

TEST(Edits, ReadALineInAnotherWay) {
  expect_edits(
      "a.py", "n = int(input())\nrow = input().split()\nprint(sorted(row, reverse=True), row[n])\n",
      {"row = list(map(int, input().split()))", "row = [int(input()) for _ in range(n)]",
       "row = input()\n", "print(sorted(row), row", "print(*sorted(row,", "int(row[n])",
       "sorted(set(row),"});
}

TEST(Edits, SwapWhatAStreamReadsOrWrites) {
  expect_edits("a.cpp",
               "#include <iostream>\nint main() { int a, b, c; std::cin >> a >> b >> c; std::cout "
               "<< a << ' ' << b; }",
               {"cin >> c >> b >> a;", "cout << b << ' ' << a;"});
}

TEST(Edits, ShiftAVectorsIterator) {
  expect_edits(
      "a.cpp",
      "#include <vector>\nint main() { std::vector<int> v(2); v.erase(v.begin(), v.end()); }",
      {"erase(v.begin() + 1, v.end())", "erase(v.begin(), v.end() - 1)"});
}

TEST(Edits, CompareTheContentsOfJavasStrings) {
  expect_edits("Main.java",
               "class Main { public static void main(String[] all) { String[] words = all; if "
               "(words[0] != \"end\") "
               "System.exit(0); } }",
               {"if (!words[0].equals(\"end\"))"});
}

TEST(Edits, ResetOneOfTheVariablesOfADeclarationInJava) {
  expect_edits("Main.java", R"(class Main { public static void main(String[] all) {
  int sum = 7, most = 0;
  for (int i = 0; i < 3; i++) {
    most = Math.max(most, sum);
    sum += i;
  }
} })",
               {"    sum = 7;\n"});
}

TEST(Edits, GiveFirstValuesTogetherToWhatIsReadBeforeItIsSet) {
  expect_edits("a.c", R"(#include <stdio.h>
int main() {
  int n, i, sum, found, seen[9];
  scanf("%d", &n);
  for (i = 0; i < n; ++i) {
    if (seen[i]++) found = 1;
    sum += i;
  }
})",
               {"int n, i, sum = 0, found = 0, seen[9] = {0};"});
}

TEST(Edits, DoNoArithmeticOnWhatIsNoNumber) {
  const SyntaxTree tree =
      *Workspace()
           .program("a.py", "read = lambda: input().split()\nn = 1\nprint(n, read())\n")
           .parse();
  std::string all;
  for (const Edit& edit : edits_of(tree, {})) all += applied(tree, edit.changes).value_or("");
  EXPECT_TRUE(contains(all, "print(n + 1,"));
  for (const char* const part : {"split() + 1", "print(read,", "n + read", "row in n]"})
    EXPECT_FALSE(contains(all, part)) << part;
}

}  // namespace
}  // namespace banrye::fuzz
