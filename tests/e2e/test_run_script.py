"""How `./run` installs packages, with stand-ins for apt and dpkg."""

import os

from harness import ROOT, Case

TOOLS = {
    "sudo": 'exec "$@"',
    "dpkg-query": "sed 's/^/ii /' installed",
    "apt-cache": "[ ! -e lists ] || printf 'cmake\\nclang\\nclang-tidy\\n'",
    "apt-get": """echo "$*" >>calls
case "$*" in
  indextargets) cat lists 2>/dev/null ;;
  *update) echo main >lists ;;
  *libclang-rt-dev*) exit 100 ;;
  *install*) printf '%s\\n' "$@" >>installed ;;
esac"""}


class InstallingPackages(Case):
    def need_packages(self, *names):
        self.write("calls", "")
        done = self.call("bash", "-euc", f'root=.; source "$0"; need {" ".join(names)}',
                         ROOT / "cmake/packages.sh", env={"PATH": f"{self.folder}:{os.environ['PATH']}"})
        return done.stderr, (self.folder / "calls").read_text()

    def test_a_name_that_this_release_lacks_keeps_no_other_from_being_installed(self):
        self.write("installed", "cmake\n")
        for name, script in TOOLS.items():
            (self.folder / self.write(name, f"#!/bin/sh\n{script}\n")).chmod(0o755)
        told, calls = self.need_packages("cmake", "clang", "libclang-rt-dev")
        self.assertRegex(calls, r"install .*=0 clang\n$")
        self.assertRegex(told, "cannot install .*: libclang-rt-dev\n$")
        self.assertEqual(self.need_packages("cmake", "clang", "libclang-rt-dev")[1], "indextargets\n")
