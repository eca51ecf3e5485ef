"""How fast the solvers are."""

import json
import random
import statistics
from collections import defaultdict
from pathlib import Path

from measure import Bench, table, timed


def microseconds(bench: Bench, pattern: str) -> dict[str, dict[str, float]]:
    """Google Benchmark's CPU time for one input, by the last two parts of each name."""
    report = json.loads(timed(
        bench.helper, f"--benchmark_filter=^{pattern}/", "--benchmark_format=json",
        "--benchmark_min_time=0.1", "--benchmark_repetitions=3",
        "--benchmark_enable_random_interleaving=true").output)
    times: dict[str, dict[str, float]] = defaultdict(dict)
    for row in sorted(report["benchmarks"], key=lambda row: int(row["family_index"])):
        if row.get("aggregate_name") == "median":
            _, subject, side = row["run_name"].split("/")
            times[subject][side] = row["cpu_time"] / 1000 / row["inputs"]
    return times


def solvers(bench: Bench) -> None:
    """The solvers against the documented methods, within one process."""
    for title, pattern in (("2048, five moves", "five"), ("Dice, K = 1000, uniform", "dice")):
        times = microseconds(bench, pattern)
        ratios = {name: row["baseline"] / row["core"] for name, row in times.items()}
        table(title, [("input", "baseline us", "core us", "times faster")]
              + [(name, times[name]["baseline"], times[name]["core"], ratio)
                 for name, ratio in ratios.items()]
              + [("geometric mean", "", "", statistics.geometric_mean(ratios.values()))]
              * (len(ratios) > 1))
    table("One move on a 20x20 board", [("instruction set", "slide ns", "copy ns", "slide / copy")]
          + [(name, row["slide"] * 1000, row["copy"] * 1000, row["slide"] / row["copy"])
             for name, row in microseconds(bench, "kernel").items()])


def write_map(bench: Bench, side: int, kind: str) -> Path:
    generator = random.Random(1)
    path = bench.work / "map.in"
    with path.open("w") as file:
        print(side, side, 10**18, file=file)
        for row in range(side):
            patterns = {"one region": "99", "checkerboard": "34" if row % 2 else "43"}
            values = patterns.get(kind, "") * (side // 2) or generator.choices("123456789", k=side)
            print(" ".join(values), file=file)
    return path


def peak_bytes(bench: Bench, *words: str) -> int:
    report = bench.work / "peak"
    timed("/usr/bin/time", "-f", "%M", "-o", report, bench.banrye, *words)
    return int(report.read_text()) * 1024


def processes(bench: Bench) -> None:
    """Whole processes: many boards, and large maps."""
    files = bench.cases("2048", 2000)
    fast = timed(bench.banrye, "solve", "2048", *files, repeats=5)
    alone = timed(bench.banrye, "solve", "2048", *files, "--jobs", 1, repeats=5)
    plain = timed(bench.helper, "baseline", *files)
    if fast.output != plain.output:
        raise SystemExit("the baseline's answers differ")
    table("2,000 files of N = 20", [("cores", "baseline ms", "banrye solve ms", "times faster")] + [
        (cores, plain.seconds * 1e3, ours.seconds * 1e3, plain.seconds / ours.seconds)
        for cores, ours in (("one", alone), ("all", fast))])
    rows: list[tuple[object, ...]] = [("map", "solve ms", "wc -w ms", "solve / wc", "bytes a cell")]
    for side, kind in [(256, "uniform"), (1024, "uniform"), (4096, "uniform"),
                       (4096, "one region"), (4096, "checkerboard")]:
        path = write_map(bench, side, kind)
        ours = timed(bench.banrye, "solve", "dice", path, repeats=3).seconds
        count = timed("env", "LC_ALL=C", "wc", "-w", path, repeats=3).seconds
        rows.append((f"{side}x{side} {kind}", ours * 1e3, count * 1e3, ours / count,
                     peak_bytes(bench, "solve", "dice", str(path)) / side**2))
    table("Dice, K = 10^18, whole process", rows)


def growth(bench: Bench) -> None:
    """Time and memory up to the 2048 limits, and the worst board that a climb finds."""
    rows: list[tuple[object, ...]] = [("N", "5 moves us", "8 moves us", "10 moves us", "peak MB")]
    generator = random.Random(1)
    for size, times in microseconds(bench, "growth").items():
        paths = [bench.work / f"board{index}.in" for index in range(20)]
        for path in paths:
            tiles = [(1 << generator.randrange(11)) & ~1 for _ in range(int(size)**2)]
            path.write_text(" ".join(map(str, [size, *tiles])))
        rows.append((size, *times.values(),
                     peak_bytes(bench, "solve", "12094", *map(str, paths)) / 2**20))
    table("2048, uniform boards; the peak is for ten moves", rows)
    nodes, seconds, most, slowest = map(float, timed(bench.helper, "worst").output.split())
    table("Ten moves at N = 20", [("", "uniform median", "worst found", "ratio"),
                                  ("nodes", int(nodes), int(most), most / nodes),
                                  ("ms", seconds * 1e3, slowest * 1e3, slowest / seconds)])


def peer(bench: Bench) -> None:
    """An outside solver, given with --peer, on the same inputs."""
    if not bench.peer:
        return
    ours = theirs = 0.0
    ratios = []
    differences = 0
    for path in bench.cases(bench.peer_puzzle, 30):
        own = timed(bench.banrye, "solve", bench.peer_puzzle, stdin=path, repeats=3)
        other = timed(*bench.peer, stdin=path, repeats=3)
        ours += own.seconds
        theirs += other.seconds
        ratios.append(other.seconds / own.seconds)
        differences += own.output.split() != other.output.split()
    table(f"{bench.peer_puzzle}, 30 uniform cases of size 20, a process for each",
          [("peer ms", "banrye ms", "times faster", "median ratio", "answers that differ"),
           (theirs * 1e3, ours * 1e3, theirs / ours, statistics.median(ratios), differences)])
    if differences:
        raise SystemExit(1)
