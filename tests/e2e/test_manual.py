"""Each example of the manual runs, each link leads somewhere, and the READMEs agree."""

import re
import shutil

from harness import BUILD, ROOT, Case
from manual import Reader, blocks_in, commands_in

PAGES = [*sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("README*.md"))]
ENGLISH, KOREAN = ((ROOT / name).read_text() for name in ("README.md", "README.ko.md"))
# .ci/run has the first as a stage of its own, and `./run systems` has AFL++. Docker is never run.
ELSEWHERE = ("./run coverage", "CXX=afl", "afl-fuzz", "docker ")


def follow(test, pages, kinds=("sh", "console", "shape")):
    """Each in a fresh copy of the examples, with banrye installed."""
    test.need("gdb", "genhtml", "patch")
    prefix = test.folder / "prefix"
    test.call("cmake", "--install", BUILD, "--prefix", prefix)
    for page in pages:
        with test.subTest(page.name):
            shutil.copytree(prefix / "share/doc/banrye/docs/examples", test.folder / page.name)
            reader = Reader(test, test.folder / page.name)
            reader.type(f"PATH={prefix}/bin:$PATH")
            for command, shown in commands_in(page.read_text(), *kinds):
                if not command.startswith(ELSEWHERE):
                    reader.type(command, shown)


class Readme(Case):
    def test_every_command_does_what_is_shown(self):
        reader = Reader(self, self.folder)
        for command, shown in commands_in(ENGLISH, "sh") + commands_in(ENGLISH, "console"):
            reader.type(command, shown)
            if command == "./run package":  # From here on, only the packages are used.
                self.assertTrue((self.folder / ".local/bin/banrye").is_file())
                shutil.rmtree(self.folder / ".local")
                reader.type('cp "$checkout"/build/banrye[-_]*.{deb,tar.gz} .')
        self.assertIn("An edit that fixes it", (self.folder / "examples/report.html").read_text())
        self.assertIn("brute.py,pass,", (self.folder / "examples/marks.csv").read_text())


class KoreanReadme(Case):
    def test_every_command_does_what_is_shown(self):
        follow(self, [ROOT / "README.ko.md"], ["console"])

    def test_it_has_the_commands_the_links_the_names_and_the_figures_of_the_english_one(self):
        def facts_in(text):
            prose = re.sub(r"(?s)```.*?```", "", text)
            return ([command.removesuffix(" --lang ko")
                     for command, _ in commands_in(text, "sh", "console")],
                    [(sorted(re.findall(r"\]\((?!#|README)([^)]*)\)|`([^`]*)`", part)),
                      sorted(re.findall(r"\d+", part))) for part in prose.split("\n\n")[1:]])
        self.assertEqual(facts_in(KOREAN.replace("주사위 굴리기 2", "")), facts_in(ENGLISH))


class FirstPages(Case):
    def test_every_command_runs(self):
        follow(self, [page for page in PAGES if page.parent.name == "docs" and page.name < "m"])


class LastPages(Case):
    def test_every_command_runs(self):
        follow(self, [page for page in PAGES if page.parent.name == "docs" and page.name >= "m"])


class Manual(Case):
    def test_the_code_shown_is_from_a_file_that_is_built_or_run(self):
        folders = ("docs/examples", "properties", "tests/e2e", "fuzz/puzzles/dice/mutants")
        code = " ".join(" ".join(file.read_text().split()) for folder in folders
                        for file in (ROOT / folder).rglob("*.*") if file.suffix != ".pyc")
        for page in PAGES:
            for _, block in blocks_in(page.read_text(), "cpp", "cmake", "python", "toml"):
                self.assertTrue(" ".join(block.split()) in code, f"{page.name}: {block}")

    def test_the_readme_leads_to_every_page(self):
        self.assertEqual([page.name for page in ROOT.glob("docs/*.md")
                          if f"(docs/{page.name}" not in ENGLISH], [])

    def test_every_link_leads_to_a_file_and_a_heading(self):
        for page in PAGES:
            prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text())
            for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
                target = page.parent / name if name else page
                self.assertTrue(target.exists(), f"{page.name}: {name}")
                if anchor:
                    headings = re.findall(r"(?m)^#+ (.*)", target.read_text().lower())
                    self.assertIn(anchor, [re.sub(r"[^\w -]", "", one).replace(" ", "-")
                                           for one in headings], f"{page.name}: {name}")
