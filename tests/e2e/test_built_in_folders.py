"""The puzzles that are folders. Each wrong solution is the reference with one slip."""

import shutil

from harness import ROOT, Case

PUZZLES = ROOT / "fuzz" / "puzzles"


class BuiltInFolders(Case):
    def slipped(self, puzzle, right, wrong):
        plain = (PUZZLES / puzzle / "plain.hpp").read_text()
        self.assertIn(right, plain)
        self.write("plain.hpp", plain.replace(right, wrong))
        return (PUZZLES / puzzle / "reference.cpp").read_text()

    def without_samples(self, puzzle):
        """So that only generation can find the rare case."""
        shutil.copytree(PUZZLES / puzzle, self.folder / "copy", ignore=shutil.ignore_patterns("samples"))
        return "copy"

    def caught(self, folder, source):
        return self.check(folder, "a.cpp", source, "wrong-answer", "--no-sanitizers", cases=3000)

    def test_show_lists_them_and_has_both_statements(self):
        listed = {one["number"]: one["name"] for one in self.json("show")["puzzles"]}
        self.assertLessEqual({"12100": "2048", "23288": "dice", "14499": "copying-die",
                              "13460": "marbles", "19238": "taxi"}.items(), listed.items())
        for number, name in listed.items():
            self.assertIn("## Input", self.banrye("show", number).stdout)
            self.assertIn("## \uc785\ub825", self.banrye("show", name, "--lang", "ko").stdout)

    def test_each_is_under_300_lines_of_code(self):
        for toml in PUZZLES.glob("*/problem.toml"):
            files = [toml, *toml.parent.glob("*.[ch]pp")]
            self.assertLess(sum(len(file.read_text().splitlines()) for file in files), 300, toml)

    def test_repro_compares_the_samples_answers_and_an_output_may_be_empty(self):
        self.assertEqual(self.json("repro", *PUZZLES.glob("*/samples"))["answers_compared"],
                         len(list(PUZZLES.glob("*/samples/*.in"))))
        self.assertEqual(self.banrye("solve", "14499",
                                     PUZZLES / "copying-die/samples/no-roll.in").stdout, "")
        shutil.copy(PUZZLES / "taxi/samples/exactly-zero.in", self.folder / "1.in")
        self.write("1.ans", "-1\n")
        self.assertEqual(self.json("repro", "1.in", code=1)["findings"][0]["target"], "taxi")

    def test_a_board_that_needs_exactly_ten_tilts_or_eleven_is_found(self):
        folder = self.without_samples("marbles")
        self.assertEqual(self.caught(folder, self.slipped("marbles", "<= 10", "< 10"))["expected"], "10")
        self.assertEqual(self.caught(folder, self.slipped("marbles", "<= 10", "<= 11"))["actual"], "11")

    def test_a_taxi_that_arrives_with_exactly_nothing_is_found(self):
        source = self.slipped("taxi", "length;\n    if (fuel < 0)", "length;\n    if (fuel <= 0)")
        report = self.caught(self.without_samples("taxi"), source)
        self.assertEqual(report["input"], "2 1 1\n0 0\n0 0\n1 1\n1 1 1 2\n")

    def test_the_taxi_gives_no_language_more_time(self):
        self.assertEqual(self.check("19238", "a.py", "print(0)", "wrong-answer")["time_limit"], 1)
