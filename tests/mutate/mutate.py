"""Changes core's source one edit at a time, and lists the edits that survive `./run fuzz`.

Stop it when you like: it goes on from its results in build/mutate.
"""

import argparse
import hashlib
import json
import os
import queue
import shutil
import signal
import subprocess
import sys
import threading
from collections import Counter
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from edits import Edit, edits_of
from scratch import HELPERS, Build, Scratch

ROOT = Path(__file__).resolve().parents[2]
HARMLESS = Path(__file__).with_name("harmless.txt")
KILLED, SURVIVED, SAME_CODE, BROKEN = "killed", "survived", "same machine code", "does not compile"


@dataclass
class Result:
    id: str
    verdict: str
    by: str = ""  # The target, and the kind of its finding.
    source: str = ""  # A hash of the edited file. Any result is void when that changes.
    fuzzers: str = ""  # A hash of the targets and seeds. A survivor is tried again when they change.


def digest(*paths: Path) -> str:
    return hashlib.sha1(b"".join(path.read_bytes() for path in paths)).hexdigest()[:12]


def harmless_edits() -> dict[str, str]:
    lines = [line for line in HARMLESS.read_text().splitlines() if line and not line.startswith("#")]
    return {name: line.split(": ", 1)[1] for line in lines for name in line.split(": ")[0].split()}


def edits_under(paths: list[str]) -> list[Edit]:
    files = sorted(file for path in paths for file in [ROOT / path, *(ROOT / path).rglob("*")]
                   if file.suffix in (".cpp", ".hpp") and file.is_file())
    return [edit for file in files
            for edit in edits_of(str(file.resolve().relative_to(ROOT)), file.read_text())]


def fuzz(prefix: Path, out: Path, *flags: object) -> Any:
    shutil.rmtree(out, ignore_errors=True)
    done = subprocess.run([prefix / "bin/banrye", "fuzz", "--json", "--no-shrink", "--out", out,
                           *map(str, flags)], capture_output=True, text=True)
    report = json.loads(done.stdout or "{}")
    if done.returncode not in (0, 1) or report.get("interrupted"):
        raise RuntimeError(report.get("error", "interrupted"))
    return report


class Trial:
    """Gives each target as many inputs as a default run gave it, so that load hardly counts."""

    def __init__(self, build: Build, work: Path, seed: int, seconds: float) -> None:
        self.build, self.seed = build, seed
        parts = [*(build.folder / HELPERS).glob("*_*"), *(ROOT / "corpus").rglob("*.in")]
        self.fuzzers = f"{digest(*sorted(parts))}-{seed}-{seconds}"
        saved = work / f"default-run-{self.fuzzers}.json"
        if not saved.exists():
            print("mutate: timing a default run", file=sys.stderr)
            report = fuzz(build.folder, work / "out", "--seed", seed, "--time", seconds)
            if report["findings"]:
                raise RuntimeError("./run fuzz fails with no edit at all")
            saved.write_text(json.dumps(report["targets"]))
        self.default_run = {row["target"]: row for row in json.loads(saved.read_text())}

    def killer(self, scratch: Scratch, edit: Edit, share: float) -> str:
        names = [name for name in self.default_run if f"/{name.split('_')[0]}/" in edit.path]
        for name in names or self.default_run:
            if not scratch.link(name):
                return BROKEN
            row = self.default_run[name]
            # The limit on time is for an edit that makes every input slow.
            report = fuzz(scratch.folder, scratch.folder / "out", name, "--jobs", 1, "--seed", self.seed,
                          "--runs", max(1, int(row["runs"] * share)), "--time", 4 * row["seconds"])
            if report["findings"]:
                return f"{name}: {report['findings'][0]['kind']}"
        return ""

    def judge(self, edit: Edit, folder: Path) -> tuple[str, str]:
        """The cheap steps come first, since most edits die within a few inputs."""
        source = ROOT / edit.path
        scratch = Scratch(self.build, folder, source, edit.apply(source.read_text()))
        by = ""
        # After an edit to a header, twins that were not rebuilt might not fit the rest.
        if scratch.rebuilds_kernels() and source.suffix == ".cpp":
            by = (self.killer(scratch, edit, 0.05) if scratch.compile(scratch.shipped(), roughly=True)
                  else BROKEN)
        if not by:
            if not scratch.compile(scratch.shipped()):
                return BROKEN, ""
            if scratch.is_unchanged(scratch.shipped()):
                return SAME_CODE, ""
            by = (self.killer(scratch, edit, 0.05) or self.killer(scratch, edit, 1)
                  if scratch.compile(scratch.twins()) else BROKEN)
        return (BROKEN, "") if by == BROKEN else (KILLED if by else SURVIVED, by)


