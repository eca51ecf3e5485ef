"""A patch is right on the cases that the reference cannot afford too, and holds nothing needless."""

import re

from harness import Case
from test_fix import changed
from test_check_problems import READ, problem

# It stands in for a brute force that runs out of time, with no clock in the test.
SLOW = READ + "if n > 12: raise MemoryError\nprint(sum(a))\n"
SUM = """#include <stdio.h>
int items[3000];
int main(void) {
  int n;
  long long total = 0;
  scanf("%d", &n);
  for (int at = 0; at < n; ++at) scanf("%d", &items[at]);
  for (int at = 0; at < n; ++at) total += items[at];
  printf("%lld\\n", total);
}
"""
LARGE = "300\n" + "9000000 " * 300
SMALL = "2\n9000000 9000000"
NARROW = changed(changed(SUM, "long long total", "int total"), "%lld", "%d")


def fixed(test, name, source, puzzle="p", case=LARGE):
    """The source with the patch applied, if there is one. The report is left in `test`."""
    test.need("patch")
    problem(test, "input = 'N:1..3000; A[N]:9000000'", reference_py=SLOW)
    test.report = test.json("fix", puzzle, test.write(name, source), "--seed", 1, "--cases", 5, "--time",
                            3600, "--case", test.write("1.in", case), "--patch", "a.diff", code=1)
    if test.report["fixes"]:
        test.call("patch", "--binary", name, "a.diff")
    return (test.folder / name).read_text()


class WideStandIn(Case):
    def test_an_overflow_is_fixed_and_not_silenced(self):
        self.assertEqual(fixed(self, "a.c", NARROW), SUM)
        self.assert_noted(self.report, "wider integers")

    def test_a_value_that_is_cut_short_under_another_bug(self):
        quiet = changed(NARROW, "int items[3000]", "long long items[3000]")
        quiet = changed(quiet, '"%d", &items', '"%lld", &items')
        text = fixed(self, "a.c", changed(quiet, "total = 0", "total = 1"), case=SMALL)
        self.assertIn('long long total = 0;', text)
        self.assertIn('"%lld\\n", total', text)

    def test_a_wrap_that_is_meant_is_left_alone(self):
        right = changed(changed(SUM, "long long total", "unsigned total"), "%lld", "%u")
        wrong = changed(right, "total = 0", "total = 1")
        self.assertEqual(fixed(self, "a.c", wrong, case=SMALL), right)

    def test_a_constant_that_would_cap_the_wide_answers_stops_the_edit(self):
        capped = changed(NARROW, ", total)", ", total < 2000000000 ? total : 2000000000)")
        self.assertEqual(fixed(self, "a.c", capped), capped)
        self.assert_noted(self.report, "No edit is offered")


class OtherLargeFailures(Case):
    def test_a_list_that_is_too_short_is_made_longer(self):
        source = READ + "kept = [0] * 100\nfor at in range(n):\n    kept[at] = a[at]\nprint(sum(kept))\n"
        self.assertEqual(fixed(self, "a.py", source), source.replace("100", "100010"))

    def test_with_nothing_to_compare_with_no_edit_is_offered(self):
        source = READ + "if n > 100:\n    raise ValueError\nprint(sum(a))\n"
        self.assertEqual(fixed(self, "a.py", source), source)
        self.assert_noted(self.report, "No edit is offered")
        self.assertIn(4, [one["line"] for one in self.report["suspects"]])


class EndlessLoop(Case):
    def test_one_that_an_overflow_causes_is_mended_at_the_overflow(self):
        right = ('#include <stdio.h>\nint main(void) {\n  int n, bits = 0;\n  long long power = 1;\n'
                 '  scanf("%d", &n);\n  while (power < n) power *= 2, ++bits;\n'
                 '  printf("%d\\n", bits);\n}\n')
        problem(self, "input = 'N:1..2*10^9'", reference_py=None, reference_c=right)
        report = self.json("fix", "p", self.write("a.c", changed(right, "long long", "int")), "--cases",
                           20, "--time", 3600, "--time-limit", 0.5, "--jobs", 1, "--case",
                           self.write("1.in", "2000000000"), code=1)
        self.assertEqual((report["verdict"], report["edits_tried"]), ("time-limit", 1))
        self.assertIn("+  long long power = 1;", report["fixes"][0]["patch"])


class PatchParts(Case):
    def test_only_the_types_that_need_it_are_widened(self):
        right = ('#include <stdio.h>\nint main(void) {\n  int a;\n  int b;\n  scanf("%d %d", &a, &b);\n'
                 '  long long one = a;\n  long long two = b;\n  one *= one;\n  two *= two;\n'
                 '  printf("%lld %lld %d\\n", one, two, a + b);\n}\n')
        problem(self, "input = 'a:{1,99999} b:{2,88888}'", "q", reference_py=None, reference_c=right)
        wrong = right.replace("long long", "int").replace("%lld", "%d")
        self.assertEqual(fixed(self, "a.c", wrong, "q", "99999 88888"), right)

    def test_a_print_that_never_runs_is_left_alone(self):
        right = "def show(x):\n    print('x', x)\n    return x\nn = int(input())\nprint(n + 1)\n"
        problem(self, "input = 'n:1..9'", "q", reference_py=right)
        wrong = changed(right, "print(n + 1)", "print('n')\nprint('is', n)\nprint(n + 1)")
        self.assertEqual(fixed(self, "a.py", wrong, "q", "5"), right)

    def test_an_edit_that_upsets_the_checker_is_only_a_wrong_edit(self):
        checker = "import sys\nsys.exit(len({int(open(name).read()) for name in sys.argv[2:]}) - 1)"
        right = "n = int(input())\nprint(n // 2)\n"
        problem(self, "input = 'n:4..6'\nchecker = 'c.py'", "q", reference_py=right, c_py=checker)
        self.assertEqual(fixed(self, "a.py", changed(right, "// 2", "// 5"), "q", "5"), right)


class Applying(Case):
    def test_git_and_the_printed_command_take_a_patch_to_a_file_in_a_folder(self):
        self.need("git", "patch")
        right = "n = int(input())\nprint(n + 1)\n"
        problem(self, "input = 'n:1..9'", reference_py=right)
        source = self.write("src/my a.py", changed(right, "+", "-"))
        self.call("git", "init")
        told = self.banrye("fix", "p", source, "--cases", 9, "--patch=-a.diff", code=1).stdout
        for command in ("git apply ./-a.diff", re.search("Apply it: +(.*)", told)[1]):
            self.write(source, changed(right, "+", "-"))
            self.call("sh", "-c", command)
            self.assertEqual((self.folder / source).read_text(), right)
