"""grade marks each submission of a class on the same cases."""

import csv
import io
import json
import signal
import unicodedata
from xml.etree import ElementTree

from harness import Case, processes_with, program

NAME = "\ud559\uc0dd"


class Grading(Case):
    def rows(self, *flags, code=1, cases=20):
        report = self.json("grade", "dice", "class", "--cases", cases, *flags, code=code)
        return {row["name"]: row for row in report["results"]}

    def sheet(self):
        text = (self.folder / "marks.csv").read_text(encoding="utf-8")
        self.assertEqual(text[0], "\ufeff")
        return list(csv.reader(io.StringIO(text[1:])))

    def test_each_file_or_folder_gets_a_row_and_a_score(self):
        self.write("class/right.c", program("dice.c"))
        self.write("class/odd.py", program("dice.py", finish="total += moves % 2"))
        self.write("class/broken.c", "int main() { <nowhere> }")
        self.write("class/deep/src/helper.py", "print(end='')")
        self.write("class/deep/src/walk.py", program("dice.py", start="import helper"))
        self.write("class/essay.pdf", "")
        self.write("class/.DS_Store", "")
        (self.folder / "class/empty").mkdir()
        suite = self.json("gen", "dice", "--suite")["cases"][:20]
        even = sum(int(case["input"].split()[2]) % 2 == 0 for case in suite)
        self.assertTrue(0 < even < 20)
        rows = self.rows("--csv", "marks.csv", "--junit", "marks.xml")
        marks = {name: (row["verdict"], row["passed"], row["total"]) for name, row in rows.items()}
        self.assertEqual(marks,
                         {"right.c": ("pass", 20, 20), "odd.py": ("wrong-answer", even, 20),
                          "broken.c": ("compile-error", 0, 20), "deep": ("pass", 20, 20),
                          "essay.pdf": ("no-source", 0, 20), "empty": ("no-source", 0, 20)})
        self.assertIn(["odd.py", "wrong-answer", str(even), "20", f"{5 * even}.0", "", "0"],
                      self.sheet())
        tests = ElementTree.parse(self.folder / "marks.xml").getroot()
        self.assertEqual((tests.get("tests"), tests.get("failures")), ("6", "4"))
        self.assertIn("<nowhere>", tests.find(".//testcase[@name='broken.c']/failure").text)
        self.assertRegex(self.banrye("grade", "dice", "class", "--cases", 2, code=1).stdout,
                         r"right\.c +pass +2/2 +100\.0%")

    def test_neither_tests_nor_installed_packages_are_the_main_source(self):
        self.write("class/a/walk.py", program("dice.py"))
        self.write("class/a/test_walk.py", "import walk\nprint('ok')")
        self.write("class/a/env/pyvenv.cfg", "")
        self.write("class/a/env/bin/main.py", "print(0)")
        self.assertEqual(self.rows(code=0, cases=1)["a"]["source"], "class/a/walk.py")

    def test_a_spreadsheet_keeps_each_name_as_text(self):
        for name in ("007", "3-1", "=1+1", 'a,"b"', unicodedata.normalize("NFD", NAME),
                     (NAME + "2").encode("cp949").decode(errors="surrogateescape")):
            (self.folder / "class" / name).mkdir(parents=True)
        self.rows("--csv", "marks.csv")
        self.assertCountEqual([row[0] for row in self.sheet()[1:]],
                              ['="007"', '="3-1"', "'=1+1", 'a,"b"', NAME, NAME + "2"])

    def test_a_classmates_file_is_no_part_of_a_submission(self):
        self.write("class/honest.py", program("dice.py"))
        self.write("class/copier.py", "import honest")
        rows = self.rows(cases=2)
        self.assertEqual((rows["honest.py"]["passed"], rows["copier.py"]["passed"]), (2, 0))

    def test_an_endless_loop_is_not_run_on_every_case(self):
        self.write("class/loop.c", "int main() { for (;;) {} }")
        row = self.rows("--time-limit", 0.01, cases=40)["loop.c"]
        self.assertEqual((row["verdict"], row["passed"]), ("time-limit", 0))
        self.assertGreater(row["not_run"], 0)
        self.assertEqual(self.rows("--time-limit", 0.01, "--all", cases=40)["loop.c"]["not_run"], 0)

    def test_our_error_is_no_score(self):
        self.write("class/a.c", program("dice.c"))
        report = self.json("grade", "dice", "class", "--csv", "marks.csv", code=2, env={"PATH": "/none"})
        self.assertIn("gcc", report["results"][0]["error"])
        self.assertEqual(self.sheet()[1][1:3], ["", ""])
        report = self.json("grade", "dice", "class", "--junit", "class", code=2)
        self.assertEqual(report, {"error": "cannot write class: Is a directory"})
        self.assertIn("cannot read absent", self.refusal("grade", "dice", "absent"))

    def test_ctrl_c_keeps_the_rows_so_far(self):
        mark = self.folder.name
        self.write("class/a.py", program("dice.py"))
        self.write("class/b.py", f"import os; os.execlp('sleep', {mark!r}, '600')")
        child = self.start("grade", "dice", "class", "--cases", 2, "--time-limit", 600, "--csv",
                           "marks.csv", "--json")
        self.wait_until(lambda: processes_with(f"{mark}\0" + "600"))
        child.send_signal(signal.SIGINT)
        report = json.loads(child.communicate()[0])
        self.assertEqual((child.returncode, report["complete"]), (2, False))
        self.assertEqual([row[:3] for row in self.sheet()[1:]],
                         [["a.py", "pass", "2"], ["b.py", "", ""]])
