"""Small proofs, and what a default check adds to its suite."""

from harness import Case

SHAPE = ("--input", "N:1..3; A[N]:1..4")
SUMS = "input()\na = list(map(int, input().split()))\nprint(sum(a){})"
IN_C = """#include <stdio.h>
int main(void) {
  long long pairs = 0;
  int n, run = 0, last = -9, value;
  scanf("%d", &n);
  for (int at = 0; at < n; ++at) {
    scanf("%d", &value);
    run = value == last + 1 ? run + 1 : 0;
    last = value;
    pairs += run;
  }
  printf("%lld\\n", (TYPE)pairs + 0LL);
}
"""


class Exhaust(Case):
    def test_a_solution_is_proved_right_or_gets_its_counterexample(self):
        given = ("exhaust", *SHAPE, "--reference", self.write("right.py", SUMS.format("")),
                 "--time", 3600)
        self.assertEqual(self.json(*given, "right.py")["proof"], {"cases": 84, "bounds": None})
        report = self.json(*given, self.write("a.py", SUMS.format(" + (a == [4, 1, 3])")), code=1)
        self.assertEqual((report["input"], report["proof"]), ("3\n4 1 3\n", None))
        self.assertIn("no reference", self.refusal("exhaust", *SHAPE, "a.py"))
        self.assertIn("needs a source", self.refusal(*given))
        self.assertIn("needs a shape", self.refusal("exhaust", "--reference", "right.py", "a.py"))

    def test_a_target_fails_on_its_smallest_case(self):
        finding, = self.json("exhaust", "dice_roll", "--mutant", "two-rings", "--time", 3600,
                             code=1)["findings"]
        self.assertEqual(finding["input"], "2 2 1\n1 1\n1 1\n")
        self.assertIn("raw bytes", self.refusal("exhaust", "parse"))


class LargeAndSmall(Case):
    def test_a_shallow_bug_needs_no_suite_and_a_large_one_is_told_as_a_formula(self):
        given = ("check", "--input", "N:1..9000; A[N]:1..10^9", "--seed", 1, "--time", 3600,
                 "--no-sanitizers", "--reference", self.write("right.c", IN_C.replace("TYPE", "long")))
        report = self.json(*given, self.write("a.c", IN_C.replace("(TYPE)", "1 + ")), code=1)
        self.assertEqual(report["input"], "1\n1\n")
        self.assertFalse((self.folder / ".banrye" / "cache" / "suites").exists())
        report = self.json(*given, self.write("b.c", IN_C.replace("TYPE", "short")), code=1)
        self.assertEqual((report["pattern"], report["shrunk"]), ("N = 257, A[i] = i + 1", True))
