import os
import pty
import unicodedata

from harness import REGRESSION, SMALLEST, Case

BOARD = "3\n2 2 4\n0 0 0\n8 0 0\n"


class Usage(Case):
    def test_every_verb_has_help_with_examples(self):
        self.assertRegex(self.banrye("--version").stdout, r"^banrye \d+\.\d+\.\d+\n$")
        overview = self.banrye("--help").stdout
        for verb in ("solve fuzz repro shrink cmin mutants exhaust check trace gen validate "
                     "export").split():
            self.assertIn(f"\n  {verb} ", overview)
            self.assertIn(f"Examples:\n  banrye {verb}", self.banrye("help", verb).stdout)

    def test_a_wrong_line_names_its_fault_in_json_too(self):
        for words, fault in [
                (["frob"], "no verb 'frob'"), (["solve"], "PUZZLE is required"),
                (["solve", "chess"], "no puzzle 'chess'"), (["fuzz", "x"], "no target 'x'"),
                (["solve", "2048", "--moves", "11"], "--moves is 11"),
                (["solve", "dice", "--moves", "3"], "--moves is for 2048"),
                (["solve", "2048", "absent.in"], "cannot read absent.in"),
                (["fuzz", "--mutant", "x"], "no mutant 'x'"), (["fuzz", "--time", "nan"], "--time"),
                (["fuzz", "parse", "--mutant", "two-rings"], "cannot run the mutant"),
                (["exhaust", "--shard", "0/2"], "--shard"), (["check", "2048"], "check needs"),
                (["exhaust", "--only", "zz"], "no sweep"), (["mutants", "--lang", "x"], "--lang"),
                (["gen", "dice", "--family", "x"], "no family"), (["manual", "x"], "no format")]:
            with self.subTest(words):
                self.assertIn(fault, self.json(*words, code=2)["error"])
        self.assertIn("a verb is needed", self.banrye(code=2).stderr)

    def test_progress_and_colour_show_only_on_a_terminal(self):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        words = ("fuzz", "dice_roll", "--runs", 300, "--empty", "--seed", 1)
        self.start(*words, stdout=theirs, stderr=theirs, extra={"TERM": "xterm", "NO_COLOR": ""})
        os.close(theirs)
        shown = b""
        while b"Seed 1" not in shown:
            shown += os.read(ours, 4096)
        self.assertIn(b"edges", shown.split(b"target ")[0])
        self.assertIn(b"\x1b[1;32m", shown)
        piped = self.banrye(*words)
        self.assertEqual(piped.stderr, "")
        self.assertNotIn("\x1b", piped.stdout)


class Solve(Case):
    def test_one_answer_a_line_by_either_solver(self):
        for puzzle, folder in (("12100", "2048"), ("23288", "dice")):
            answers = sorted((REGRESSION / folder).glob("*.ans"))
            files = [path.with_suffix(".in") for path in answers]
            expected = "".join(path.read_text() for path in answers)
            self.assertEqual(self.banrye("solve", puzzle, *files).stdout, expected)
            self.assertEqual(self.banrye("solve", puzzle, *files, "--reference").stdout, expected)

    def test_many_files_keep_their_order_up_to_a_bad_one(self):
        files = [self.write(f"{n}.in", f"1 {2 << n % 9}") for n in range(200)]
        report = self.json("solve", "2048", *files[:150], "absent", *files, "--jobs", 4, code=2)
        self.assertEqual(report["answers"], [str(2 << n % 9) for n in range(150)])

    def test_moves(self):
        self.assertEqual(self.banrye("solve", "2048", "--moves", 0, stdin=BOARD).stdout, "8\n")
        self.assertEqual(self.json("solve", "12094", REGRESSION / "2048/too-many-moves.in"),
                         {"answers": ["32"]})

    def test_skipped_lines_go_to_stderr(self):
        done = self.banrye("solve", "2048", "-", stdin=f"```\n{BOARD}```\n")
        self.assertEqual(done.stdout, "16\n")
        self.assertIn("skipped lines 1, 6", done.stderr)

    def test_bad_input_keeps_the_earlier_answers(self):
        report = self.json("solve", "2048", SMALLEST, self.write("bad", "2\n2 3\n"), code=2)
        self.assertEqual((report["answers"], report["line"], report["column"]), (["8"], 2, 3))

    def test_the_reference_states_its_limit(self):
        huge = "2 2 1000000000000000000\n9 9\n9 9\n"
        self.assertEqual(self.banrye("solve", "dice", stdin=huge).stdout, "36" + "0" * 18 + "\n")
        for words, text in [(("solve", "dice", "--reference"), huge), (("trace", "dice"), huge),
                            (("solve", "12094", "--reference"), "8\n" + "2 " * 64)]:
            self.assertIn("stops where", self.banrye(*words, stdin=text, code=2).stderr)


