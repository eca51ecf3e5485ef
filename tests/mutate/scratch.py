"""Builds the fuzz targets with one source file changed, and touches neither the checkout nor its build.

A scratch folder holds hard links to the build's files. The build's own commands run again there, for
just what the file reaches, and the compiler is shown the changed text under the file's true name.
"""

import json
import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

HELPERS = Path("libexec/banrye")
# The two objects that take most of a rebuild.
KERNELS, TWIN_KERNELS = "2048/kernel.cpp.o", "twin_kernels.cpp.o"
# The edit's own fault, unlike a full disk or a compiler that was killed.
REFUSED = re.compile(r":\d+:\d+: (fatal )?error: |undefined (reference|symbol)")


def link(original: str, copy: str) -> None:
    try:
        os.link(original, copy)
    except OSError:
        shutil.copy2(original, copy)


class Build:
    """What Ninja knows of a finished build."""

    def __init__(self, folder: Path, *more_goals: str) -> None:
        self.folder = folder
        entries = json.loads(self.ninja("compdb", "-x"))
        wanted = set(self.ninja("commands", "banrye_targets", *more_goals).splitlines())
        self.commands: dict[str, str] = {entry["output"]: entry["command"] for entry in entries
                                         if entry["command"] in wanted}
        self.objects_using: dict[Path, set[str]] = {}
        output = ""
        objects = [name for name in self.commands if name.endswith(".o")]
        for line in self.ninja("deps", *objects).splitlines():
            if line.startswith(" "):
                path = Path(os.path.normpath(folder / line.strip()))
                self.objects_using.setdefault(path, set()).add(output)
            elif line:
                output = line.split(": #deps")[0]

    def ninja(self, *tool: str) -> str:
        return subprocess.run(["ninja", "-t", *tool], cwd=self.folder, check=True, text=True,
                              stdout=subprocess.PIPE).stdout


class Scratch:
    def __init__(self, build: Build, folder: Path, source: Path, text: str) -> None:
        self.build, self.folder = build, folder
        self.objects = sorted(build.objects_using.get(source, ()))
        self.linked: set[str] = set()
        shutil.rmtree(folder, ignore_errors=True)
        for part in ("bin", "cli", "core", "reference", "fuzz", "libexec", "share"):
            shutil.copytree(build.folder / part, folder / part, symlinks=True, copy_function=link)
        (folder / "edited").write_text(text)
        (folder / "overlay.yaml").write_text(json.dumps({
            "version": 0, "use-external-names": False,
            "roots": [{"name": str(source), "type": "file",
                       "external-contents": str(folder / "edited")}]}))

    def shipped(self) -> list[str]:
        return [name for name in self.objects if "/twin_" not in name]

    def twins(self) -> list[str]:
        return [name for name in self.objects if "/twin_" in name]

    def rebuilds_kernels(self) -> bool:
        return any(name.endswith(TWIN_KERNELS) for name in self.objects)

    def compile(self, objects: list[str], roughly: bool = False) -> bool:
        """`roughly` builds the kernels in half the time: at -O1, and not unrolled."""
        overlay = shlex.quote(str(self.folder / "overlay.yaml"))
        self.linked.clear()
        for name in objects:
            rough = " -O1 -DBANRYE_SMALL_CODE" if roughly and name.endswith(KERNELS) else ""
            if not self.make(name, f" -w -Wno-c++11-narrowing -ivfsoverlay {overlay}{rough}"):
                return False
        return all(self.make(name) for name, command in self.build.commands.items()
                   if name.endswith(".a") and any(part in command for part in objects))

    def is_unchanged(self, objects: list[str]) -> bool:
        return all((self.folder / name).read_bytes() == (self.build.folder / name).read_bytes()
                   for name in objects)

    def link(self, target: str) -> bool:
        if target not in self.linked and not self.make(str(HELPERS / target)):
            return False
        self.linked.add(target)
        return True

    def make(self, output: str, flags: str = "") -> bool:
        (self.folder / output).unlink(missing_ok=True)  # Or the build's own file would be written.
        done = subprocess.run(self.build.commands[output] + flags, shell=True, cwd=self.folder,
                              capture_output=True, text=True)
        if done.returncode != 0 and not REFUSED.search(done.stderr):
            raise RuntimeError(f"{output} could not be made: {done.stderr.strip()}")
        return done.returncode == 0
