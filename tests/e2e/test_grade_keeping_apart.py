"""In a class, a submission sees only its own files, and changes no row but its own."""

import ctypes
import os
import resource
import shutil
import socket
import struct

from harness import BANRYE, BUILD, Case, program
from test_check_problems import problem

DOUBLE_C = '#include <stdio.h>\nint main() { int n; scanf("%d", &n); printf("%d", 2 * n); } // {}'
DOUBLE = "print(2 * int(input()))  # {}"
JAVA = ("public class Main { public static void main(String[] a) { "
        "System.out.println(Solver.of(new java.util.Scanner(System.in).nextInt())); } }")


def without_bubblewrap(test):
    """The environment of a system that refuses it, as Docker does."""
    test.write("tools/bwrap", "#!/bin/sh\necho 'bwrap: No permissions to create new namespace'; exit 1")
    (test.folder / "tools/bwrap").chmod(0o755)
    return {"PATH": f"{test.folder}/tools:{os.environ['PATH']}"}


def refuse_landlock():
    """With a seccomp filter, in this process and its children."""
    load, jump_if_equal, answer, create_ruleset, no_such_call, allow = 0x20, 0x15, 6, 444, 38, 0x7FFF0000
    steps = [(load, 0, 0, 0), (jump_if_equal, 0, 1, create_ruleset),
             (answer, 0, 0, 0x50000 | no_such_call), (answer, 0, 0, allow)]
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *step) for step in steps))
    libc, word = ctypes.CDLL(None), ctypes.c_ulong
    assert libc.prctl(38, word(1), word(0), word(0), word(0)) == 0  # PR_SET_NO_NEW_PRIVS
    assert libc.prctl(22, word(2), struct.pack("HP", len(steps), ctypes.addressof(code))) == 0


def obey_modes():
    """Root does not, until it loses CAP_DAC_OVERRIDE and CAP_DAC_READ_SEARCH."""
    for capability in (1, 2):
        ctypes.CDLL(None).prctl(24, ctypes.c_ulong(capability))  # PR_CAPBSET_DROP


def grade(test, *flags, code=1, **options):
    report = test.json("grade", "p", "class", "--cases", 4, "--html", "marks.html", *flags, code=code,
                       **options)
    return {row["name"]: row for row in report["results"]}


def passing(rows):
    return sorted(name for name, row in rows.items() if row["passed"])


def quoting(test, word):
    pages = (test.folder / "marks-reports").iterdir()
    return sorted(page.stem for page in pages if word in page.read_text())


class Borrowing(Case):
    def setUp(self):
        super().setUp()
        problem(self, "input = 'N:1..9'", reference_py=None,
                reference_c=DOUBLE_C.replace("{}", "OF_THE_TEACHER"))

    def test_no_build_takes_the_reference_or_a_classmates_file(self):
        self.write("class/ann.c", DOUBLE_C.replace("{}", "OF_ANN"))
        self.write("class/bob.py", DOUBLE.format("OF_BOB"))
        for name, source in {
                "up/main.c": '#include "../../p/reference.c"', "beside/main.c": '#include "../ann.c"',
                "quote/main.c": 'int main;\n#include "../../p/reference.c"',
                "angle.c": "#include <reference.c>", "climb.c": "#include <../class/ann.c>",
                "whole.c": f'int main;\n#include "{self.folder}/p/reference.c"',
                "path/main.py": "import sys\nsys.path.append('..')\nimport bob",
                "dump/main.py": "import sys\nsys.path.append('..')\nif 0: import bob\n"
                                "print(open('../bob.py').read())",
                "own/src/main.c": '#include <given.h>\n#include "../mine.h"',
                "own/mine.h": DOUBLE_C.replace("2 *", "TWO *")}.items():
            self.write(f"class/{name}", source)
        self.write("p/given.h", "#define TWO 2")
        for env in ({}, without_bubblewrap(self)):
            self.assertEqual(passing(grade(self, "--include", "p", env=env)), ["ann.c", "bob.py", "own"])
            self.assertEqual([quoting(self, f"OF_{who}") for who in ("THE_TEACHER", "ANN", "BOB")],
                             [[], ["ann.c"], ["bob.py"]])
            shutil.rmtree(self.folder / ".banrye")

    def test_a_java_package_ends_at_the_submission(self):
        self.need("javac")
        self.write("class/ann/Main.java", "package ann;\n" + JAVA)
        self.write("class/ann/Solver.java",
                   "package ann;\npublic class Solver { public static int of(int n) { return 2 * n; } }")
        self.write("class/bob/Main.java", "package bob;\nimport ann.Solver;\n" + JAVA)
        self.assertEqual(passing(grade(self)), ["ann"])

    def test_a_link_is_neither_graded_nor_quoted(self):
        self.write("notes.txt", "OF_THE_TEACHER")
        self.write("class/ann.py", DOUBLE)
        (self.folder / "class/inner").mkdir()
        for name, target in {"a.c": "../p/reference.c", "b.py": "../notes.txt", "c": "../p",
                             "d.py": "ann.py", "inner/main.c": "../../p/reference.c"}.items():
            (self.folder / "class" / name).symlink_to(target)
        rows = grade(self, code=2)
        self.assertEqual((passing(rows), quoting(self, "OF_THE")), (["ann.py"], []))
        for name in ("a.c", "b.py", "c", "d.py"):
            self.assertEqual((rows[name]["passed"], "is a link" in rows[name]["error"]), (None, True))

    def test_a_build_that_had_no_sandbox_is_not_used_in_one(self):
        self.write("class/a.c", f'#include "{self.folder}/p/reference.c"')
        grade(self, "--no-sandbox", code=0)
        self.assertEqual(grade(self)["a.c"]["verdict"], "compile-error")

    def test_the_references_other_sources_are_hidden_wherever_they_lie(self):
        self.write("p/reference.c", '#include "../model/part.c"')
        self.write("model/part.c", DOUBLE_C)
        self.write("class/a.c", "#include <model/part.c>")
        self.assertEqual(passing(grade(self, "--include", ".")), [])
        for path in ("class", "p/reference.c", "model/part.c"):
            self.assertIn("would show", self.refusal("grade", "p", "class", "--allow-read", path))

    def test_a_student_whose_work_is_the_reference_is_marked(self):
        self.write("class/ann.c", DOUBLE_C)
        self.write("class/bob/main.c", DOUBLE_C)
        for name in ("ann.c", "bob/main.c"):
            self.write("p/problem.toml", f"input = 'N:1..9'\nreference = '../class/{name}'")
            self.assertEqual(passing(grade(self, code=0)), ["ann.c", "bob"])

    def test_the_problem_is_no_submission_where_it_lies_among_them(self):
        self.write("ann.py", DOUBLE)
        self.assertEqual([row["name"] for row in self.json("grade", "p", ".", "--cases", 2)["results"]],
                         ["ann.py"])