class Trace(Case):
    def test_merges_are_marked(self):
        shown = self.banrye("trace", "2048", "--play", "l", stdin=BOARD).stdout
        self.assertIn("move 1: left", shown)
        self.assertIn("[4] 4  .", shown)
        self.assertIn("move 2", self.banrye("trace", "2048", "--play", "LX", stdin=BOARD,
                                            code=2).stderr)

    def test_the_plain_form(self):
        self.assertEqual(self.banrye("trace", "2048", "--play", "R", "--plain", stdin="2 2 2 0 4")
                         .stdout, "start\n2 2\n0 4\nmove 1 R\n0 4\n0 4\n")
        self.assertEqual(self.banrye("trace", "dice", "--plain", stdin="2 2 1 1 1 1 1").stdout
                         .splitlines()[1], "move 1 row 1 column 2 heading south top 4 bottom 3 "
                         "north 2 south 5 east 1 west 6 score 4 total 4")

    def test_a_mutant_plays_beside_the_reference(self):
        for name, mutant in [("missing-break-smallest", "missing-break"),
                             ("missing-break-row", "missing-break"),
                             ("never-repeats", "never-repeats"), ("too-many-moves",) * 2]:
            shown = self.banrye("trace", "2048", REGRESSION / f"2048/{name}.in", "--mutant", mutant)
            self.assertEqual(["FIRST DIFFERENCE" in shown.stdout, "No single move" in shown.stdout],
                             [mutant == "missing-break", mutant != "missing-break"])
        same = self.json("trace", "2048", "--mutant", "missing-break", stdin="1 2")
        self.assertIsNone(same["first_difference"])

    def test_a_long_trace_keeps_the_part_that_matters(self):
        case = self.banrye("gen", "dice", "--family", "corners", "--size", 20, "--seed", 1).stdout
        words = ("trace", "dice", "--mutant", "roll-does-nothing-north")
        parting = self.json(*words, stdin=case)["first_difference"]
        shown = self.banrye(*words, stdin=case).stdout
        self.assertIn(f"FIRST DIFFERENCE\nmove {parting} (reference)", shown)
        self.assertLess(len(shown.splitlines()), 150)
        self.assertNotIn("left out", self.banrye(*words, "--all", stdin=case).stdout)


class Korean(Case):
    def test_the_locale_or_the_flag_chooses(self):
        def is_korean(*words, **env):
            error = self.banrye("solve", "2048", *words, stdin="1 3", code=2, env=env).stderr
            return any("\uac00" <= letter <= "\ud7a3" for letter in error)

        self.assertTrue(is_korean("--lang", "ko"))
        self.assertTrue(is_korean("--lang=ko"))
        self.assertTrue(is_korean(LC_ALL="", LC_MESSAGES="", LANG="ko_KR.UTF-8"))
        self.assertFalse(is_korean("--lang", "en", LC_ALL="ko_KR.UTF-8"))
        self.assertFalse(is_korean(LANG="ko_KR.UTF-8"))

    def test_ids_stay_and_columns_align(self):
        english, korean = (self.json("mutants", "--lang", lang)["mutants"] for lang in ("en", "ko"))
        self.assertEqual([one["id"] for one in english], [one["id"] for one in korean])
        for one, other in zip(english, korean):
            self.assertNotEqual(one["summary"], other["summary"])
            self.assertNotEqual(one["advice"], other["advice"])
        lines = self.banrye("mutants", "--lang", "ko").stdout.splitlines()[:-1]
        starts = {sum(1 + (unicodedata.east_asian_width(letter) == "W")
                      for letter in line[:line.rindex("  ")]) for line in lines}
        self.assertEqual(len(starts), 1)


class Pasted(Case):
    def test_every_verb_takes_notes_with_several_cases(self):
        self.write("notes/a.txt",
                   "// 1\n// 4\n// => 4\n\n// 3\n// 2 4 2\n// 0 8 0\n// 0 0 0\n// => 64\n")
        wrong = "the claimed answer 64 is wrong for the case at line 5. The right one is 8"
        done = self.banrye("solve", "2048", "notes/a.txt")
        self.assertEqual(done.stdout, "4\n8\n")
        self.assertIn(wrong, done.stderr)
        self.assertEqual([one["answer"] for one in self.json("trace", "2048", "notes/a.txt")["results"]],
                         ["4", "8"])
        for name in ("notes/a.txt", "notes"):
            report = self.json("repro", name, code=1)
            self.assertEqual((report["answers_compared"], len(report["findings"])), (2, 1))
            self.assertIn(wrong, report["findings"][0]["where"])
        report = self.json("shrink", "notes/a.txt", "--mutant", "missing-break", code=1)
        self.assertEqual(report["input"][0], "3")
        self.assertIn("needs a label", self.refusal("repro", self.write("b.txt", "1\n4\n\n4\n")))
