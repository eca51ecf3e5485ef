"""check takes each language, and each habit of real programs, as it is."""

from harness import Case, program

HANGUL = "\uc8fc\uc0ac\uc704"
QUICK = "--no-sanitizers"


def causes(report):
    return [cause["id"] for cause in report["causes"]]


class Native(Case):
    def test_right_programs_pass_the_whole_suite(self):
        for puzzle, name in (("2048", "tiles.cpp"), ("dice", "dice.cpp"), ("dice", "dice.c")):
            report = self.check(puzzle, name, program(name), "pass", cases=800)
            self.assertEqual((report["suite_cases"], report["notes"]), (report["suite_size"], []))

    def test_the_missing_break_gets_three_by_three_and_its_name(self):
        source = program("tiles.cpp", "MISSING_BREAK")
        report = self.check("2048", "main.cpp", source, "wrong-answer", cases=800)
        self.assertEqual((report["input"], report["expected"], report["actual"], causes(report)),
                         ("3\n2 4 2\n0 8 0\n0 0 0\n", "8", "16", ["missing-break"]))
        self.check("2048", "main.cpp", source, "wrong-answer", cases=1)
        self.assertEqual(len(list(self.folder.glob(".banrye/cache/*"))), 4)
        self.assertIn("same output on", self.banrye("check", "2048", "main.cpp", code=1).stdout)

    def test_dice_bugs_are_named_or_listed(self):
        for define, named in [("TOP_NOT_SHARED", ["two-rings"]),
                              ("SWAPPED_ROLLS", ["north-south-swapped", "mirrored-die"])]:
            report = self.check("dice", "main.cpp", program("dice.cpp", define), "wrong-answer", QUICK)
            self.assertEqual(causes(report), named)
            self.assertIn(f"that of move {report['input'].split()[2]}:", report["where"])

    def test_ten_moves_are_another_puzzle(self):
        report = self.check("12094", "main.cpp", program("tiles.cpp"), "wrong-answer", QUICK)
        self.assertLess(int(report["actual"]), int(report["expected"]))


class NativeHabits(Case):
    def test_cpp_in_a_c_file_in_cp949_with_a_pause_and_a_header(self):
        self.write("limits of mine.h", "\ufeffconst int unused = 1;")
        source = (f'// {HANGUL}\r\n#include "limits of mine.h"\r\n'
                  + program("tiles.cpp", finish='system("pause");')).encode("cp949")
        self.assert_noted(self.check("2048", "a.c", source, "pass", QUICK), "built as C++")
        self.check("2048", "a.c", source, "compile-error", QUICK, "--strict")

    def test_a_local_file_gets_the_case_unless_strict(self):
        source = program("tiles.cpp", start='freopen("input.txt", "r", stdin);'
                                            'freopen("output.txt", "w", stdout);')
        self.assert_noted(self.check("2048", "a.cpp", source, "pass"), "A judge would not")
        self.assert_noted(self.check("2048", "a.cpp", source, "wrong-answer", "--strict"),
                          "--strict does not provide")

    def test_a_file_that_a_judge_would_not_open_gets_no_note(self):
        start = '\n#ifndef ONLINE_JUDGE\nfreopen("input.txt", "r", stdin);\n#endif'
        report = self.check("2048", "a.cpp", program("tiles.cpp", start=start), "pass", QUICK)
        self.assertEqual(report["notes"], [])

    def test_an_initialiser_that_reads_stdin_and_a_large_stack(self):
        source = program("tiles.cpp", start="volatile char deep[100 << 20]; deep[0] = 0;")
        source = source.replace("int size;", 'int size; int got = scanf("%d", &size);')
        source = source.replace('scanf("%d", &size) != 1', "got != 1")
        self.assert_runs_warm(self.check("2048", "a.cpp", source, "pass", QUICK))

    def test_a_name_that_a_later_standard_took(self):
        source = program("tiles.cpp").replace("int size;", "#include <vector>\n"
                                              "using namespace std; int size;")
        self.assert_noted(self.check("2048", "a.cpp", source, "pass", QUICK), "C++14")