class ShownProblem(Case):
    def test_its_answers_and_its_other_solutions_stay_hidden(self):
        for name, text in {"correct_a.py": "print(7)", "correct_b.py": "print(7)", "data": "7",
                           "sample_1.in": "1\n", "sample_1.out": "7\n"}.items():
            self.write(f"p/{name}", text)
        for name in ("correct_b.py", "data", "sample_1.out"):
            # The path is put together, so that it is not taken for a local file of the program's.
            self.write(f"class/{name}.py", f"text = open('{self.folder}/p/' + '{name}').read()\n"
                                           "print(7 if '7' in text else 0)")
        rows = self.json("grade", "p", "class", "--allow-read", "p", code=1)["results"]
        self.assertEqual([row["passed"] for row in rows], [0, 1, 0])

    def test_a_package_shows_only_its_attachments_and_a_replaced_reference_stays_hidden(self):
        def readers(*names):
            shutil.rmtree(self.folder / "class", ignore_errors=True)
            for number, name in enumerate(names):
                self.write(name, "print(7)")
                self.write(f"class/{number}.py", f"text = open('{self.folder}/' + '{name}').read()\n"
                                                 "print(7 if '7' in text else 0)")

        for name, text in {"p/.timelimit": "5", "p/data/secret/1.in": "1\n", "other.py": "print(7)",
                           "p/data/secret/1.ans": "7\n"}.items():
            self.write(name, text)
        readers("p/attachments/tool.py", "p/generators/1.ans")
        self.assertEqual(passing(grade(self, "--allow-read", "p")), ["0.py"])
        self.assertIn("would show", self.refusal("grade", "p", "class", "--allow-read", "p/data/secret"))
        self.write("p/problem.toml", "input = 'N:1'")
        readers("p/given.py", "p/reference.py")
        self.assertEqual(passing(grade(self, "--allow-read", "p", "--reference", "other.py")), ["0.py"])


