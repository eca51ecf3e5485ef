import json
import os
import re
import shutil
import zipfile

from harness import BUILD, ROOT, Case, program

QUICK_BUILD = ("-DCMAKE_BUILD_TYPE=Debug", "-DCMAKE_CXX_FLAGS_DEBUG=-O0")
CONSUMER = """
#include <banrye/core/solve_2048.hpp>
#include <banrye/core/solve_dice.hpp>
#include <banrye/core/text.hpp>
#include <banrye/reference/game_2048.hpp>
#include <iostream>
int main() {
  const banrye::Board board = banrye::read_board("2\\n2 2\\n4 0\\n")->input;
  std::cout << banrye::solve(board).tile << banrye::reference::best_by_moves(board).back().tile
            << banrye::to_string(banrye::solve(banrye::read_dice("2 2 1 1 1 1 1")->input).total);
}
"""


class Packages(Case):
    def use(self, prefix):
        """As an ordinary user, with the checkout hidden where bubblewrap can do that."""
        self.write("work/a.cpp", program("tiles.cpp", "MISSING_BREAK"))
        self.folder.chmod(0o755)
        (self.folder / "work").chmod(0o777)
        command = ["env", "-C", "work", "PATH=/usr/bin:/bin", self.folder / prefix / "bin/banrye"]
        if os.geteuid() == 0:
            command = ["unshare", "--mount", "sh", "-c", 'mount -t tmpfs none "$0" && exec "$@"',
                       ROOT, "setpriv", "--reuid=65534", "--regid=65534", "--clear-groups", *command]
        self.call(*command, "fuzz", "dice_roll", "--runs", 200, "--seed", 1)
        self.assertIn("core/src/dice/walk.cpp", self.call(*command, "coverage", "dice_roll").stdout)
        self.call(*command, "repro", self.folder / prefix / "share/banrye/corpus/regression")
        report = json.loads(self.call(*command, "check", "2048", "a.cpp", "--json", code=1).stdout)
        self.assertEqual(report["causes"][0]["id"], "missing-break")
        shutil.rmtree(self.folder / "work")

    def assert_starts_on_ubuntu_22_04(self, path):
        """The loader refuses a program that needs a library, or a version of one, that it lacks."""
        newest = {"GLIBC": (2, 35), "GLIBCXX": (3, 4, 30), "CXXABI": (1, 3, 13), "GCC": (12, 0, 0)}
        headers = self.call("objdump", "--private-headers", path).stdout
        for library in re.findall(r"NEEDED +(\S+)", headers):
            self.assertRegex(library, r"^(lib(c|m|gcc_s|stdc\+\+)|ld-linux.*)\.so", path)
        versions = re.findall(r"^ +0x\w+ 0x\w+ \d+ ([A-Z]+)_(\S+)$", headers, re.MULTILINE)
        self.assertTrue(versions, path)
        for name, version in versions:
            self.assertLessEqual(tuple(map(int, version.split("."))), newest[name], f"{name} in {path}")

    def test_the_deb_and_the_tarball(self):
        self.need("dpkg-shlibdeps", "file", "lintian")
        self.call("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", self.folder, umask=0o022)
        deb, = self.folder.glob("banrye*.deb")
        self.assertRegex(self.call("dpkg-deb", "--field", deb, "Depends").stdout, "^libc6 ")
        self.call("lintian", "--fail-on", "error,warning", deb)
        self.call("dpkg-deb", "--extract", deb, "deb")
        for name in ("man/man1/banrye.1.gz", "bash-completion/completions/banrye"):
            self.assertTrue((self.folder / "deb/usr/share" / name).stat().st_size)
        self.use("deb/usr")
        (self.folder / "moved").mkdir()
        self.call("tar", "-xf", *self.folder.glob("banrye*.tar.gz"), "-C", "moved", "--strip=1")
        self.use("moved")
        for path in [self.folder / "moved/bin/banrye", *self.folder.glob("moved/libexec/banrye/*")]:
            self.assert_starts_on_ubuntu_22_04(path)


