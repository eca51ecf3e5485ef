"""A user's own target, as docs/targets.md has it, built against an installation."""

from harness import BUILD, ROOT, Case

SMALLEST = "0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 32768 32768\n"
MOVE = (ROOT / "docs/examples/my_move/my_move.cpp").read_text().replace("gtest.hpp", "target.hpp")
MOVE = MOVE[:MOVE.index("BANRYE_SAME")] + """
std::vector<Row> moved(std::vector<Row> rows, Row (*move)(Row)) {
  for (Row& row : rows) row = move(row);
  return rows;
}
BANRYE_TARGET("G[4][4]:{0,2,4,8,32768}", input) {
  const auto rows = input.grid("G");
  return banrye::same(moved(rows, plain_move), moved(rows, my_move));
}
"""
PROJECT = """cmake_minimum_required(VERSION 3.22)
project(app CXX)
find_package(banrye 1.0 REQUIRED)
banrye_add_target(my_move my_move.cpp)
banrye_add_target(crash crash.cpp)
banrye_add_target(typo typo.cpp)
"""
CRASH = """#include <banrye/target.hpp>
BANRYE_TARGET("N:1..1000; A[N]:0..99", input) {
  const std::vector<char> room(7);
  const char* const cells = room.data();
  return cells[input.list("A").size() - 1] == 0;
}
"""


class OwnTarget(Case):
    def test_the_worked_example(self):
        self.call("cmake", "--install", BUILD, "--prefix", self.folder / "prefix")
        self.write("app/CMakeLists.txt", PROJECT)
        self.write("app/my_move.cpp", MOVE)
        self.write("app/crash.cpp", CRASH)
        self.write("app/typo.cpp", CRASH.replace("A[N]", "A[M]"))
        configure = ("cmake", "-S", "app", "-GNinja", f"-DCMAKE_PREFIX_PATH={self.folder}/prefix")
        refused = self.call(*configure, "-B", "gcc", "-DCMAKE_CXX_COMPILER=g++", code=1)
        self.assertIn("needs clang", refused.stderr)
        self.call(*configure, "-B", "build", "-DCMAKE_CXX_COMPILER=clang++")
        self.call("cmake", "--build", "build")
        self.find_the_bugs()
        self.fix_the_move()

    def find_the_bugs(self):
        finding, = self.json("fuzz", "./build/my_move", "--runs", 5000, "--seed", 1, code=1)["findings"]
        self.assertEqual(finding["input"], SMALLEST)
        self.assertEqual(finding["where"], "the result[3][0] is 0, not 65536")
        self.assertTrue(finding["repro"].endswith("--target ./build/my_move"))
        self.assertIn("build the target again", self.call("sh", "-c", finding["repro"], code=1).stdout)
        self.assertIn("no input is a case", self.refusal("repro", ".banrye/findings"))
        self.write("large.in", "2 4 8 2\n32768 32768 4 4\n8 8 8 8\n0 2 0 2\n")
        self.assertEqual(self.json("shrink", "large.in", "--target", "build/my_move",
                                   code=1)["input"].count("32768"), 2)
        self.assertIn("line 1, column 1",
                      self.refusal("repro", self.write("odd.in", "3"), "--target", "build/my_move"))
        self.call("ctest", "--test-dir", "build", "-R", "my_move", code=8)

        finding, = self.json("fuzz", "build/crash", "--runs", 5000, "--seed", 1, "--first",
                             code=1)["findings"]
        self.assertIn("heap-buffer-overflow", finding["kind"])
        self.assertEqual(finding["input"], "8\n0 0 0 0 0 0 0 0\n")
        self.assertIn("line 1, column 14: M has not been declared", self.refusal("fuzz", "build/typo"))
        self.assertIn("not a target", self.refusal("fuzz", "/bin/true"))

    def fix_the_move(self):
        source = self.folder / "app/my_move.cpp"
        source.write_text(source.read_text().replace("8,32768}", "8,16384}"))
        self.call("cmake", "--build", "build", "--target", "my_move")
        self.call("ctest", "--test-dir", "build", "-R", "my_move", "--no-tests=error")
        self.banrye("fuzz", "./build/my_move", "--runs", 2000, "--seed", 1)
        row, = self.json("cmin", "./build/my_move")["targets"]
        self.assertTrue(0 < row["after"] <= row["before"])
        file, = self.json("coverage", "./build/my_move")["files"]
        self.assertEqual((file["name"], file["missed"]), (str(source), []))
        self.assertEqual(list(self.folder.rglob("*.profraw")), [])
        self.write("app/corpus/my_move/old.in", SMALLEST)
        replayed = self.call("ctest", "--test-dir", "build", "-R", "my_move", "--output-on-failure",
                             code=8)
        self.assertIn("old.in: line 4, column 5", replayed.stdout)
