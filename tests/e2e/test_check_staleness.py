"""After an edit to any file that a reference is built with, nothing old is believed."""

import os
import signal
import subprocess
import sys

from harness import Case
from test_check_problems import problem

# Only an answer that took a while is kept.
SLOW_C = ('#include <stdio.h>\n#include <time.h>\n{}\n'
          'int main() {{ while (clock() < CLOCKS_PER_SEC / 20) {{}} printf("%d", part()); }}')
SLOW_PYTHON = "import time\nwhile time.process_time() < 0.05: pass\n"


class Answers(Case):
    def assert_follows(self, reference, source, name, part, *flags, env=None):
        problem(self, "input = 'N:1'", **{"reference_py": None, reference: source})
        for answer in ("11", "22"):
            self.write(name, part.replace("ANSWER", answer))
            self.assertEqual(self.banrye("solve", "p", *flags, stdin="1", env=env).stdout, f"{answer}\n")

    def test_a_file_that_only_the_linker_asks_for(self):
        self.assert_follows("reference_c", SLOW_C.format("int part(void);"), "p/lib/part.c",
                            "int part(void) { return ANSWER; }")

    def test_a_header_that_only_the_compiler_finds(self):
        self.assert_follows("reference_c", SLOW_C.format(f'#include "{self.folder}/my lib/part.h"'),
                            "my lib/part.h", "int part(void) { return ANSWER; }", "--no-sandbox")

    def test_a_file_that_rustc_reads(self):
        self.need("rustc")
        source = f'fn main() {{ print!("{{}}", include_str!("{self.folder}/part")); }}'
        self.assert_follows("reference_rs", source, "part", "ANSWER", "--no-sandbox")

    def test_a_file_that_it_reads_with_no_sandbox(self):
        self.assert_follows("reference_py", SLOW_PYTHON + f"print(open('{self.folder}/part').read())",
                            "part", "ANSWER", "--no-sandbox")

    def test_an_installed_python_package(self):
        self.call(sys.executable, "-m", "venv", "--without-pip", "venv")
        packages, = self.folder.glob("venv/lib/*/site-packages")
        self.assert_follows("reference_py", SLOW_PYTHON + "import part", packages / "part.py",
                            "print(ANSWER)",
                            env={"PATH": f"{self.folder}/venv/bin:{os.environ['PATH']}"})

    def test_a_java_class(self):
        self.need("javac")
        source = ("class Main { public static void main(String[] a) { System.out.println("
                  "java.util.stream.LongStream.range(0, 1 << 26).sum() * 0 + Part.X); } }")
        self.assert_follows("reference_java", source, "p/Part.java",
                            "class Part { static int X = ANSWER; }")

    def test_a_go_file(self):
        self.need("go")
        source = "package main\nimport \"os\"\nvar sum int\n" \
                 "func main() { for i := 0; i < 1 << 28; i++ { sum += i }; os.Stdout.WriteString(part) }"
        self.assert_follows("reference_go", source, "p/part.go", 'package main\nconst part = "ANSWER"')


class WatchedProblem(Case):
    def test_each_check_takes_the_problem_as_it_is_then(self):
        problem(self, "input = 'N:1..3'", reference_py="import part\nprint(part.K * int(input()))",
                part_py="K = 3")
        child = self.start("check", "p", self.write("a.py", "print(2 * min(3, int(input())))"),
                           "--watch", "--cases", 20, "--seed", 1, "--no-guide", stderr=subprocess.STDOUT)
        self.assertIn("wrong answer", self.next_report(child))
        for name, text, news in [("part.py", "K = 2", "no counterexample"),
                                 ("problem.toml", "input = 'N:1..", "problem.toml: line 1"),
                                 ("problem.toml", "input = 'N:4..4'", "Expected:  8"),
                                 ("reference.py", "1 / 0", "reference.py failed"),
                                 ("reference.py", "print(6)", "no counterexample")]:
            self.write(f"p/{name}", text)
            self.assertIn(news, self.next_report(child))
        child.send_signal(signal.SIGINT)
        child.communicate()
        self.assertEqual(child.returncode, 0)
