"""A pass means compared, and equal. A reference's faults are never a solution's."""

import csv
from xml.etree import ElementTree

from harness import Case
from test_check_problems import READ, SUM, problem

# It stands in for a brute force that runs out of time, with no clock in the test.
SLOW = READ + "if n > 12: raise MemoryError\nprint(sum(a))\n"
ONES = "input = 'N:1..20; A[N]:1'"
WRONG_IF_LARGE = READ + "print(sum(a) + (n > 12))\n"
LARGE = "20\n" + "1 " * 19 + "1\n"


def rows_of(test, *flags, code=1):
    return {row["name"]: row for row in test.json("grade", "p", "class", *flags, code=code)["results"]}


class Skipping(Case):
    def test_a_case_with_no_answer_is_in_no_score(self):
        problem(self, ONES, reference_py=SLOW)
        self.write("class/empty.py", "")
        self.write("class/right.py", SUM)
        self.write("class/small.py", READ + "assert n < 20\nprint(sum(a))\n")
        rows = rows_of(self, "--csv", "marks.csv", "--junit", "marks.xml")
        total, skipped = rows["right.py"]["total"], rows["right.py"]["skipped"]
        suite = self.json("gen", "p", "--suite")["cases"]
        self.assertEqual((total + skipped, skipped),
                         (len(suite), sum(case["answer"] is None for case in suite)))
        self.assertGreater(skipped, 0)
        self.assertEqual([(row["verdict"], row["passed"], row["total"]) for row in rows.values()],
                         [("wrong-answer", 0, total), ("pass", total, total),
                          ("runtime-error", total, total)])
        self.assert_noted(rows["small.py"], "of the skipped cases")
        with open(self.folder / "marks.csv", encoding="utf-8-sig") as sheet:
            self.assertEqual({row["skipped"] for row in csv.DictReader(sheet)}, {str(skipped)})
        tests = ElementTree.parse(self.folder / "marks.xml")
        self.assertEqual(tests.find(".//testcase/properties/property").attrib,
                         {"name": "skipped", "value": str(skipped)})
        (self.folder / "class/small.py").unlink()
        self.assertRegex(self.banrye("grade", "p", "class", code=1).stdout,
                         rf"skipped\nempty.py .* 0/{total} +0\.0% +{skipped}\n")

    def test_with_nothing_compared_nobody_gets_a_mark(self):
        problem(self, reference_py="def f(n): return n * f(n - 1)\nprint(f(int(input())))")
        self.write("class/empty.py", "")
        self.assertIn("no answer was compared", self.refusal("grade", "p", "class", "--csv", "m.csv"))
        self.assertFalse((self.folder / "m.csv").exists())

    def test_one_case_that_is_not_compared_is_no_pass(self):
        problem(self, ONES, reference_py=SLOW)
        report = self.json("check", "p", self.write("a.py", SUM), "--case", self.write("1.in", LARGE),
                           code=2)
        self.assertEqual((report["verdict"], report["runs"][0]["verdict"], report["stdout"]),
                         ("skipped", "skipped", "20\n"))

    def test_a_case_outside_drafted_limits_is_skipped_for_everybody(self):
        problem(self, "input = 'N:0..3'\ndrafted = true", reference_py="print(6 // int(input()))")
        self.write("class/same.py", "print(6 // int(input()))")
        self.write("class/wrong.py", "print(7)")
        same, wrong = rows_of(self, "--tests", self.write("zero.in", "0\n")).values()
        self.assertEqual((same["verdict"], wrong["passed"]), ("pass", 0))
        self.assertEqual(same["skipped"], wrong["skipped"])
        self.assertGreater(same["skipped"], 0)


class GivenAnswers(Case):
    def setUp(self):
        super().setUp()
        problem(self, ONES, reference_py=SLOW)
        self.write("tests/1.in", LARGE)
        self.write("tests/1.out", b"\xef\xbb\xbf20 \r\n")

    def test_they_are_compared_however_slow_the_reference_is(self):
        for flags in (["--tests", "tests"], ["--case", "tests/1.in"],
                      ["--tests", self.write("notes.txt", LARGE + "answer: 20\n")]):
            self.check("p", "class/right.py", SUM, "pass", "--no-guide", *flags, cases=2)
            report = self.check("p", "class/wrong.py", WRONG_IF_LARGE, "wrong-answer", *flags)
            self.assertEqual((report["input"], report["expected"]), (LARGE, "20"))
        rows = rows_of(self, "--tests", "tests", "--cases", 3)
        self.assertEqual([(row["passed"], row["total"]) for row in rows.values()], [(3, 3), (2, 3)])
        shown = self.banrye("check", "p", "class/wrong.py", "--tests", "tests", code=1).stdout
        self.assertRegex(shown, "Check again: .*--tests tests")
        (self.folder / "tests").rename(self.folder / "p/samples")
        self.check("p", "class/wrong.py", WRONG_IF_LARGE, "wrong-answer")

    def test_neither_a_compiled_program_nor_a_blank_file_is_held_against_the_reference(self):
        self.write("a.in", "1\n1\n")
        for content in (b"\x7fELF\x02\x01", b""):
            self.write("a.out", content)
            self.check("p", "a.py", SUM, "pass", "--case", "a.in")

    def test_two_answers_to_one_case_blame_no_solution(self):
        words = ("check", "p", self.write("a.py", SUM), "--tests", "tests")
        self.write("tests/2.in", LARGE)
        self.write("tests/2.ans", "21\n")
        self.assertIn("tests/1.out disagrees with tests/2.ans", self.refusal(*words))
        self.write("tests/2.in", "1\n1\n")
        self.assertIn("reference.py disagrees with tests/2.ans", self.refusal(*words))


