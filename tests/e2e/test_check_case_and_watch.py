"""--case, --size and --watch."""

import signal

from harness import Case, program

ONES = "2 2 777\n1 1\n1 1\n"


class OneCase(Case):
    def test_it_alone_runs_and_the_prints_are_shown(self):
        self.write("a.py", program("dice.py", finish="print('bottom', bottom, file=sys.stderr)\n"
                                                     "total += moves != 777"))
        shown = self.banrye("check", "dice", "a.py", "--case", self.write("one.in", ONES)).stdout
        self.assertIn("partial", shown)
        self.assertIn("stdout:\n  3108\nstderr:\n  bottom ", shown)
        large = "3 3 9\n1 2 3\n4 5 6\n7 8 9\n"
        report = self.json("check", "dice", "a.py", "--case", self.write("two.in", ONES + large), code=1)
        self.assertEqual([run["verdict"] for run in report["runs"]], ["pass", "wrong-answer"])
        self.assertEqual((report["cases"], report["input"], report["shrunk"]), (2, large, False))

    def test_long_prints_are_shown_whole_and_counted_rightly_elsewhere(self):
        self.write("a.py", program("dice.py", finish="for step in range(5000): print('step', step)"))
        shown = self.banrye("check", "dice", "a.py", "--case", self.write("one.in", ONES), code=1).stdout
        self.assertEqual(shown.count("  step "), 5000)
        shown = self.banrye("check", "dice", "a.py", "--cases", 1, code=1).stdout
        self.assertIn("4991 more lines", shown)

    def test_undefined_behaviour_on_it_is_found(self):
        source = program("tiles.cpp", finish="static int seen[1]; seen[size] = 1;")
        self.check("2048", "a.cpp", source, "undefined-behaviour", "--case", self.write("in", "1\n2\n"))

    def test_refusals(self):
        words = ("check", "dice", self.write("a.py", program("dice.py")), "--case")
        self.assertIn("absent.in", self.refusal(*words, "absent.in"))
        self.assertIn("bad.in: line 2", self.refusal(*words, self.write("bad.in", "2 2 1\n1 0\n1 1\n")))
        self.assertIn("neither --size", self.refusal(*words, "bad.in", "--size", 2))


class Sizes(Case):
    def test_no_case_lies_outside_them(self):
        source = program("dice.py", finish="total += max(rows, columns) not in (5, 6)")
        self.assertFalse(self.check("dice", "a.py", source, "pass", "--size", "5..6")["complete"])
        report = self.check("dice", "a.py", source, "wrong-answer", "--size", 7)
        self.assertEqual(max(map(int, report["input"].split()[:2])), 7)

    def test_refusals(self):
        words = ("check", "dice", self.write("a.py", ""), "--size")
        for size in ("0", "4..2", "2..", "two"):
            self.assertIn(f"--size is {size},", self.refusal(*words, size))
        for size in (1, 21):
            self.assertIn(f"no case of size {size}", self.refusal(*words, size))


class Watching(Case):
    def test_each_save_is_checked_with_the_last_counterexample_first(self):
        self.write("part.py", "def error(moves): return moves == 777")
        self.write("a.py", program("dice.py", finish="import part; total += part.error(moves)"))
        child = self.start("check", "dice", "a.py", "--watch", "--cases", 3, "--seed", 1, "--tests",
                           self.write("mine.in", ONES))
        self.assertIn("2 2 777", self.next_report(child))
        self.write("mine.in", "2 2 1\n1 1\n1 1\n")
        self.write("part.py", "def error(moves): return 1 // (moves != 777) - 1")
        self.assertIn("runtime error", self.next_report(child))
        self.write("a.py", "(")
        self.assertIn("compile error", self.next_report(child))
        self.write("a.py", program("dice.py"))
        self.assertIn("no counterexample found", self.next_report(child))
        child.send_signal(signal.SIGINT)
        child.communicate()
        self.assertEqual(child.returncode, 0)

    def test_it_takes_one_source(self):
        self.assertIn("one source", self.refusal("check", "dice", "--watch", "--", "cat"))
        self.assertIn("absent.py", self.refusal("check", "dice", "--watch", "absent.py"))
