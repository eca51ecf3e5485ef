"""Follows a page of the manual as a reader would, in one shell."""

import os
import re

from harness import ROOT

# So that a command neither runs these tests again, nor depends on the clock, nor changes the machine.
SHORTENED = {
    r" --(time \d+|watch)": "",
    r"^\./run test": "./run test --show-only",
    r"^\./run fuzz": "./run fuzz --runs 20 --empty --seed 1 --timeout 100 --out ~/out",
    r"^(\./run mutate(?!.*--list).*)": r"\1 --list",
    r"^sudo apt install": "apt-get --simulate install",
    r"banrye (check|fix) (?!.*--case )": r"banrye \1 --seed 1 --time 3600 --cases 60 ",
    r"banrye exhaust ": "banrye exhaust --time 3600 ",
    r"banrye fuzz$": "banrye fuzz --empty --runs 20 --seed 1 --timeout 100",
    r"banrye fuzz (?!.*--runs)": "banrye fuzz --runs 2000 --seed 1 --timeout 100 ",
    r"(banrye debug .*)": r"\1 -- --batch",
    r"-max_total_time=\d+": "-runs=100 -seed=1",
    r"^afl-fuzz": "afl-fuzz -E 1000 -s 1",
}
IN_THE_CHECKOUT = ("./run", "build/default/", "CXX=afl", "afl-fuzz")
# These meet one of the examples' bugs, and must exit with 1. All others must exit with 0.
FINDS_A_BUG = (r"banrye (check|fix|exhaust|grade|coverage) .*(main.cpp|fast.cpp|solution|--csv)"
               r"|banrye (fuzz|repro|shrink) .*(--mutant|--time 10|Move.Left)")


def blocks_in(text, *kinds):
    """Each as its kind and its text."""
    return re.findall(rf"^```({'|'.join(kinds)})\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def commands_in(text, *kinds):
    """Each with the output shown for it, or None."""
    found = []
    for kind, block in blocks_in(text, *kinds):
        if kind == "console":
            found += re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE)
        elif kind == "shape":
            found.append((f"banrye gen --input '{block}'", None))
        else:
            found += [(line.split("  #")[0].strip(), None)
                      for line in block.replace("\\\n", "").splitlines()]
    return found


def pattern_of(shown):
    return "".join(r"(?:.*\n)*?" if line == "..." else re.escape(line + "\n")
                   for line in shown.splitlines()) + r"\Z"


class Reader:
    """Its shell keeps its folder and its PATH from one command to the next.

    `entering` is put before the shell's own command, to run it elsewhere or as somebody else.
    """

    def __init__(self, test, home, entering=()):
        self.test, self.home, self.entering = test, home, entering

    def type(self, command, shown=None):
        finds_a_bug = re.search(FINDS_A_BUG, command) is not None
        for pattern, shorter in SHORTENED.items():
            command = re.sub(pattern, shorter, command)
        if command.startswith(IN_THE_CHECKOUT):
            command = f'(cd "$checkout" && {command})'
        script = (f"cd; [ ! -e state ] || . ./state; {command}; code=$?; "
                  'printf "cd %q; PATH=%q" "$PWD" "$PATH" > ~/state; exit $code')
        cache = os.environ.get("XDG_CACHE_HOME", os.path.expanduser("~/.cache"))
        done = self.test.call(*self.entering, "bash", "-c", script, code=None, env={
            "HOME": str(self.home), "XDG_CACHE_HOME": cache, "checkout": str(ROOT)})
        told = f"{command}\n{done.stdout}{done.stderr}"
        self.test.assertEqual(done.returncode, int(finds_a_bug), told)
        self.test.assertTrue(shown is None or re.match(pattern_of(shown), done.stdout), told)
        return done.stdout
