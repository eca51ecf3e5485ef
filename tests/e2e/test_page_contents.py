"""What a report says is on its page too, in both languages."""

import json
import shlex

from harness import ROOT
from pages import PageCase
from test_check_and_grade_earned_passes import ONES, SLOW
from test_check_problems import SUM, problem

KOREAN = json.loads((ROOT / "cli/messages/ko.json").read_text())
LINES = "n = int(input())\nfor line in range(60000):\n    print(line, 'same', {})\n"


def said(language, english, *values):
    return (KOREAN[english] if language == "ko" else english).format(*values)


class PageContents(PageCase):
    def test_the_next_command_keeps_the_language(self):
        problem(self, ONES)
        self.banrye("check", "p", self.write("class/-a.py", "print(0)"), "--lang", "ko",
                    "--html", "page.html", code=1)
        self.banrye("grade", "p", "class", "--cases", 2, "--html", "marks.html",
                    env={"LC_ALL": "ko_KR.UTF-8"}, code=1)
        for page in self.in_each():
            commands = page.texts(".command")[1:]
            self.assertTrue(all(" --lang ko " in one for one in commands), commands)
        self.assertIn(KOREAN["wrong answer"], self.call(*shlex.split(commands[0]), code=1).stdout)
        for page in self.in_each("marks-reports/-a.py.html"):
            self.assertEqual(page.texts(".command")[0],
                             "banrye --lang ko check p ./-a.py --html report.html")

    def test_the_first_difference_of_long_outputs_is_marked_and_in_view(self):
        problem(self, "input = 'n:1'", reference_py=LINES.format("'good'"))
        self.write("class/a.py", LINES.format("'<bad>' if line in (41234, 50000) else 'good'"))
        self.banrye("check", "p", "class/a.py", "--html", "page.html", code=1)
        self.banrye("grade", "p", "class", "--html", "marks.html", code=1)
        for name in ("page.html", "marks-reports/a.py.html"):
            for page in self.in_each(name):
                self.assertEqual(page.texts("mark"), ["good", "<bad>"])
                for line, text, is_in_view in page.value("""all('mark').map((mark) => {
                    const lines = mark.closest('.lines');
                    const [inner, outer] = [mark, lines].map((one) => one.getBoundingClientRect());
                    return [parseInt(lines.style.counterReset.split(' ')[1]) + 1 +
                                [...lines.children].indexOf(mark.parentNode),
                            mark.parentNode.textContent,
                            inner.top >= outer.top && inner.bottom <= outer.bottom]; })"""):
                    self.assertEqual((line, text[:11], is_in_view), (41235, "41234 same ", True))

    def test_a_class_has_its_skipped_cases_and_a_way_on_for_a_student_with_no_source(self):
        problem(self, ONES, reference_py=SLOW)
        self.write("class/kim/homework.zip", "")
        self.write("class/lee.py", SUM)
        for language in ("en", "ko"):
            lee = self.json("grade", "p", "class", "--html", "marks.html", "--lang", language,
                            code=1)["results"][1]
            for page in self.in_each("marks.html"):
                self.assertEqual(page.texts("td")[-1], str(lee["skipped"]))
                self.assertIn(said(language, "{0} of the {1} cases are skipped, and are in no score: no "
                                   "answer to them can be compared.", lee["skipped"],
                                   lee["skipped"] + lee["total"]), page.texts("p"))
                page.click("a")
                self.wait_until(lambda: page.texts("h2") == [said(language, "What to do next")])
                self.assertRegex("\n".join(page.texts("p")), r"homework\.zip\n.* \.cpp .* \.py ")

    def test_a_pass_says_what_it_proves_and_what_it_did_not_compare(self):
        problem(self, ONES, reference_py=SLOW)
        for language in ("en", "ko"):
            for verb, flags, fact in (
                    ("check", ("--cases", 60), said(language, "That is evidence, not proof.")),
                    ("exhaust", ("--time", 3600), "N \u2264 11")):
                told = self.banrye(verb, "p", self.write("a.py", SUM), *flags, "--html", "page.html",
                                   "--lang", language).stdout.splitlines()
                self.assertIn(fact, "".join(told))
                for page in self.in_each():
                    self.assertEqual(page.texts("h1, p")[:len(told) - 1], told[:-1])

    def test_each_of_several_findings_has_a_report(self):
        for language in ("en", "ko"):
            report = self.json("fuzz", "2048_move", "2048_solve", "--mutant", "missing-break", "--runs",
                               100000, "--no-shrink", "--html", "page.html", "--lang", language, code=1)
            self.assertEqual(len(report["findings"]), 2)
            for page in self.in_each():
                for number, finding in enumerate(report["findings"], 1):
                    page.click(f"option:nth-child({number})")
                    self.assertEqual(page.texts(".input"), [finding["input"]])
                    self.assertEqual(page.texts("p")[0], said(
                        language, "This is finding {0} of {1}. The list above has the others.",
                        number, 2))
                page.click("option:last-child")
                self.assertEqual(page.texts("h1, td:first-child"),
                                 [said(language, "Failures: {0}", 2), "2048_solve", "2048_move"])
                self.assert_fits(page)
