"""The tools that check builds a program with, and whose fault it is when that fails."""

import os
import shutil
import sys
from pathlib import Path

from harness import BANRYE, Case, program

QUICK = "--no-sanitizers"


class Toolchains(Case):
    def test_a_compile_error_costs_at_most_two_compiles(self):
        self.write("tools/g++", f'#!/bin/sh\necho >>{self.folder}/log\nexec {shutil.which("g++")} "$@"')
        (self.folder / "tools/g++").chmod(0o755)
        path = {"PATH": f"{self.folder}/tools:{os.environ['PATH']}"}
        self.check("dice", "a.cpp", "int main() { nope; }", "compile-error", "--no-sandbox", env=path)
        self.assertEqual((self.folder / "log").read_text(), "\n\n")

    def test_a_run_that_dies_under_the_sanitizers_is_not_called_clean(self):
        dies = ("#include <signal.h>\n#ifdef __SANITIZE_ADDRESS__\n"
                "__attribute__((constructor)) void die(void) { raise(SIGKILL); }\n#endif\n")
        self.write("a.c", dies + program("dice.c"))
        told = self.banrye("check", "dice", "a.c", "--cases", 5).stdout
        self.assertIn("On 5 cases, its run under the sanitizers was cut short", told)
        self.assertNotIn("also ran under ASan", told)

    def test_libclang_without_its_headers_is_named_until_they_are_there(self):
        self.need("bwrap")
        headers = Path(self.call("clang", "-print-resource-dir").stdout.strip(), "include").resolve()
        words = ("coverage", "dice", self.write("a.c", program("dice.c")))
        told = self.call("bwrap", "--dev-bind", "/", "/", "--tmpfs", headers, BANRYE, *words, code=2)
        self.assertIn("apt install clang", told.stderr)
        self.banrye(*words)

    def test_a_full_disk(self):
        self.need("bwrap")
        self.write("a.c", program("dice.c"))
        (self.folder / "small").mkdir()
        done = self.call("bwrap", "--dev-bind", "/", "/", "--size", 12288, "--tmpfs",
                         self.folder / "small", BANRYE, "check", "dice", "a.c", "--out", "small",
                         "--no-sandbox", code=2)
        self.assertIn("the disk is full", done.stderr)
        self.assertNotIn("compile error", done.stdout)

    def test_a_compiler_that_does_not_work(self):
        self.write("tools/gcc", "#!/bin/sh\necho cannot execute cc1; exit 1")
        (self.folder / "tools/gcc").chmod(0o755)
        done = self.banrye("check", "dice", self.write("a.c", program("dice.c")), code=2,
                           env={"PATH": f"{self.folder}/tools:{os.environ['PATH']}"})
        self.assertIn("gcc does not work", done.stderr)

    def test_toolchains_behind_links(self):
        self.call(sys.executable, "-m", "venv", "--copies", "--without-pip", "copied")
        self.call(sys.executable, "-m", "venv", "--without-pip", "store/3.x.y")
        (self.folder / "store/3.x").symlink_to("3.x.y")
        (self.folder / "home/bin").mkdir(parents=True)
        (self.folder / "home/bin/python3").symlink_to("../../store/3.x/bin/python3")
        (self.folder / "home/bin/gcc").symlink_to(shutil.which("gcc"))
        for place, name in (("copied", "dice.py"), ("home", "dice.py"), ("home", "dice.c")):
            env = {"PATH": f"{self.folder / place}/bin:{os.environ['PATH']}",
                   "HOME": f"{self.folder}/home"}
            report = self.check("dice", name, program(name), "pass", QUICK, cases=2, env=env)
            self.assertEqual(report["notes"], [])

    def test_a_java_array_of_most_of_the_limit(self):
        self.need("javac")
        start = 'if (new int[100 << 20].length != (100 << 20) * Integer.getInteger("BOJ")) return;'
        self.check("dice", "a.java", program("Dice.java", start=start), "pass", "--memory-limit", 512,
                   cases=1)

    def test_worker_processes_and_blanks_after_the_answer(self):
        finish = ("import multiprocessing\nwith multiprocessing.Pool(1) as pool:\n"
                  "    total = pool.apply(str, [total]) + ' ' * 20000")
        self.check("dice", "a.py", program("dice.py", finish=finish), "pass", cases=3)

    def test_messages_name_the_users_own_file(self):
        self.need("node", "javac")
        self.write("in", "2 2 1 1 1 1 1")
        for name, source, verdict in [
                ("mine.py", "[][0]", "runtime-error"), ("mine.py", "(", "compile-error"),
                ("mine.js", "null.x", "runtime-error"), ("mine.java", "class A { ) }", "compile-error"),
                ("mine.c", "int a[1], i = 1; int main() { return a[i]; }", "wrong-answer")]:
            report = self.check("dice", name, source, verdict, "--case", "in")
            said = "\n".join([*report["notes"], report.get("stderr", "")])
            self.assertRegex(said, rf'(^|[ \n"]){name}[:"]')
            self.assertNotRegex(said, r"Main\.|\.banrye")


class RustAndGo(Case):
    def test_rust(self):
        self.need("rustc")
        self.write("more.rs", "pub const ZERO: i32 = 0;")
        source = "mod more;\n" + program("dice.rs", finish="total += more::ZERO;")
        self.assertEqual(self.check("dice", "1 a.rs", source, "pass")["notes"], [])
        report = self.check("dice", "a.rs", program("dice.rs", finish="total %= 65536;"), "wrong-answer")
        self.assertEqual(report["causes"][0]["id"], "narrow-total")
        self.assert_noted(self.check("dice", "b.rs", "fn main() { x }", "compile-error"), "b.rs:1")

    def test_go(self):
        self.need("go")
        self.write("more.go", "package boj\nfunc zero() int { return 0 }")
        self.write("other.go", "package boj\nfunc main() { broken }")
        source = program("dice.go", finish="total += zero()").replace("package main", "package boj")
        self.assert_noted(self.check("dice", "a.go", source, "pass"), "package is not main")
        source = program("dice.go", finish="total += value[moves+rows+2][0]")
        self.assertIn("a.go:", self.check("dice", "a.go", source, "runtime-error")["stderr"])
        self.write("a.go", program("dice.go"))
        self.banrye("check", "dice", "--cases", 9, "--", "go", "run", "a.go")
