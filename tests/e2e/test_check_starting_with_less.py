"""Samples alone, helpers on the command line, no reference, and a contest's package."""

import json
import shutil

from harness import Case

DOUBLES = "print(2 * int(input()))"
WRONG_FROM_50 = "n = int(input())\nprint(2 * n + (n >= 50))"
IN_C = ('#include <stdio.h>\n#include <time.h>\nint main() { int n; scanf("%d", &n); '
        'while (clock() < (WORK) * 0.4 * CLOCKS_PER_SEC) {} printf("%d", 2 * n); }')
BRIEFLY = ("--seed", 1, "--cases", 40, "--time", 3600)


class SamplesAlone(Case):
    def test_each_tools_samples_are_found_and_compared(self):
        tests = [{"input": "3\n", "output": "6\n"}, {"input": "70\r\n", "output": "140\r\n"}]
        self.write("cph/.cph/.a.py_0f.prob", json.dumps({"tests": tests}))
        for number, test in enumerate(tests):
            for stem, answer in (f"oj/test/sample-{number}", "out"), (f"editor/a_{number}", "ans"):
                self.write(f"{stem}.in", test["input"])
                self.write(f"{stem}.{answer}", test["output"])
        for tool in "oj", "cph", "editor":
            report = self.json("check", self.write(f"{tool}/a.py", WRONG_FROM_50), code=1)
            self.assertEqual((report["input"], report["expected"]), ("70\n", "140"))
        told = self.banrye("check", "--tests", "oj/test", self.write("b.py", DOUBLES)).stdout
        self.assertIn("Only the given cases were tried.", told)
        self.assertIn("check needs cases", self.refusal("check", "b.py"))

    def test_two_files_that_only_define_a_function_do_not_agree(self):
        lone = self.write("lone.py", "def twice(n):\n    return 2 * n\n")
        for reference in lone, self.write("right.py", DOUBLES):
            self.assertIn("lone.py defines the function twice, but nothing calls it",
                          self.refusal("check", "--reference", reference, "--input", "N:1..3", lone))


class NoReference(Case):
    def test_a_crash_is_shrunk_and_a_pass_says_what_was_not_compared(self):
        given = ("check", "--input", "N:1..99", *BRIEFLY)
        report = self.json(*given, self.write("a.py", "assert int(input()) < 50\nprint(1)"), code=1)
        self.assertEqual((report["verdict"], report["input"], report["expected"]),
                         ("runtime-error", "50\n", None))
        self.assertIn("b.py: no counterexample found, but no answer was compared",
                      self.banrye(*given, self.write("b.py", WRONG_FROM_50)).stdout)
        self.write("mine/1.in", "3\n")
        self.write("mine/1.out", "6\n")
        self.assertIn("but answers were compared on only",
                      self.banrye(*given, "b.py", "--tests", "mine").stdout)
        self.assertIn("fix needs a reference", self.refusal("fix", "--input", "N:1..99", "a.py"))
        self.write("p/problem.toml", "input = 'N:1..99'")
        self.write("class/a.py", DOUBLES)
        self.assertIn("no reference", self.refusal("grade", "p", "class"))

    def test_a_crash_is_not_taken_for_a_count_of_cases(self):
        source = self.write("a.py", "assert input() == '1'\nprint(input())")
        self.assertEqual(self.json("check", "--input", "N:1..9; A[N]:1", source, *BRIEFLY,
                                   code=1)["input"], "2\n1 1\n")

    def test_a_generator_a_validator_and_a_checker_need_no_folder(self):
        self.write("make.py", "import sys\nprint(int(sys.argv[1]) % 900 + 100)")
        self.write("valid.py", "import sys\nsys.exit(int(input()) < 60)")
        self.write("check.py", "import sys\nn, m = (int(open(name).read()) for name in sys.argv[1:3])\n"
                               "sys.exit(m != 2 * n)")
        report = self.json("check", "--generator", "make.py", "--validator", "valid.py", "--checker",
                           "check.py", self.write("a.py", WRONG_FROM_50), *BRIEFLY, code=1)
        self.assertEqual((report["verdict"], report["input"]), ("wrong-answer", "60\n"))
        self.write("mine/edge.txt", "7\n")
        source = self.write("b.py", "n = int(input())\nprint(2 * n + (n == 7))")
        self.banrye("check", "--generator", "make.py", "--checker", "check.py", source,
                    "--tests", "mine", *BRIEFLY, code=1)