class FaultyReference(Case):
    def assert_blamed(self, text):
        self.write("class/a.py", "print(2 * int(input()))")
        for verb in ("check", "fix"):
            self.assertIn(text, self.refusal(verb, "p", "class/a.py", "--cases", 200, "--no-guide"))
        self.assertIn(text, self.refusal("grade", "p", "class"))
        self.assertIn(text, self.refusal("export", "p", "set", "--format", "oj"))

    def test_one_that_prints_nothing(self):
        problem(self, "input = 'N:1..9'", reference_py="def main(): print(2 * int(input()))")
        self.assert_blamed("reference p/reference.py printed nothing")
        self.assertIn("printed nothing", self.refusal("check", "p", self.write("mute.py", "")))

    def test_an_empty_answer_may_be_right(self):
        source = "if (n := int(input())) > 1: print(n)"
        problem(self, "input = 'N:1..9'", reference_py=source)
        self.check("p", "a.py", source, "pass")
        self.assert_noted(self.check("p", "b.py", "print(input())", "wrong-answer"), "printed nothing")

    # These two are wrong on half of their runs, so over 30 cases no run of the test is lucky.
    def test_one_that_tosses_a_coin(self):
        problem(self, "input = 'N:1..99'",
                reference_py="import os\nprint(2 * int(input()) + os.urandom(1)[0] % 2)")
        self.assert_blamed("reference p/reference.py answers differently")

    def test_one_that_is_seeded_by_the_clock(self):
        problem(self, "input = 'N:1..99'", reference_py=None, reference_c="""#include <stdio.h>
            #include <stdlib.h>
            #include <time.h>
            int main() { int n; scanf("%d", &n); srand(time(0) + n); printf("%d", 2 * n + rand() % 2); }
            """)
        self.assert_blamed("reference p/reference.c answers differently")

    def test_a_checker_that_one_output_upsets_costs_no_other_row(self):
        checker = ("import sys\nmine, right = (int(open(name).read()) for name in sys.argv[2:])  # KEY\n"
                   "sys.exit(int(mine != right))")
        problem(self, "input = 'N:1..9'\nchecker = 'c.py'", reference_py="print(input())", c_py=checker)
        for name, source in {"a": "print(input())", "b": "print('no')", "c": "print(0)"}.items():
            self.write(f"class/{name}.py", source)
        rows = rows_of(self, "--cases", 5, "--html", "marks.html", code=2)
        self.assertEqual([(row["verdict"], row["passed"]) for row in rows.values()],
                         [("pass", 5), (None, None), ("wrong-answer", 0)])
        self.assertIn("checker cannot judge", rows["b.py"]["error"])
        self.assertNotIn("Traceback", (self.folder / "marks-reports/b.py.html").read_text())


class PastTheLimit(Case):
    def test_the_cases_get_near_it_and_a_pass_says_so(self):
        source = ('#include <stdio.h>\n#include <string.h>\nchar s[5000001];\n'
                  'int main() { scanf("%*d %5000000s", s); printf("%zu", strlen(s)); }')
        problem(self, "input = 'N:1..5*10^6; S[N]:\"a\"'", reference_py=None, reference_c=source)
        quick = ("--no-guide", "--no-sanitizers")
        self.assert_noted(self.check("p", "a.c", source, "pass", *quick, cases=2), "the 4000000 that")
        self.write("class/a.c", source.replace("%5000000s", "%3900000s"))
        self.assertEqual(rows_of(self)["a.c"]["verdict"], "wrong-answer")


class Remarks(Case):
    def setUp(self):
        super().setUp()
        problem(self, "input = 'a:1..4 b:1..4'", reference_py="print(sum(map(int, input().split())))")

    def test_only_a_program_that_does_not_read_is_said_not_to(self):
        for start, is_said in [("", True), ("input()", False), ("open('/dev/stdin').read()", False),
                               ("open('input.txt').read()", False)]:
            notes = "\n".join(self.check("p", "a.py", start + "\nprint(-1)", "wrong-answer")["notes"])
            self.assertIn("It printed -1 every time", notes)
            self.assertEqual("reading its input" in notes, is_said, start)

    def test_its_file_is_supplied_though_it_crashes_either_way(self):
        source = ('#include <stdio.h>\nint main(void) {\n  int a = 0, b = 0;\n'
                  '  FILE* in = fopen("pair.txt", "r");\n  fscanf(in, "%d", &a);\n'
                  '  fscanf(in, "%d", b);\n  printf("%d", a + b);\n}\n')
        report = self.check("p", "a.c", source, "runtime-error")
        self.assert_noted(report, "local file pair.txt")
        self.assert_noted(report, "a.c:6")
