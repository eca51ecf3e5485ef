"""How fast the harness is, and how well it sees."""

import json
import os
import shutil
import statistics
from collections import defaultdict
from pathlib import Path
from typing import Any, Callable

from measure import PROGRAMS, ROOT, Bench, Word, table, timed

SEEDS = range(1, 6)


def fuzzers(bench: Bench) -> None:
    """What a default run gives each fuzz target; with --against BANRYE, beside another build's."""
    builds = [bench.banrye, *([bench.against] if bench.against else [])]
    rows_of: dict[tuple[Path, str], list[Any]] = defaultdict(list)
    for seed in SEEDS:
        for banrye in builds:
            shutil.rmtree(bench.work / "f", ignore_errors=True)
            output = timed(banrye, "fuzz", "--json", "--seed", seed, "--out", bench.work / "f").output
            for row in json.loads(output)["targets"]:
                rows_of[banrye, row["target"]].append(row)

    def rate(runs: list[Any]) -> float:
        return float(sum(run["runs"] for run in runs) / sum(run["seconds"] for run in runs))

    rows: list[tuple[object, ...]] = [("target", "runs", "large cases", "a second", "times the other")]
    for (banrye, name), ours in rows_of.items():
        theirs = rows_of.get((builds[-1], name)) if bench.against else None
        if banrye == bench.banrye:
            rows.append((name, *(min(run[key] for run in ours) for key in ("runs", "large_cases")),
                         round(rate(ours)), rate(ours) / rate(theirs) if theirs else ""))
    table("Five default runs of fuzz: the fewest runs and large cases, and the rate over all", rows)


def start(bench: Bench) -> None:
    """The CPU time of a first ./run in a fresh clone of HEAD; with --since COMMIT, beside that one's."""
    def first_run(commit: str, *words: Word) -> float:
        clone = bench.work / "clone"
        shutil.rmtree(clone, ignore_errors=True)
        timed("git", "clone", "--quiet", "--no-checkout", ROOT, clone)
        timed("git", "-C", clone, "checkout", "--quiet", commit)
        before = children_seconds()
        timed("env", f"XDG_CACHE_HOME={clone}/cache", clone / "run", *words, "--out", clone / "out")
        if not (clone / "build/default/bin/banrye").exists():
            raise SystemExit(f"{commit} was not built")
        return children_seconds() - before

    def children_seconds() -> float:
        return os.times().children_user + os.times().children_system

    rows: list[tuple[object, ...]] = [("verb", "CPU s", "the other's", "share")]
    for words in (("check", "2048", str(PROGRAMS / "tiles.cpp")), ("fuzz",)):
        ours = first_run("HEAD", *words)
        theirs = first_run(bench.since, *words) if bench.since else 0
        rows.append((words[0], ours, *((theirs, ours / theirs) if theirs else ("", ""))))
    table("A first run, with its build", rows)


def cores(bench: Bench) -> None:
    """exhaust and check on two cores against one."""
    rows: list[tuple[object, ...]] = [("verb", "one core s", "two cores s", "times faster")]
    check = ("check", "2048", str(PROGRAMS / "tiles.cpp"), "--seed", "1", "--out", str(bench.work))
    timed(bench.banrye, *check, "--cases", 1)
    for words in (("exhaust", "--shard", "1/8"), (*check, "--cases", "8000")):
        one, two = (timed(bench.banrye, *words, "--jobs", jobs, repeats=2).seconds
                    for jobs in (1, 2))
        rows.append((words[0], one, two, one / two))
    table("Two cores", rows)


def judge(bench: Bench) -> None:
    """From a built program to its explained counterexample, and warm runners against fresh."""
    rows: list[tuple[object, ...]] = [("bug", "median s", "cause named")]
    for name, flag in (("tiles", "MISSING_BREAK"), ("tiles", "NEVER_REPEATS"),
                       ("dice", "SWAPPED_ROLLS"), ("dice", "SQUARE_BOUNDS")):
        source = bench.work / f"{flag.lower()}.cpp"
        source.write_text(f"#define {flag}\n" + (PROGRAMS / f"{name}.cpp").read_text())
        words = ("check", "dice" if name == "dice" else "2048", source, "--out", bench.work)
        causes = [cause["id"] for cause in bench.json(*words)["causes"]]
        seconds = []
        for seed in SEEDS:
            shutil.rmtree(bench.work / "findings")
            seconds.append(timed(bench.banrye, *words, "--seed", seed).seconds)
        rows.append((source.name, statistics.median(seconds), ", ".join(causes)))
    table("check, with the build cached and no earlier findings", rows)
    rows = [("program", "warm", "fresh", "times faster")]
    for name in ("dice.cpp", "dice.py", "dice.js", "Dice.java"):
        rates = timed(bench.helper, "runners", PROGRAMS / name, bench.work / "cache").output
        warm, fresh = map(float, rates.split())
        rows.append((name, round(warm), round(fresh), warm / fresh))
    table("Small cases a second on one core", rows)


def median_within(limit: float, measure: Callable[[int], float]) -> float:
    """The median over the seeds. Once three have missed, it is known to be past the limit."""
    seconds: list[float] = []
    for seed in SEEDS:
        seconds.append(measure(seed))
        if sum(each >= limit for each in seconds) == 3:
            return float("inf")
    return statistics.median(seconds)


def sight(bench: Bench) -> None:
    """The median time to catch each mutant from an empty corpus, beside uniform inputs."""
    def catch(target: str, mutant: str) -> tuple[str, str, float, float]:
        def fuzzed(seed: int) -> float:
            row = bench.json("fuzz", target, "--mutant", mutant, "--empty", "--no-shrink",
                             "--jobs", 1, "--time", 10, "--seed", seed,
                             "--out", bench.work / "sight")["targets"][0]
            return float(row["seconds"] if row["findings"] else "inf")

        def uniform(seed: int) -> float:
            return float(timed(bench.helper, "uniform", target, mutant, seed, 2).output)

        return mutant, target, median_within(10, fuzzed), median_within(2, uniform)

    rows = [catch(f"{mutant['puzzle']}_solve", mutant["id"])
            for mutant in bench.json("mutants")["mutants"]]
    totals = [f"{sum(row[2] < 10 for row in rows)} of {len(rows)}",
              f"{sum(row[3] < 10 for row in rows)} of {len(rows)}"]
    table("Median seconds to catch, over 5 seeds. The fuzzer has sanitizers and 10 s; uniform\n"
          "inputs go through the same check without them, and have 2 s. inf is a miss.",
          [("mutant", "target", "fuzzer", "uniform"), catch("2048_move", "missing-break"), *rows,
           ("caught", "", *totals)])


def held_out(bench: Bench) -> None:
    """What a suite catches of the mutants that it was built without: a third, or all of them."""
    rows: list[tuple[object, ...]] = [("puzzle", "built without", "mutants", "caught", "by case 50")]
    for puzzle in ("2048", "dice"):
        lines = timed(bench.helper, "held-out", puzzle).output.splitlines()
        for column, without in ((1, "each third"), (2, "any mutant")):
            places = [int(line.split()[column]) for line in lines]
            rows.append((puzzle, without, len(places), sum(place > 0 for place in places),
                         sum(0 < place <= 50 for place in places)))
    table("The suites' behaviours mirror the bugs, so neither row says anything of new bugs", rows)
