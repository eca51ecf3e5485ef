"""A user's tests: rare values, the rate of runs and shrinking, beside libFuzzer alone."""

import os
import re
import resource
import shutil
import statistics
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from measure import ROOT, Bench, Word, table, timed

SECONDS = 5
SEEDS = range(1, 4)

# What each challenge must shrink to, as its report shows the arguments.
SMALLEST = {
    "BinaryHeap": "nodes = [0, 0, 0, nothing, nothing, 1]",
    "Bound5": "a = [] b = [] c = [] d = [-1] e = [-32768]",
    "Calculator": "tokens = [#2 {}, #0 0, #1 {}, #0 0, #0 0]",
    "Coupling": "A = [1, 0]",
    "Deletion": "A = [0, 0] at = 0",
    "DifferenceZero": "a = 10 b = 10",
    "DifferenceSmall": "a = 10 b = 6",
    "DifferenceOne": "a = 10 b = 9",
    "Distinct": "A = [0, 1, -1]",
    "LargeUnionList": "lists = [[0, 1, -1, 2, -2]]",
    "LengthList": "A = [900]",
    "NestedLists": f"lists = [{[0] * 11}]",
    "Reverse": "A = [0, 1]",
}


def built(bench: Bench, name: str) -> Path:
    folder = bench.work / "targets"
    if not folder.exists():
        timed("cmake", "--install", bench.build, "--prefix", bench.work / "prefix")
        timed("cmake", "-S", ROOT / "tests/bench/targets", "-B", folder, "-GNinja",
              "-DCMAKE_CXX_COMPILER=clang++", f"-DCMAKE_PREFIX_PATH={bench.work}/prefix")
    subprocess.run(["ninja", "--quiet", "-C", str(folder), name], check=True)
    return folder / name


def fuzz(bench: Bench, program: Path, test: str, *flags: Word) -> tuple[str, bool, float]:
    """What it printed, whether it found the bug, and its CPU seconds, of which it has SECONDS."""
    words = [program, f"--banrye_test={test}", "-print_final_stats=1", *flags]
    limit = f'ulimit -St {SECONDS}; exec "$@"'
    with subprocess.Popen(["sh", "-c", limit, "sh", *map(str, words)], cwd=bench.work, text=True,
                          env={**os.environ, "TEST": test, "ASAN_OPTIONS": "symbolize=0"},
                          errors="replace", stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as child:
        assert child.stdout is not None
        output = child.stdout.read()
        used: resource.struct_rusage = os.wait4(child.pid, 0)[2]
    return output, "deadly signal" in output, used.ru_utime + used.ru_stime


def rare(bench: Bench) -> None:
    """Bugs that need a rare value: our tests, beside libFuzzer with and without its value profile."""
    ours, bare = built(bench, "rare"), built(bench, "bare")
    source = (ROOT / "tests/bench/targets/rare_values.cpp").read_text()
    sides: list[tuple[Path, str]] = [(ours, "-max_len=3000000"), (bare, "-use_value_profile=1"),
                                     (bare, "-use_value_profile=0")]

    def row_of(test: str) -> list[str]:
        row = [test]
        for program, flag in sides:
            runs = [fuzz(bench, program, test, flag, f"-seed={seed}") for seed in SEEDS]
            seconds = [used for _, found, used in runs if found]
            row.append(f"{len(seconds)} in {statistics.median(seconds):.2f}" if seconds else "0")
        return row

    for suite in ("Tuned", "Held"):
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            names = re.findall(rf"^RARE\({suite}, (\w+)", source, re.MULTILINE)
            rows = list(pool.map(row_of, [f"{suite}.{name}" for name in names]))
        found = [f"{sum(row[side] != '0' for row in rows)} of {len(rows)}" for side in (1, 2, 3)]
        table(f"On how many of {len(SEEDS)} seeds within {SECONDS} CPU seconds, and the median of those",
              [("bug", "banrye", "value profile", "libFuzzer"), *rows, ("on any seed", *found)])


def rate(bench: Bench) -> None:
    """Runs a second of a trivial test and a trivial target, beside libFuzzer alone."""
    ours, bare, target = built(bench, "rare"), built(bench, "bare"), built(bench, "trivial")

    def runs_a_second(program: Path, test: str, *flags: Word) -> float:
        rates = []
        for seed in SEEDS:
            output, _, used = fuzz(bench, program, test, "-max_total_time=2", f"-seed={seed}", *flags)
            rates.append(int(re.findall(r"executed_units: (\d+)", output)[0]) / used)
        return statistics.median(rates)

    rows: list[tuple[object, ...]] = [("", "banrye", "libFuzzer", "share", "value profile", "share")]
    for name, program, test in (("BANRYE_TARGET, a number", target, "Trivial.Number"),
                                ("BANRYE_SAME, a number", ours, "Trivial.Number"),
                                ("BANRYE_SAME, a vector", ours, "Trivial.List")):
        own = runs_a_second(program, test, "-max_len=3000000")
        plain, profiled = (runs_a_second(bare, test, f"-use_value_profile={on}") for on in (0, 1))
        rows.append((name, round(own), round(plain), own / plain, round(profiled), own / profiled))
    table("Runs a CPU second, each with ASan and UBSan", rows)


def shrinking(bench: Bench) -> None:
    """The shrinking challenges, each on ten seeds, as CTest runs them."""
    program = built(bench, "challenges")
    rows: list[tuple[object, ...]] = [("challenge", "smallest, of 10", "other results")]
    for name, smallest in SMALLEST.items():
        results = []
        for seed in range(1, 11):
            shutil.rmtree(bench.work / ".banrye", ignore_errors=True)
            output = timed("env", "-C", bench.work, f"BANRYE_SEED={seed}", "BANRYE_CASES=20000", program,
                           f"--gtest_filter=Challenge.{name}").output
            shown = re.search(r"(?s)Arguments:(.*?)\nthe rule:", output)
            results.append(" ".join(shown[1].split()) if shown else "not found")
        rows.append((name, results.count(smallest), "; ".join(sorted(set(results) - {smallest}))))
    table("Shrinking", rows)
