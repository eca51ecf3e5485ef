"""Runs clang-tidy once on each of the C++ files named, through the unity file that holds it, if any.

Most of its time goes to the headers, so a unity file costs little more than one of its files.
"""

import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

BUILD = Path(__file__).resolve().parent.parent / "build" / "tidy"


def members(unit: Path) -> set[Path]:
    if unit.suffix != ".cxx":
        return {unit}
    return {Path(name) for name in re.findall(r'#include "(.*)"', unit.read_text())}


def choose_units(files: set[Path]) -> list[Path]:
    """Also writes a compile database with one command for each: a twin's file has several."""
    commands = []
    left = set(files)
    for command in json.loads((BUILD / "compile_commands.json").read_text()):
        held = {path.resolve() for path in members(Path(command["file"]))}
        if held & left:
            commands.append(command)
            left -= held
    (BUILD / "once").mkdir(exist_ok=True)
    (BUILD / "once" / "compile_commands.json").write_text(json.dumps(commands))
    units = [Path(command["file"]) for command in commands] + sorted(left)
    return sorted(units, key=lambda unit: -len(members(unit)))


def is_clean(unit: Path) -> bool:
    done = subprocess.run(
        ["clang-tidy", "--quiet", "-p", BUILD / "once", f"--config-file={BUILD.parents[1]}/.clang-tidy",
         unit], capture_output=True, text=True)
    if done.returncode != 0:
        print(done.stdout + done.stderr, flush=True)
    return done.returncode == 0


def main() -> None:
    units = choose_units({Path(name).resolve() for name in sys.argv[1:]})
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(is_clean, units))
    sys.exit(0 if all(results) else 1)


if __name__ == "__main__":
    main()