def run_all(trial: Trial, edits: list[Edit], jobs: int, log: Path, results: dict[str, Result]) -> None:
    waiting: queue.SimpleQueue[Edit] = queue.SimpleQueue()
    for edit in edits:
        waiting.put(edit)
    lock, stop = threading.Lock(), threading.Event()

    def work(folder: Path) -> None:
        while not stop.is_set():
            try:
                edit = waiting.get_nowait()
                verdict, by = trial.judge(edit, folder)
            except queue.Empty:
                break
            except (RuntimeError, OSError) as error:
                if not stop.wait(0.2):  # Ctrl-C ends the compilers too.
                    print(f"mutate: {edit.id} was not judged: {error}", file=sys.stderr)
                continue
            with lock, log.open("a") as file:
                results[edit.id] = Result(edit.id, verdict, by, digest(ROOT / edit.path), trial.fuzzers)
                print(json.dumps(asdict(results[edit.id])), file=file)
                print(f"{waiting.qsize():5} left  {edit.id}  {verdict}  {by}", file=sys.stderr)
        shutil.rmtree(folder, ignore_errors=True)

    threads = [threading.Thread(target=work, args=[log.with_name(f"job-{os.getpid()}-{job}")])
               for job in range(jobs)]
    for thread in threads:
        thread.start()
    try:
        for thread in threads:
            thread.join()
    except KeyboardInterrupt:
        stop.set()


def report(edits: list[Edit], results: dict[str, Result]) -> int:
    harmless = harmless_edits()
    counts: Counter[str] = Counter()
    for edit in sorted(edits, key=lambda one: (one.path, one.line)):
        verdict = results[edit.id].verdict if edit.id in results else "not judged"
        if verdict in (SURVIVED, "not judged") and edit.id in harmless:
            verdict = "listed as harmless"
        counts[verdict] += 1
        if verdict == SURVIVED:
            print(edit)
    for verdict, count in counts.most_common():
        print(f"{count:5}  {verdict}")
    if harmful := counts[KILLED] + counts[SURVIVED]:
        print(f"Killed {counts[KILLED]} of the {harmful} that may change behaviour "
              f"({100 * counts[KILLED] / harmful:.1f}%).")
    return 1 if counts[SURVIVED] else 2 if counts["not judged"] else 0


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./run mutate", description=__doc__)
    parser.add_argument("paths", nargs="*", metavar="PATH", default=["core/src/2048", "core/src/dice"],
                        help="files or folders under core (default: the two solvers)")
    parser.add_argument("--sample", type=int, metavar="N", help="take N of the edits, at random")
    parser.add_argument("--skip", type=int, metavar="N", default=0,
                        help="leave out the N that a sample would take first")
    parser.add_argument("--seed", type=int, metavar="N", default=1, help="of the sample and the fuzzers")
    parser.add_argument("--time", type=float, metavar="S", default=30, help="of the run to survive")
    parser.add_argument("--kind", action="append", help="take only such edits, as 'cut loop'")
    parser.add_argument("--only", action="append", metavar="ID", help="take this edit")
    parser.add_argument("--jobs", type=int, metavar="J", default=len(os.sched_getaffinity(0)))
    parser.add_argument("--out", type=Path, metavar="DIR", default=ROOT / "build/mutate",
                        help="where results and scratch builds go")
    parser.add_argument("--list", action="store_true", help="print the edits, and run nothing")
    parser.add_argument("--again", action="store_true", help="ignore earlier results and harmless.txt")
    return parser.parse_args(sys.argv[2:])


def main() -> int:
    options = parse_arguments()
    edits = [edit for edit in edits_under(options.paths)
             if edit.id in (options.only or [edit.id]) and edit.kind in (options.kind or [edit.kind])]
    edits.sort(key=lambda edit: hashlib.sha1(f"{options.seed} {edit.id}".encode()).digest())
    edits = edits[options.skip:][:options.sample]
    if not edits:
        print(f"mutate: no such edit in {', '.join(options.paths)}", file=sys.stderr)
        return 2
    if options.list:
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # For `| head`.
        print(*edits, sep="\n")
        return 0

    build = Build(Path(sys.argv[1]).resolve())
    for path in sorted({edit.path for edit in edits}):
        if not path.startswith("core/") or ROOT / path not in build.objects_using:
            raise RuntimeError(f"{path} is not a part of core that a target is built from")
    work = options.out.resolve()
    work.mkdir(parents=True, exist_ok=True)
    trial = Trial(build, work, options.seed, options.time)
    log = work / "results.jsonl"
    earlier = log.read_text().splitlines() if log.exists() and not options.again else []
    latest = {row["id"]: Result(**row) for row in (json.loads(line) for line in earlier
                                                   if line.endswith("}"))}
    results = {edit.id: result for edit in edits
               if (result := latest.get(edit.id)) and result.source == digest(ROOT / edit.path)
               and (result.verdict != SURVIVED or result.fuzzers == trial.fuzzers)}
    settled = {*results, *([] if options.again else harmless_edits())}
    run_all(trial, [edit for edit in edits if edit.id not in settled], options.jobs, log, results)
    return report(edits, results)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except RuntimeError as error:
        print(f"mutate: {error}", file=sys.stderr)
        sys.exit(2)
