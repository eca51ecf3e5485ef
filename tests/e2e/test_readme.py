"""Each command in the READMEs is run, and each link in the manual is followed."""

import os
import re
import shutil

from harness import ROOT, Case

# So that a command neither runs this test again, nor depends on the clock, nor changes the machine.
CHANGED = {
    "./run test": "./run test --show-only",
    "./run fuzz": "./run fuzz --runs 20 --empty --seed 1 --timeout 100 --out ~/out",
    "sudo apt install": "apt-get --simulate install",
    "banrye check": "banrye check --seed 1 --time 3600 --cases 700",
    "banrye fix": "banrye fix --seed 1 --time 3600 --cases 700",
    "banrye fuzz": "banrye fuzz --seed 1 --runs 5000",
}


def blocks_in(text, *kinds):
    return re.findall(rf"^```(?:{'|'.join(kinds)})\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def commands_in(text):
    """Each with the output shown for it, or None."""
    found = [(line.split("  #")[0].strip(), None) for block in blocks_in(text, "sh")
             for line in block.splitlines()]
    for block in blocks_in(text, "console"):
        found += re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE)
    return found


def pattern_of(shown):
    return "".join(r"(?:.*\n)*?" if line == "..." else re.escape(line + "\n")
                   for line in shown.splitlines()) + r"\Z"


class Readme(Case):
    def type(self, command):
        """As into one shell, which keeps its folder and its PATH from one command to the next."""
        for typed, run in CHANGED.items():
            command = command.replace(typed, run)
        if command.startswith("./run"):
            command = f'(cd "$checkout" && {command})'
        script = f'. ~/state; {command}; code=$?; echo "cd $PWD; PATH=$PATH" > ~/state; exit $code'
        cache = os.environ.get("XDG_CACHE_HOME", os.path.expanduser("~/.cache"))
        finds_a_bug = command.startswith(("banrye check", "banrye fix", "banrye fuzz"))
        return self.call("bash", "-c", script, code=int(finds_a_bug), env={
            "HOME": str(self.folder), "XDG_CACHE_HOME": cache, "checkout": str(ROOT)}).stdout

    def test_every_command_does_what_is_shown(self):
        self.write("state", "")
        for command, shown in commands_in((ROOT / "README.md").read_text()):
            printed = self.type(command)
            if shown is not None:
                self.assertTrue(re.match(pattern_of(shown), printed), f"{command}\n{printed}")
            if command == "./run package":  # From here on, only the packages are used.
                self.assertTrue((self.folder / ".local/bin/banrye").is_file())
                shutil.rmtree(self.folder / ".local")
                self.type('cp "$checkout"/build/banrye[-_]*.{deb,tar.gz} .')
        self.assertIn("An edit that fixes it", (self.folder / "examples/report.html").read_text())


class Manual(Case):
    def test_the_korean_readme_has_the_same_commands(self):
        english, korean = ({command.removesuffix(" --lang ko") for command, _ in
                            commands_in((ROOT / name).read_text())}
                           for name in ("README.md", "README.ko.md"))
        self.assertEqual(english ^ korean, {"./run install ~/.local", "./run package"})

    def test_the_code_shown_is_the_example_that_is_built(self):
        shown, = blocks_in((ROOT / "README.md").read_text(), "cpp")
        self.assertIn(shown, (ROOT / "docs/examples/my_move/my_move.cpp").read_text())

    def test_every_link_leads_to_a_file_and_a_heading(self):
        for page in [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")]:
            prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text())
            for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
                target = page.parent / name if name else page
                self.assertTrue(target.exists(), f"{page.name}: {name}")
                if anchor:
                    headings = re.findall(r"(?m)^#+ (.*)", target.read_text().lower())
                    self.assertIn(anchor, [re.sub(r"[^\w -]", "", one).replace(" ", "-")
                                           for one in headings], f"{page.name}: {name}")
