"""The READMEs' examples, for an ordinary user of a bare Debian that has been given only the .deb."""

import os

from harness import BUILD, ROOT, Case
from manual import Reader, commands_in


class BareRoots(Case):
    def follow(self, release, *readmes, left_out=None):
        if os.geteuid() != 0:
            self.lacking("being root")
        root = self.folder / "root"
        self.call("mmdebstrap", "--variant=apt", release, root)
        self.call("cpack", "--config", BUILD / "CPackConfig.cmake", "-G", "DEB", "-B", root / "tmp",
                  umask=0o022)
        inside = ("bwrap", "--bind", root, "/", "--dev", "/dev", "--perms", "1777", "--tmpfs",
                  "/dev/shm", "--proc", "/proc", "--ro-bind", "/etc/hosts", "/etc/hosts", "--cap-add",
                  "ALL", "--chdir", "/tmp", "env", "-i", "PATH=/usr/bin:/usr/sbin", "LC_ALL=C.UTF-8")
        self.call(*inside, "DEBIAN_FRONTEND=noninteractive", "sh", "-c",
                  "apt-get update && apt-get install -y ./banrye_*.deb >/dev/null")
        reader = Reader(self, "/tmp", (*inside, "HOME=/tmp", "setpriv", "--reuid=65534", "--regid=65534",
                                       "--clear-groups"))
        for name in readmes:
            reader.type(f"cp -r /usr/share/doc/banrye/docs/examples ~/{name} && cd ~/{name}")
            reader.type("banrye fuzz")
            for command, shown in commands_in((ROOT / name).read_text(), "console"):
                if command != left_out:
                    reader.type(command, shown)
        return reader

    def test_debian_12(self):
        self.follow("bookworm", "README.md", "README.ko.md")

    def test_debian_13(self):
        """It has clang 19, GCC 14, CMake 3.31 and lcov 2.3, and no tool that reads clang 14's counts."""
        reader = self.follow("trixie", "README.md", left_out="banrye coverage")
        self.assertIn("Install llvm-14, or", reader.type("! banrye coverage dice_roll 2>&1"))
        self.assertIn("drills.cpp:", reader.type("banrye fuzz 2048_move --mutant drill-crash"))