class Python(Case):
    def test_right_and_wrong(self):
        self.assert_runs_warm(self.check("dice", "queue.py", program("dice.py"), "pass"))
        source = program("dice.py").replace("(way + (", "(way - (").replace(") - (bot", ") + (bot")
        self.assertEqual(causes(self.check("dice", "a.py", source, "wrong-answer")),
                         ["turns-swapped"])

    def test_encodings(self):
        source = f"# -*- coding: cp949 -*-\n{HANGUL} = 1\n" + program("dice.py")
        for encoding in ("cp949", "utf-8-sig", "utf-16"):
            self.check("dice", "a.py", source.encode(encoding), "pass", cases=2)

    def test_only_a_coding_comment_is_dropped(self):
        source = '# dice\ninput = open(0, encoding="utf-8").readline\n' + program("dice.py")
        self.check("dice", "a.py", source.replace("sys.stdin.readline", "input"), "pass", cases=2)

    def test_a_local_file_does_not_hide_a_real_crash(self):
        start = 'import os; sys.stdin = open(os.path.join("data", "input.txt"))'
        source = program("dice.py", start=start, finish="[][0]")
        self.assertIn("IndexError", self.check("dice", "a.py", source, "runtime-error")["stderr"])

    def test_local_files(self):
        for name in ("src/input.txt", "../input.txt", r"C:\\data\\in.txt"):
            source = program("dice.py", start=f'sys.stdin = open("{name}")')
            self.assert_noted(self.check("dice", "a.py", source, "pass", cases=9), "local file")

    def test_stderr_blanks_and_exit_are_not_judged(self):
        finish = 'sys.stderr.write("x" * 99999); sys.stdout.write(f"{total} \\r\\n\\n"); exit(0)'
        self.assert_runs_warm(self.check("dice", "a.py", program("dice.py", finish=finish), "pass"))

    def test_any_command(self):
        self.write("a.py", program("dice.py"))
        self.write("wrapper", "#!/bin/sh\nexec cat >/dev/null\n")
        (self.folder / "wrapper").chmod(0o755)
        self.assertEqual(self.json("check", "dice", "--cases", 5, "--", "python3", "a.py")["verdict"],
                         "pass")
        self.assert_noted(self.json("check", "dice", "--", "./wrapper", code=1), "no number")
        self.assert_noted(self.json("check", "dice", "--", "ls", "absent", code=1), "scratch folder")
        self.assertIn("not a program", self.banrye("check", "dice", "--", "absent", code=2).stderr)


class JavaScript(Case):
    def setUp(self):
        super().setUp()
        self.need("node")

    def test_right_and_wrong(self):
        self.assert_runs_warm(self.check("dice", "a.js", program("dice.js"), "pass"))
        source = program("dice.js").replace("move < moves", "move < moves - 1")
        self.assertEqual(causes(self.check("dice", "a.js", source, "wrong-answer")),
                         ["one-move-short"])

    def test_other_ways_to_read(self):
        solver = program("dice.js").rsplit("console.log", 1)[0]
        for ending in (
                "const lines = []; require('readline').createInterface({input: process.stdin, "
                "output: process.stdout}).on('line', (line) => lines.push(line)).on('close', () => "
                "{ console.log(solve(lines.join('\\n'))); process.exit(); console.log(0); });",
                "process.stdout.write('' + solve(require('fs').readFileSync("
                "__dirname + '/input.txt', 'utf8')));",
                "import fs from 'fs';\nconsole.log(solve(fs.readFileSync(0, 'utf8')));"):
            with self.subTest(ending):
                self.assert_runs_warm(self.check("dice", "a.js", solver + ending, "pass", cases=12))


class Java(Case):
    def setUp(self):
        super().setUp()
        self.need("javac")

    def test_right_and_wrong(self):
        source = program("Dice.java", finish="System.exit(0); System.out.println(0);")
        self.assertEqual(self.check("dice", "Dice.java", source, "pass")["notes"], [])
        source = program("Dice.java").replace("signum(bottom - value", "signum(7 - bottom - value")
        self.assertEqual(causes(self.check("dice", "a.java", source, "wrong-answer")),
                         ["compares-top"])

    def test_the_host_is_used_and_takes_a_reference_to_exit(self):
        tells = 'if (new Error().getStackTrace().length > 1) System.out.println("warm");'
        self.assert_noted(self.check("dice", "a.java", program("Dice.java", finish=tells), "pass"),
                          "warm")
        leaves = "((java.util.function.IntConsumer) System::exit).accept(0);"
        self.assert_runs_warm(self.check("dice", "b.java", program("Dice.java", finish=leaves), "pass"))

    def test_an_anonymous_class_in_main_and_a_plain_java_command(self):
        source = program("Dice.java", finish="new Runnable() { public void run() {} }.run();")
        self.check("dice", "a.java", source.replace("class Main", "class Sol"), "pass", cases=2)
        self.call("javac", self.write("Main.java", source))
        self.banrye("check", "dice", "--cases", 2, "--", "java", "Main")

    def test_a_package_a_hangul_class_cp949_and_a_local_file(self):
        source = program("Dice.java",
                         start='System.setIn(new java.io.FileInputStream("src/input.txt"));')
        source = "package a.b;\n" + source.replace("class Main", f"public class {HANGUL}")
        report = self.check("dice", "a.java", source.encode("cp949"), "pass")
        self.assert_noted(report, f"a.b.{HANGUL}")
        self.assert_noted(report, "src/input.txt")
        self.assert_runs_warm(report)
        self.check("dice", "a.java", source, "compile-error", "--strict")
        self.assert_noted(self.check("dice", "b.java", "class Main {}", "compile-error"), "main")


class Kotlin(Case):
    def test_the_search_with_and_without_its_break(self):
        self.need("kotlinc", "javac")
        report = self.check("2048", "right.kt", "package boj\n" + program("tiles.kt"), "pass")
        self.assert_runs_warm(report)
        source = program("tiles.kt").replace("break // after a merge", "if (way != 2) break")
        report = self.check("2048", "wrong.kt", source, "wrong-answer", cases=800)
        self.assertEqual((report["input"][0], causes(report)), ("3", ["missing-break"]))
