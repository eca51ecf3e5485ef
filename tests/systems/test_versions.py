"""The end-to-end tests of a tool, with another version of it from conda-forge."""

import os
import sys
from pathlib import Path

from harness import ROOT, Case
from manual import Reader, commands_in

CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"), "banrye")
FIXING = "test_fix.Fixing.test_java_and_javascript"


class Versions(Case):
    def path_with(self, package):
        prefix = CACHE / package.replace("=", "-")
        if not (prefix / "bin").exists():
            self.need("micromamba")
            self.call("micromamba", "create", "-y", "-p", prefix, "--override-channels",
                      "-c", "conda-forge", package)
        return {"PATH": f"{prefix}/bin:{os.environ['PATH']}", "PYTHONPATH": str(ROOT / "tests/e2e")}

    def run_with(self, package, *tests):
        self.call(sys.executable, "-B", "-m", "unittest", *tests, env=self.path_with(package))

    def test_cmake_3_22(self):
        self.call("cmake", "-S", ROOT, "--preset", "default", "-B", "build",
                  env=self.path_with("cmake=3.22"))
        self.run_with("cmake=3.22", "test_installing.Embedding")

    def test_node_22(self):
        self.run_with("nodejs=22", "test_check_languages.JavaScript", FIXING)

    def test_jdk_8(self):
        self.run_with("openjdk=8", "test_check_languages.Java", FIXING)

    def test_afl(self):
        reader = Reader(self, self.folder, ("env", "AFL_SKIP_CPUFREQ=1", "AFL_NO_AFFINITY=1",
                                            "AFL_I_DONT_CARE_ABOUT_MISSING_CRASHES=1"))
        reader.type('rm -rf "$checkout"/build/afl')
        for command, _ in commands_in((ROOT / "docs/engines.md").read_text(), "sh"):
            reader.type(command)
        self.assertRegex((ROOT / "build/afl/out/default/fuzzer_stats").read_text(),
                         r"execs_done +: \d{4}")