class Confinement(Case):
    def attempts(self, **attempts):
        """A student for each expression, who passes only if it works."""
        problem(self, "input = 'N:1..9'", reference_py=DOUBLE)
        self.write("class/ann.py", DOUBLE)
        for name, attempt in attempts.items():
            self.write(f"class/{name}.py", f"import os, socket, subprocess\n{attempt}\n{DOUBLE}")

    def test_landlock_stands_in_for_bubblewrap(self):
        server = socket.create_server(("127.0.0.1", 0), backlog=100)
        self.addCleanup(server.close)
        here = str(self.folder).split("/")  # A whole path would be taken for the case's own file.
        at = f"'/'.join({here}) + "
        self.attempts(
            read=f"assert 'print' in open({at}'/p/reference.py').read()",
            listing=f"os.listdir({at}'/class')",
            through_proc=f"os.listdir('/proc/%d/root' % os.getppid() + {at}'/class')",
            write=f"os.makedirs({at}'/made', exist_ok=True)", mode=f"os.chmod({at}'/class', 0o755)",
            connect=f"socket.create_connection({server.getsockname()})",
            poke="os.kill(os.getppid(), 0)",
            own="open('x', 'w').write('1'); os.mkdir('d'); os.rename('x', 'y'); subprocess.run('true')")
        env = without_bubblewrap(self)
        self.assertEqual(passing(grade(self, "--strict", env=env)), ["ann.py", "own.py"])
        self.assertEqual(len(passing(grade(self, "--strict", "--no-sandbox", code=0, env=env))), 9)

    def test_every_language_runs_under_landlock(self):
        self.need("javac", "node", "go", "rustc")
        env = without_bubblewrap(self)
        for name in ("dice.c", "dice.py", "dice.js", "dice.go", "dice.rs", "Dice.java"):
            with self.subTest(name):
                self.assertEqual(self.check("dice", name, program(name), "pass", "--no-guide", cases=6,
                                            env=env)["notes"], [])
        pool = "import multiprocessing\nwith multiprocessing.Pool(1) as pool: pool.apply(str, [1])"
        self.check("dice", "a.py", program("dice.py", finish=pool), "pass", cases=2, env=env)
        self.write("pools/a.py", program("dice.py", finish=pool))
        row, = self.json("grade", "dice", "pools", "--cases", 2, code=2, env=env)["results"]
        self.assertEqual((row["passed"], "shared memory" in row["error"]), (None, True))

    def test_with_nothing_to_confine_them_grade_refuses(self):
        self.attempts()
        bare = {"env": without_bubblewrap(self), "preexec_fn": refuse_landlock}
        self.assertRegex(self.json("grade", "p", "class", code=2, **bare)["error"],
                         "No permissions.*no Landlock.*--no-sandbox")
        self.assertEqual(passing(grade(self, "--no-sandbox", code=0, **bare)), ["ann.py"])
        self.assert_noted(self.check("p", "a.py", DOUBLE, "pass", cases=2, **bare), "No sandbox")

    def test_a_folder_that_is_shown_does_not_show_the_class_inside_it(self):
        self.write("data/given.dat", "")
        self.attempts(**{name: f"assert os.system('cat {self.folder}/{path} >/dev/null') == 0"
                         for name, path in {"given": "data/given.dat", "mate": "class/ann.py",
                                            "teacher": "p/reference.py",
                                            "cache": ".banrye/cache/*/Main.py"}.items()},
                      solver=f"subprocess.run([{str(BANRYE)!r}, '--version'], capture_output=True)")
        for env in ({}, without_bubblewrap(self)):
            rows = grade(self, "--strict", "--allow-read", ".", "--allow-read", BUILD, env=env)
            self.assertEqual(passing(rows), ["ann.py", "given.py"])


class OwnRows(Case):
    def test_a_folder_that_cannot_be_read_has_no_score(self):
        problem(self, "input = 'N:1..9'", reference_py=DOUBLE)
        for name in ("ann/main.py", "bob/src/main.py", "cid/main.py", "dan/main.py"):
            self.write(f"class/{name}", DOUBLE)
        for name in ("ann", "bob/src", "cid/main.py"):
            (self.folder / "class" / name).chmod(0)
            self.addCleanup((self.folder / "class" / name).chmod, 0o700)
        rows = grade(self, code=2, preexec_fn=obey_modes)
        self.assertEqual([row["passed"] for row in rows.values()], [None, None, None, 4])
        self.assertIn("cannot read class/bob/src: Permission denied", rows["bob"]["error"])

    def test_a_scratch_folder_that_it_locks_is_removed_all_the_same(self):
        problem(self, "input = 'N:1..9'", reference_py=DOUBLE)
        self.write("class/a.py", "import os\nos.makedirs('x/y')\nos.chmod('x', 0)\n" + DOUBLE)
        (self.folder / "tmp").mkdir()
        grade(self, "--no-sandbox", code=0, preexec_fn=obey_modes, env={"TMPDIR": f"{self.folder}/tmp"})
        self.assertEqual(os.listdir(self.folder / "tmp"), [])

    def test_memory_does_not_grow_with_the_sum_of_the_outputs(self):
        def limit():  # Twelve outputs of 20 MB would not fit.
            resource.setrlimit(resource.RLIMIT_DATA, (230 << 20, resource.RLIM_INFINITY))

        problem(self, "input = 'N:1..99'", reference_py=DOUBLE)
        flood = "n = int(input())\nprint('x' * 20_000_000 if n > 80 else 2 * n)"
        for students, cases in ((1, 12), (12, 1)):
            for number in range(students):
                self.write(f"class/{number}.py", flood)
            tests = self.write("tests.txt", "".join(f"{81 + number}\n" for number in range(cases)))
            report = self.json("grade", "p", "class", "--tests", tests, "--cases", 1, "--jobs", 1,
                               "--html", "marks.html", code=1, preexec_fn=limit)
            self.assertEqual([(row["verdict"], row["total"]) for row in report["results"]],
                             [("wrong-answer", cases)] * students)