class Embedding(Case):
    def consume(self, finding, *flags):
        self.write("app/main.cpp", CONSUMER)
        self.write("app/CMakeLists.txt", f"""cmake_minimum_required(VERSION 3.22)
            project(app CXX)
            {finding}
            add_executable(app main.cpp)
            target_link_libraries(app banrye::core banrye::reference)""")
        self.call("cmake", "-S", "app", "-B", "build", "-GNinja", "-DCMAKE_CXX_COMPILER=g++",
                  *QUICK_BUILD, *flags)
        self.call("cmake", "--build", "build")
        self.assertEqual(self.call("build/app").stdout, "884")

    def test_find_package(self):
        self.call("cmake", "--install", BUILD, "--prefix", self.folder / "prefix")
        self.consume("find_package(banrye 1.0 REQUIRED)", f"-DCMAKE_PREFIX_PATH={self.folder}/prefix")

    def test_fetch_content_needs_no_test_package(self):
        self.need("git")
        shutil.copytree(ROOT, self.folder / "repo", ignore=shutil.ignore_patterns(".*", "build"))
        git = ("git", "-C", "repo", "-c", "user.name=test", "-c", "user.email=test@example.com")
        for words in (("init", "-b", "main"), ("add", "."), ("commit", "--no-gpg-sign", "-m", "all")):
            self.call(*git, *words)
        self.consume(f"""include(FetchContent)
            FetchContent_Declare(banrye GIT_REPOSITORY file://{self.folder}/repo GIT_TAG main)
            FetchContent_MakeAvailable(banrye)""",
                     *(f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON"
                       for name in ("GTest", "rapidcheck", "benchmark", "nlohmann_json")))
        self.assertEqual(list(self.folder.rglob("libbanrye_shapes.a")), [])

        with open(self.folder / "app/CMakeLists.txt", "a") as file:
            file.write(f"\nbanrye_add_tests(my_move {ROOT}/docs/examples/my_move/my_move.cpp)")
        for folder, flag in (("build", "-DCMAKE_DISABLE_FIND_PACKAGE_GTest=OFF"),
                             ("clang", "-DCMAKE_CXX_COMPILER=clang++")):
            self.call("cmake", "-S", "app", "-B", folder, "-GNinja", flag, *QUICK_BUILD)
            self.call("cmake", "--build", folder, "--target", "my_move")
            self.assertIn("Arguments: row = [0, 0, 32768, 32768]",
                          self.call("ctest", "--test-dir", folder, "--output-on-failure", code=8).stdout)
        finding, = self.json("fuzz", "clang", "--first", "--runs", 5000, "--seed", 1, code=1)["findings"]
        self.assertEqual(finding["input"], "0 0 32768 32768\n")


class OssFuzz(Case):
    def test_build_sh_keeps_the_contract(self):
        self.need("zip")
        out = self.folder / "out"
        out.mkdir()
        self.call("bash", ROOT / ".clusterfuzzlite" / "build.sh", env={
            "CC": "clang", "CXX": "clang++", "CFLAGS": "", "LIB_FUZZING_ENGINE": "-fsanitize=fuzzer",
            "CXXFLAGS": "-O0 -fsanitize=address -fsanitize=fuzzer-no-link",
            "OUT": str(out), "WORK": str(self.folder / "work"), "SRC": str(ROOT.parent)})
        # Its coverage build looks for the sources by their true paths.
        self.assertNotIn("prefix-map", (self.folder / "work/banrye-build/build.ninja").read_text())
        shutil.rmtree(self.folder / "work")
        names = [source.stem for source in ROOT.glob("fuzz/puzzles/*/targets/*.cpp")]
        names += [toml.parent.name for toml in ROOT.glob("fuzz/puzzles/*/problem.toml")]
        self.assertIn("dice_roll", names)
        for name in names:
            self.assertTrue(zipfile.ZipFile(out / f"{name}_seed_corpus.zip").namelist())
            self.assertIn("max_len", (out / f"{name}.options").read_text())
            self.assertNotRegex(self.call("ldd", out / name).stdout, "hwy|fmt")
            runs = 2 if name == "2048_deep" else 20  # Ten moves take seconds at -O0.
            self.call(out / name, f"-runs={runs}", "-seed=1", f"-dict={out}/{name}.dict")
        self.assertIn("==banrye==", self.call(out / "2048_move", "--mutant=missing-break", "-seed=1",
                                              code=None).stderr)
