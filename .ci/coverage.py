"""Runs the tests on an instrumented build, writes the lcov report, and applies the gate."""

import os
import re
import shutil
import subprocess
import sys
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# The least share of lines and of branches, in percent.
GATES = {"core": (100, 98), "reference": (100, 98), "fuzz": (90, 0), "cli": (90, 0)}
CORPUS_TEST = r"^unit\.Corpus\.EveryFile"
# These build the project again, or repeat at length what shorter tests reach.
LEFT_OUT = (r"^e2e\.(Packages|Embedding|OssFuzz|Mutating|PlantedInCore|Kotlin|OwnT|Readme)|"
            r"^e2e\.(KoreanReadme|FirstPages|LastPages)$|"
            r"^e2e\.(BuiltInFolders|Reach|Native|Helpers|MissingBreak)$|^corpus\.|"
            r"For2048IsWhatRebuilding|TakesTheMissingBreak|NamesEveryKnownBug|OnFullSizeBoards|"
            r"TheSuitesAreValid|^fuzz\.2048_deep")
# The only code left out: branches that choose an instruction set which this CPU cannot lack.
CPU_TEST = "__builtin_cpu_supports"


@dataclass
class Tally:
    lines: list[bool] = field(default_factory=list)
    branches: list[bool] = field(default_factory=list)


def run(*words: object) -> str:
    return subprocess.run([str(word) for word in words], check=True, stdout=subprocess.PIPE,
                          text=True).stdout


def record(build: Path, name: str, *selection: str) -> str:
    """Runs some of the tests, and returns their tracefile. NAME.passed lists the end-to-end ones."""
    raw = build / "profiles" / name
    shutil.rmtree(raw, ignore_errors=True)
    raw.mkdir(parents=True)
    tests = subprocess.run(
        ["ctest", "--test-dir", str(build), "--output-on-failure", "--no-tests=error",
         "-j", str(os.cpu_count()), *selection], stdout=subprocess.PIPE, text=True,
        env={**os.environ, "LLVM_PROFILE_FILE": f"{raw}/%4m.profraw"})
    if tests.returncode != 0:
        sys.exit(tests.stdout)
    passed = re.findall(r": (e2e\.\w+) \.+ +Passed", tests.stdout)
    (build / f"{name}.passed").write_text("|".join(passed))
    run("llvm-profdata", "merge", "-sparse", *raw.iterdir(), "-o", raw / "all.profdata")
    first, *others = [*sorted(build.glob("bin/banrye*")), *build.glob("libexec/banrye/*")]
    return run("llvm-cov", "export", "-format=lcov", f"-instr-profile={raw}/all.profdata", first,
               *(f"-object={path}" for path in others), *(ROOT / folder for folder in GATES))


def without_cpu_tests(tracefile: str) -> str:
    kept = []
    source: list[str] = []
    for line in tracefile.splitlines(keepends=True):
        if line.startswith("SF:"):
            source = Path(line[3:].strip()).read_text().splitlines()
        branch = re.match(r"BRDA:(\d+),", line)
        if not (branch and CPU_TEST in source[int(branch[1]) - 1]):
            kept.append(line)
    return "".join(kept)


def tally(tracefile: str) -> dict[str, Tally]:
    folders: dict[str, Tally] = defaultdict(Tally)
    for line in tracefile.splitlines():
        kind, _, rest = line.partition(":")
        if kind == "SF":
            folder = folders[Path(rest).relative_to(ROOT).parts[0]]
        elif kind in ("DA", "BRDA"):
            hit = rest.split(",")[-1] not in ("0", "-")
            (folder.lines if kind == "DA" else folder.branches).append(hit)
    return folders


def percent(hits: list[bool]) -> float:
    return 100 * sum(hits) / len(hits)


def main(build: Path, report: Path) -> int:
    corpus = without_cpu_tests(record(build, "corpus", "-R", CORPUS_TEST))
    tests = without_cpu_tests(record(build, "tests", "-E", LEFT_OUT))
    shutil.rmtree(report, ignore_errors=True)
    report.mkdir(parents=True)
    (report / "corpus.info").write_text(corpus)
    (report / "lcov.info").write_text(tests)
    # lcov 2 takes a template's branches on a line that one instance never reaches for corruption.
    lenient = [] if "version 1." in run("genhtml", "--version") else ["--ignore-errors", "inconsistent"]
    run("genhtml", *lenient, "--branch-coverage", "--no-function-coverage", "--legend",
        "--title", "banrye", "--prefix", ROOT, "--output-directory", report, report / "lcov.info")

    print(f"{'':10}{'all tests':>20}{'corpus alone':>20}\n{'folder':10}"
          + f"{'lines':>10}{'branches':>10}" * 2 + "  gate")
    failed = False
    by_tests, by_corpus = tally(tests), tally(corpus)
    for folder, (lines, branches) in GATES.items():
        shares = [percent(hits) for part in (by_tests[folder], by_corpus[folder])
                  for hits in (part.lines, part.branches)]
        passes = shares[0] >= lines and shares[1] >= branches
        failed = failed or not passes
        print(f"{folder:10}" + "".join(f"{share:9.1f}%" for share in shares)
              + ("  passed" if passes else f"  FAILED: needs {lines}% and {branches}%"))
    print(f"Left out: the branches on {CPU_TEST}, and kernels that this CPU lacks.\n"
          f"Report: {report / 'index.html'}")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), Path(sys.argv[2])))
