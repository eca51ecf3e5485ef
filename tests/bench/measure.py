"""What the parts of the benchmark share: running programs, and printing tables."""

import json
import os
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Optional, Sequence, Union

Word = Union[str, Path, int, float]
ROOT = Path(__file__).resolve().parents[2]
PROGRAMS = ROOT / "tests/programs"


@dataclass
class Finished:
    output: str
    seconds: float


def timed(*words: Word, stdin: Optional[Path] = None, repeats: int = 1) -> Finished:
    """The quickest of some runs, by the wall clock. Exit code 1 is a finding, and no error."""
    best = Finished("", float("inf"))
    for _ in range(repeats):
        with open(stdin or os.devnull) as source:
            start = time.perf_counter()
            done = subprocess.run([str(word) for word in words], stdin=source,
                                  capture_output=True, text=True)
            seconds = time.perf_counter() - start
        if done.returncode not in (0, 1):
            raise SystemExit(f"{words[0]} failed:\n{done.stderr}")
        best = Finished(done.stdout, min(seconds, best.seconds))
    return best


@dataclass
class Bench:
    build: Path
    work: Path
    peer: Sequence[str]
    peer_puzzle: str
    against: Optional[Path]
    since: Optional[str]

    @property
    def banrye(self) -> Path:
        return self.build / "bin" / "banrye"

    @property
    def helper(self) -> Path:
        return self.build / "bin" / "banrye_bench"

    def json(self, *words: Word) -> Any:
        return json.loads(timed(self.banrye, *words, "--json").output)

    def cases(self, puzzle: str, count: int) -> list[Path]:
        """Uniform cases of the contest's largest size."""
        made = timed(self.banrye, "gen", puzzle, "--family", "uniform", "--size", 20, "--seed", 1,
                     "--count", count, "--out", self.work / puzzle)
        return [Path(line) for line in made.output.split()]


def table(title: str, rows: Sequence[Sequence[object]]) -> None:
    cells = [[f"{cell:,.{1 if cell >= 10 else 2}f}" if isinstance(cell, float) else str(cell)
              for cell in row] for row in rows]
    widths = [max(len(cell) for cell in column) for column in zip(*cells)]
    print(f"\n{title}")
    for row in cells:
        print("  " + "  ".join(cell.rjust(width) if index else cell.ljust(width)
                               for index, (cell, width) in enumerate(zip(row, widths))), flush=True)