class KattisPackage(Case):
    def setUp(self):
        super().setUp()
        for name, text in {"problem.yaml": "name: Twice",
                           "data/sample/1.in": "1\n", "data/sample/1.ans": "2\n",
                           "data/secret/big.in": "900\n", "data/secret/big.ans": "1800\n",
                           "input_validators/v.ctd": "INT(1, 999) NEWLINE",
                           "submissions/accepted/a.py": DOUBLES}.items():
            self.write(f"p/{name}", text)

    def test_programs_whose_compiler_is_missing_are_passed_over(self):
        for name in "submissions/accepted/0.kt", "input_validators/0.kt":
            self.write(f"p/{name}", "fun main() {}")
        (self.folder / "tools").mkdir()
        for tool in "python3", "bwrap":
            self.need(tool)
            (self.folder / "tools" / tool).symlink_to(shutil.which(tool))
        report = self.check("p", "a.py", WRONG_FROM_50, "wrong-answer", "--input", "N:1..99",
                            env={"PATH": str(self.folder / "tools")})
        self.assert_noted(report, "is not installed")

    def test_an_accepted_solutions_overflow_is_no_excuse_and_a_class_has_any_name(self):
        wraps = ('#include <stdio.h>\nint main() { int n; scanf("%d", &n); '
                 'volatile int m = 2147483647; m += n; printf("%d", 2 * n); }')
        self.write("p/submissions/accepted/a.c", wraps)
        self.write("p/.timelimit", "5")
        self.check("p", "a.c", wraps, "undefined-behaviour")
        self.need("javac")
        self.check("p", "Twice.java", "public class Twice { public static void main(String[] a) { "
                   "System.out.println(2 * new java.util.Scanner(System.in).nextInt()); } }", "pass",
                   "--strict", "--no-guide")

    def test_a_derived_limit_is_raised_where_an_accepted_solution_needs_that(self):
        self.write("p/problem.yaml", "limits: {time_resolution: 0.1, time_multiplier: 2}")
        self.write("p/submissions/accepted/b.c", IN_C.replace("WORK", "n == 1"))
        (self.folder / "p/submissions/accepted/a.py").unlink()
        # The limit comes from the cases on which the first solution is slowest.
        self.write("p/submissions/accepted/a.c", IN_C.replace("WORK", "(n > 1) * 0.05"))
        for value in 20, 30:
            self.write(f"p/data/secret/{value}.in", f"{value}\n")
            self.write(f"p/data/secret/{value}.ans", f"{2 * value}\n")
        flags = ("--no-sanitizers", "--no-guide", "--no-warm")
        report = self.check("p", "b.c", IN_C.replace("WORK", "n == 1"), "pass", *flags)
        self.assert_noted(report, "are slower on p/data/sample/1.in")
        self.check("p", "c.c", IN_C.replace("WORK", "(n == 1) * 999"), "time-limit", *flags)

    def test_the_jurys_case_is_shrunk_and_a_shape_finds_what_it_misses(self):
        report = self.check("p", "a.py", WRONG_FROM_50, "wrong-answer")
        self.assertEqual(report["input"], "50\n")
        self.assert_noted(report, "p/data/secret/big.in")
        self.assert_noted(report, "may not know every promise")
        wrong_at_7 = "n = int(input())\nprint(2 * n + (n == 7))"
        self.check("p", "b.py", wrong_at_7, "pass")
        report = self.check("p", "b.py", wrong_at_7, "wrong-answer", "--input", "N:1..9")
        self.assertEqual(report["input"], "7\n")


class ExportedPrograms(Case):
    """An export builds and runs a problem's own programs with no help from banrye."""

    def test_a_validator_in_each_language(self):
        self.write("p/problem.toml", "")
        self.write("p/samples/1.in", "7\n")
        self.write("p/samples/1.ans", "14\n")
        for tool, name, source in (
                ("cc", "v.c", "#include <stdio.h>\nint main(void) { return getchar() != '7'; }"),
                ("c++", "v.cpp", "#include <cstdio>\nint main() { return std::getchar() != '7'; }"),
                ("node", "v.js", "process.exit(+(require('fs').readFileSync(0)[0] != 55))"),
                ("javac", "v.java", "public class Seven { public static void main(String[] a) "
                 "throws Exception { System.exit(System.in.read() == '7' ? 0 : 1); } }"),
                ("mcs", "v.cs", "class V { static int Main() { return System.Console.Read() - '7'; } }"),
                ("go", "v.go", 'package main\nimport "os"\nfunc main() { b := []byte{0}; '
                 "os.Stdin.Read(b); os.Exit(int(b[0] - '7')) }"),
                ("rustc", "v.rs", "fn main() { let mut s = String::new(); "
                 'std::io::stdin().read_line(&mut s).unwrap(); assert!(s == "7\\n"); }')):
            with self.subTest(name):
                self.need(tool)
                self.banrye("export", "p", tool, "--format", "kattis", "--validator",
                            self.write(name, source))
                self.call(f"{tool}/input_validators/validator1/build")
                for text, code in ("7\n", 42), ("8\n", 43):
                    self.call(f"{tool}/input_validators/validator1/run", stdin=text, code=code)
