import json
import sys

from harness import Case


class Cases(Case):
    def test_a_seed_always_gives_the_same_case(self):
        words = ("gen", "2048", "--family", "few-valued", "--size", 2, "--seed", 1)
        self.assertEqual(self.banrye(*words).stdout, "2\n8 8\n8 2\n")

    def test_every_family_makes_valid_files_with_answers(self):
        for puzzle in ("2048", "dice"):
            files = []
            for family in self.json("gen", puzzle, "--list")["families"]:
                files += self.banrye("gen", puzzle, "--family", family["name"], "--count", 3,
                                     "--seed", 1, "--out", puzzle).stdout.split()
            self.banrye("validate", puzzle, *files)
            self.assertEqual(self.banrye("solve", puzzle, *files).stdout, "".join(
                (self.folder / name).with_suffix(".ans").read_text() for name in files))

    def test_the_suite_and_the_plan_boards_print_as_they_are_stored(self):
        stored = self.banrye("gen", "dice", "--suite").stdout
        self.assertEqual(self.banrye("gen", "dice", "--rebuild-suite").stdout, stored)
        self.assertEqual(len(self.json("gen", "2048", "--search-plans", 0.001)["cases"]), 62)

    def test_validate_is_strict(self):
        self.banrye("validate", "2048", "--kattis", stdin="1\n2\n", code=42)
        self.banrye("validate", "2048", "--kattis", stdin="1\n2 \n", code=43)
        error, = self.json("validate", "2048", stdin="1\n2048\n", code=1)["errors"]
        self.assertEqual((error["line"], error["column"]), (2, 1))
        for text, code in ("0.5 7\n", 0), (".5 7\n", 1), ("0.50 07\n", 1):
            self.banrye("validate", "--input", "p:0.00..1 n:1..9", stdin=text, code=code)


class Export(Case):
    def export(self, puzzle, kind, *flags, **options):
        return self.json("export", puzzle, "set", "--format", kind, *flags, **options)

    def names(self):
        return sorted(path.name for path in (self.folder / "set").iterdir())

    def test_oj_has_pairs_and_nothing_else(self):
        report = self.export("dice", "oj")
        self.assertEqual([name.rsplit(".")[1] for name in self.names()],
                         ["in", "out"] * report["cases"])
        self.assertEqual(self.json("repro", "set", "--target", "dice_roll")["answers_compared"],
                         report["cases"])

    def test_dmoj_lists_every_file(self):
        self.export("dice", "dmoj", "--max-cases", 3)
        names = self.names()
        self.assertEqual((self.folder / "set" / names.pop()).read_text(), "test_cases:\n" + "".join(
            f"- {{in: {one}, out: {other}, points: 1}}\n"
            for one, other in zip(names[::2], names[1::2])))

    def test_cph_is_one_list(self):
        self.export("2048", "cph", "--max-cases", 2)
        for test in json.loads((self.folder / "set" / "tests.json").read_text()):
            self.assertEqual(self.banrye("solve", "2048", stdin=test["input"]).stdout, test["output"])

    def test_a_kattis_package_validates_and_solves_its_own_data(self):
        for puzzle in ("2048", "dice"):
            self.banrye("export", puzzle, puzzle, "--format", "kattis", "--max-cases", 8)
            inputs = sorted((self.folder / puzzle).glob("data/*/*.in"))
            self.assertEqual([path.parent.name for path in inputs], ["sample"] + ["secret"] * 7)
            validator = (sys.executable, "-S", f"{puzzle}/input_validators/validate.py")
            for path in inputs:
                self.call(*validator, stdin=path.read_text(), code=42)
                self.call(*validator, stdin=path.read_text() + "\n", code=43)
            self.banrye("check", puzzle, f"{puzzle}/submissions/accepted/solution.cpp",
                        "--cases", 700, "--no-sanitizers")

    def test_fewer_cases_say_what_they_give_up(self):
        report = self.export("2048", "oj", "--max-cases", 1)
        self.assertIn("missing-break", report["mutants_given_up"])
        self.assertEqual(len(report["plans_given_up"]), 448)

    def test_nothing_is_overwritten(self):
        self.export("dice", "oj", "--max-cases", 2)
        first, *_, last = self.names()
        (self.folder / "set" / first).unlink()
        self.write(f"set/{last}", "mine")
        self.assertIn(last, self.export("dice", "oj", "--max-cases", 2, code=2)["error"])
        self.assertEqual((self.folder / "set" / last).read_text(), "mine")
        self.assertNotIn(first, self.names())
