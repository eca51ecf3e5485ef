import json
import shutil
import signal
import socket

from harness import Case, processes_with, program

QUICK = "--no-sanitizers"


def tiles(finish):
    return "#include <unistd.h>\n#include <vector>\n" + program("tiles.cpp", finish=finish)


class Verdicts(Case):
    def test_debug_prints_do_not_end_the_hunt(self):
        source = program("dice.py", finish='print("moves", moves)')
        self.assertEqual(self.check("dice", "a.py", source, "extra-output")["cases"], 40)
        source = source.replace("print(total)", "print(total % 65536)")
        report = self.check("dice", "a.py", source, "wrong-answer")
        self.assert_noted(report, "also prints more")

    def test_a_crash_is_shown_with_its_stderr_and_when_it_happens(self):
        source = program("dice.py", finish="assert rows == columns, 'not square'")
        report = self.check("dice", "a.py", source, "runtime-error")
        self.assertEqual(report["input"], "2 3 1\n1 1 1\n1 1 1\n")
        self.assertIn("not square", report["stderr"])

    def test_a_signal_gets_its_source_line(self):
        source = tiles("if (size == 1) *(volatile int*)0 = 1;")
        report = self.check("2048", "a.cpp", source, "runtime-error")
        self.assert_noted(report, "SIGSEGV")
        self.assert_noted(report, f"a.cpp:{source[:source.index('volatile')].count(chr(10)) + 1}:")

    def test_undefined_behaviour_with_right_answers(self):
        for finish, what in [("static int seen[2]; seen[size % 3] = 1;", "index 2 out of bounds"),
                             ("volatile int x = (new int[2])[size % 3];", "insufficient space"),
                             ("volatile int x = std::vector<int>(2)[size % 3];", "library"),
                             ("std::vector<int>(2 - size % 3).back();", "library")]:
            source = tiles(finish)
            report = self.check("2048", "a.cpp", source, "undefined-behaviour")
            self.assertEqual(report["where"],
                             f"a.cpp:{source[:source.index(finish)].count(chr(10)) + 1}")
            self.assertTrue(report["input"].startswith("2\n"))
            self.assert_noted(report, what)

    def test_each_limit_has_its_flag(self):
        self.write("in", "1\n2\n")
        for limit, value, script in (("time", 0.1, "while :; do :; done"), ("output", 1, "yes"),
                                     ("memory", 32, "tail /dev/zero")):
            report = self.json("check", "2048", "--case", "in", f"--{limit}-limit", value, "--",
                               "sh", "-c", script, code=1)
            self.assertEqual(report["verdict"], f"{limit}-limit")
            self.assert_noted(report, f"more than {value} ")

    def test_a_compile_error_shows_the_compilers_message(self):
        self.assert_noted(self.check("2048", "a.py", "print(", "compile-error"), "SyntaxError")
        self.write("a.c", "int main() { return nowhere; }")
        self.assertIn("nowhere", self.banrye("check", "2048", "a.c", code=2).stdout)

    def test_a_missing_compiler_is_named_with_its_remedy(self):
        for name, remedy in [("a.cpp", "apt install g++"), ("a.java", "default-jdk")]:
            done = self.banrye("check", "2048", self.write(name, ""), code=2, env={"PATH": "/none"})
            self.assertIn(remedy, done.stderr)
        self.assertIn("after --", self.banrye("check", "2048", self.write("a.pas", ""), code=2).stderr)


