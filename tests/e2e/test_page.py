"""The page, opened from a file in each browser, at the widths of a phone and a laptop."""

import re

from browser import BACKSPACE, END, ENTER, LEFT, RIGHT
from harness import ROOT, SMALLEST, program
from pages import PageCase

EXAMPLES = ROOT / "docs" / "examples"


class Page(PageCase):
    def trace(self, puzzle, case, *flags):
        self.banrye("trace", puzzle, *flags, "--html", "page.html", stdin=case)

    def step_of(self, page):
        return int(page.value("all('#number')[0].value"))

    def test_it_opens_at_the_difference_steps_and_copies(self):
        self.banrye("repro", SMALLEST, "--mutant", "missing-break", "--html", "page.html", code=1)
        for page in self.in_each():
            self.assertEqual((self.step_of(page), page.texts("td.differs") != []), (5, True))
            page.click("#first")
            self.assertEqual((self.step_of(page), page.texts("td.differs")), (0, []))
            page.type("#first", RIGHT + RIGHT + LEFT)
            self.assertEqual(self.step_of(page), 1)
            page.value("""void Object.defineProperty(navigator, 'clipboard',
                {value: {writeText: (text) => { window.copied = text; }}})""")
            page.value("""(window.labels = [], new MutationObserver(() => labels.push(
                all('.copy')[0].textContent)).observe(all('.copy')[0], {childList: true}))""")
            page.click(".input + .copy")
            self.assertEqual(page.value("window.copied"), SMALLEST.read_text())
            self.wait_until(lambda: len(page.value("window.labels")) > 1)
            self.assertEqual(page.value("window.labels"), ["Copied", "Copy"])

    def test_the_largest_board_fits_and_keeps_its_columns_still(self):
        rows = ["1024 " * 20, "0 " * 20, *["512 2 " * 10] * 18]
        self.trace("2048", "20\n" + "\n".join(rows), "--play", "LLLLU", "--mutant", "missing-break")
        places = "all('.board th').map((one) => one.getBoundingClientRect().left)"
        for page in self.in_each():
            self.assertEqual(page.texts(".board th"), ["", *[str(n + 1) for n in range(20)] * 2] * 2)
            before = page.value(places)
            page.type("#next", END)
            self.assertEqual(page.value(places), before)
            self.assertIn("16k", page.texts("td"))
            self.assertEqual(page.value("""all('td, th').filter((cell) => cell.scrollWidth >
                cell.clientWidth || parseFloat(getComputedStyle(cell).fontSize) < 7).length"""), 0)

    def test_a_far_move_is_typed_and_survives_a_reload(self):
        case = self.banrye("gen", "dice", "--family", "corners", "--size", 20, "--seed", 1).stdout
        self.trace("dice", case, "--mutant", "two-rings")
        for page in self.in_each():
            page.type("#number", END + BACKSPACE * 4 + "700")
            self.assertEqual(page.texts(".title"), ["move 700"] * 2)
            page.value("all('.net')[1].scrollIntoView({block: 'end'})")
            self.assertTrue(0 <= page.value("box('#next').top") < 700)
            scroll = page.value("scrollY")
            page.click("#next")
            self.assertEqual(page.value("scrollY"), scroll)
            page.value("(window.isOld = true, location.reload())")
            self.wait_until(lambda: page.value("!window.isOld && all('#number').length"))
            self.assertEqual(self.step_of(page), 701)

    def test_a_second_number_replaces_the_first(self):
        self.trace("dice", "2 2 1000\n1 2\n3 4\n")
        for page in self.in_each():
            for typed, step in (("700", 700), ("25", 25), ("3" + ENTER + "4", 4), ("99912", 12)):
                page.click("#number")
                page.press(typed)
                self.assertEqual((self.step_of(page), page.texts(".title")), (step, [f"move {step}"]))

    def test_forced_colours_keep_the_marks(self):
        self.trace("dice", "3 3 3\n1 1 1\n1 1 1\n1 1 1\n", "--mutant", "turns-swapped")
        for page in self.in_each(forces_colours=True):
            self.assertTrue(page.value("matchMedia('(forced-colors: active)').matches"))
            page.click("#last")
            self.assertTrue(page.texts("td.differs") and page.texts(".net .differs"))
            self.assertEqual(page.value("""all('td, .facts span, .net div').filter((one) =>
                one.matches('.differs') !== (getComputedStyle(one).outlineStyle === 'dashed'))"""), [])
            arrow, paper = page.value("""[getComputedStyle(all('.die')[0], '::after'),
                getComputedStyle(document.body)].map((style) => style.backgroundColor)""")
            self.assertNotEqual(arrow, paper)

    def test_a_heading_and_a_face_that_differ_are_marked(self):
        self.trace("dice", "3 3 3\n1 1 1\n1 1 1\n1 1 1\n", "--mutant", "turns-swapped")
        for page in self.in_each():
            self.assertEqual(page.texts(".facts .differs"), ["heading south", "heading north"])
            self.assertEqual(page.value("all('.die').map((die) => die.dataset.arrow)"), ["↓", "↑"])
            self.assertEqual(page.texts(".net div")[:6],
                             ["north2", "west6", "top4", "east1", "south5", "bottom3"])
            self.assertEqual(page.texts(".net .differs, td.differs"), [])
            page.click("#last")
            self.assertEqual((len(page.texts(".die.differs")), page.texts(".net .differs") != []),
                             (2, True))

    def test_fix_gives_each_part_in_the_order_that_a_student_needs(self):
        source = program("tiles.cpp", "MISSING_BREAK")
        report = self.json("fix", "2048", self.write("a.cpp", source), "--seed", 1, "--cases", 40,
                           "--patch", "a.diff", "--html", "page.html", code=1)
        for page in self.in_each():
            self.assertEqual(page.texts("h1, h2"), [
                "a.cpp: wrong answer", "Input", "Your source", "An edit that fixes it",
                "Where it goes wrong", "The likely bug, step by step", "What to do next"])
            self.assertIn("An edit that fixes it was found. It is shown under your source.",
                          page.texts("p")[:2])
            self.assertEqual(page.texts(".source div"), source.splitlines())
            self.assertEqual(page.texts(".marked"),
                             [source.splitlines()[line - 1] for line in report["fixes"][0]["lines"]])
            self.assertEqual(page.texts(".added"),
                             re.findall(r"(?m)^\+ .*", report["fixes"][0]["patch"]))
            self.assertEqual(page.texts(".own h3"), ["before", "the program", "the rules"])
            self.assertTrue(page.texts(".own .differs"))
            left, right = page.value("all('.player .board').map((one) => one.offsetTop)")
            self.assertEqual(left, right)
            self.assertRegex("".join(page.texts("p")), "this other case.* as your program holds them"
                                                       ".* at the top .* not a run of your program")
            self.assertEqual(page.texts(".command")[:2], ["patch --binary a.cpp a.diff", report["path"]])

    def test_a_hint_gives_ranked_lines_and_no_edit(self):
        report = self.json("fix", "--reference", EXAMPLES / "brute.py", "--input", "N:1..9; A[N]:-9..9",
                           EXAMPLES / "fast.cpp", "--seed", 1, "--cases", 40, "--hint",
                           "--html", "page.html", code=1)
        for page in self.in_each():
            self.assertEqual(page.texts(".jumps button"),
                             [str(one["line"]) for one in report["suspects"][:5]])
            self.assertEqual(page.texts(".patch, .player"), [])
            self.assertEqual(page.texts(".texts .lines"), [report["expected"], report["actual"]])
            self.assertEqual(page.value("new Set(all('.texts h3').map((one) => one.offsetTop)).size"), 1)

    def test_streams_stay_apart_and_text_stays_text(self):
        markup = "</script><img src=x><!--"
        name = self.write("<b>\x1b[2J.py",
                          f"import sys\nprint({markup!r} + '\\x1b[2J\\x9b', 0, end='')\n"
                          "print('7 debug', file=sys.stderr)")
        done = self.banrye("check", "dice", name, "--html", "page.html", code=1)
        self.assertNotRegex(done.stdout + done.stderr, "[\x1b\x9b]")
        self.assertIn("The page is page.html", done.stdout)
        for page in self.in_each():
            self.assertEqual(page.texts("h1, img, b"), ["<b>\\x1B[2J.py: wrong answer"])
            self.assertEqual(page.texts(".texts .lines")[2:], [markup + "\\x1B[2J\\x9B 0", "7 debug"])
            self.assertRegex(page.texts(".command")[-1], "banrye fix dice .* --html page.html$")
        self.assertIn("never changed", self.refusal("check", "dice", name, "--html", name))

    def test_the_class_table_links_to_each_report(self):
        self.write("class/right.c", program("dice.c"))
        self.write("class/학생 #1?.py", program("dice.py", finish="total += 1"))
        for _ in range(2):  # The second time, its own pages lie among the submissions.
            self.banrye("grade", "dice", "class", "--cases", 4, "--html", "class/marks.html", code=1)
        for page in self.in_each("class/marks.html"):
            self.assertEqual(page.texts(".marks td"), ["right.c", "pass", "4/4", "100.0%",
                                                       "학생 #1?.py", "wrong answer", "0/4", "0.0%"])
            page.click("tr:last-child a")
            self.wait_until(lambda: page.texts("h1") == ["학생 #1?.py: wrong answer"])
            expected, printed = page.texts(".texts .lines")
            self.assertEqual(int(printed), int(expected) + 1)
            self.assertNotIn("right.c", page.value("document.body.textContent"))