class Explanations(Case):
    def test_an_unknown_bug_gets_only_what_was_seen(self):
        source = tiles("if (size == 20) answer /= 2;")
        report = self.check("2048", "a.cpp", source, "wrong-answer", QUICK)
        self.assertEqual(report["causes"], [])
        self.assert_noted(report, "always too low")
        self.assert_noted(report, "only when N is 20.")

    def test_a_warm_run_never_decides(self):
        source = program("dice.py", finish="total += 'ast' in sys.modules and moves > 1")
        self.assert_noted(self.check("dice", "a.py", source, "pass", cases=12), "fresh process")

    def test_your_own_cases_run_first_and_are_checked(self):
        source = program("dice.py", finish="total += moves == 777")
        self.write("mine/1.in", "title\r\n2 2 777\r\n1 1\r\n1 1\r\n")
        self.write("mine/1.ans", "5")
        report = self.check("dice", "a.py", source, "wrong-answer", "--tests", "mine")
        self.assertEqual((report["cases"], report["input"][:7]), (1, "2 2 777"))
        self.assert_noted(report, "the right one is 3108")
        self.write("mine/2.in", "2 2 1001\n1 1\n1 1\n")
        report = self.check("dice", "a.py", source, "wrong-answer", "--tests", "mine")
        self.assert_noted(report, "Left out: mine/2.in: line 1, column 5")
        self.assertIn("column 5", self.refusal("check", "dice", "a.py", "--tests", "mine/2.in"))

    def test_a_short_hunt_says_what_it_left(self):
        self.write("a.py", program("dice.py"))
        shown = self.banrye("check", "dice", "a.py", "--time", 0.001).stdout
        self.assertIn("only the first", shown)
        self.assertIn("not proof", shown)

    def test_several_sources_give_one_table(self):
        names = [self.write("right.py", program("dice.py")), self.write("zero.py", "print(0)")]
        words = ("dice", *names, "--cases", 5)
        self.assertEqual([one["verdict"] for one in self.json("check", *words, code=1)["results"]],
                         ["pass", "wrong-answer"])
        table = self.banrye("check", *words, "absent.py", code=2).stdout.splitlines()[-4:]
        self.assertEqual([line.split()[0] for line in table], ["source", *names, "absent.py"])

    def test_ctrl_c_keeps_the_table_and_the_page_of_several_sources(self):
        names = [self.write("a.py", "("), self.write("b.py", "while True: pass"), self.write("c.py", "")]
        child = self.start("check", "dice", *names, "--html", "all.html", "--time-limit", 600, "--json")
        self.wait_until(lambda: list(self.folder.glob(".banrye/cache/*/.built")))
        child.send_signal(signal.SIGINT)
        results = json.loads(child.communicate()[0])["results"]
        self.assertEqual([one["verdict"] for one in results], ["compile-error", None, None])
        self.assertIn("SyntaxError", (self.folder / "all.html").read_text())


class Containment(Case):
    def test_the_sandbox_hides_files_and_the_network(self):
        self.need("bwrap")
        server = socket.create_server(("127.0.0.1", 0), backlog=4000)
        self.addCleanup(server.close)
        self.write("home/secret", "hidden")
        probe = f"""
import os, socket, sys
home = {str(self.folder / "home")!r}
for name, attempt in [("read", lambda: open(os.path.join(home, "secret")).read().index("hidden")),
                      ("write", lambda: open(home + "-made", "x")),
                      ("connect", lambda: socket.create_connection({server.getsockname()}, 1))]:
    try:
        attempt()
        print(name, file=sys.stderr)
    except FileExistsError:
        print(name, file=sys.stderr)
    except (OSError, ValueError):  # The case may stand in for a file that it cannot see.
        pass
sys.exit(1)
"""
        home = {"HOME": str(self.folder / "home")}
        report = self.check("dice", "a.py", probe, "runtime-error", env=home)
        if "No sandbox" in "".join(report["notes"]):
            self.lacking("a working bubblewrap")
        self.assertEqual(report["stderr"], "")
        self.assertFalse((self.folder / "home-made").exists())
        self.assertEqual(self.check("dice", "a.py", probe, "runtime-error", "--allow-read", "home")
                         ["stderr"], "read\n")
        report = self.check("dice", "a.py", probe, "runtime-error", "--no-sandbox")
        self.assertEqual(report["stderr"], "read\nwrite\nconnect\n")
        self.assert_noted(report, "No sandbox")

    def test_the_compiler_is_in_the_sandbox_too(self):
        self.need("bwrap")
        self.write("secret.h", "hidden words")
        report = self.check("dice", "b/a.c", f'#include "{self.folder}/secret.h"', "compile-error")
        self.assertNotIn("hidden words", str(report))

    def test_no_child_is_left_behind(self):
        mark = self.folder.name
        stray = (f"import os\nif not os.fork():\n    os.setsid()\n    os.execv("
                 f"{shutil.which('sleep')!r}, [{mark!r}, '600'])\n")
        for flags in ([], ["--no-sandbox"]):
            self.check("dice", "a.py", stray + program("dice.py"), "pass", *flags, cases=6)
            self.assertEqual(processes_with(mark), [])
            self.write("b.py", stray + "while True: pass")
            for ending in (signal.SIGINT, signal.SIGKILL):
                child = self.start("check", "dice", "b.py", "--time-limit", 600, *flags,
                                   extra={"TMPDIR": str(self.folder)})
                self.wait_until(lambda: processes_with(f"{mark}\0" + "600"))
                child.send_signal(ending)
                child.communicate()
                self.assertEqual(child.returncode, 2 if ending == signal.SIGINT else -ending)
                self.wait_until(lambda: not processes_with(mark))
