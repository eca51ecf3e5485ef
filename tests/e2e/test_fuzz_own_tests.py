"""A user's own GoogleTest program, as docs/testing.md has it, built against an installation."""

import re
import shutil
from pathlib import Path
from xml.etree import ElementTree

from harness import BUILD, ROOT, Case

LIBRARY = """#include <string_view>
bool is_reserved(std::string_view word) {
  if (word.size() > 1000000)
    return true;
  return word == "infinity";
}
"""
TESTS = """#include <banrye/gtest.hpp>
#include <cassert>
#include <deque>
bool is_reserved(std::string_view word);
using List = const std::vector<int>&;
constexpr const char* list = "N:1..100; A[N]:0..1000";
volatile int sink;
int* volatile lost;
bool is_ready = false;

TEST(Plain, Passes) { EXPECT_TRUE(is_ready); }
BANRYE_TEST(Right, Roots, (double x)) {
  ASSERT_TRUE(is_ready);
  EXPECT_TRUE(banrye::close(std::sqrt(x), std::sqrt(x) + 1e-12, 1e-9));
}
BANRYE_TEST(Rare, Word, (std::string_view word)) { EXPECT_FALSE(is_reserved(word)); }
BANRYE_SAME(Rare, Sum, [](int a) { return 7LL * a + 3 == 604803; }, [](int) { return false; });
BANRYE_TEST(Crash, View, (std::string_view text)) { sink = text.data()[text.size()]; }
BANRYE_TEST(Crash, Two, (List A), list) {
  if (A.size() >= 10) sink = A.data()[A.size()];
  if (A.size() == 2 && A[0] > 5) assert(A[1] < 0);
}
BANRYE_TEST(Crash, Leak, (List A), list) {
  static auto& cache = *new std::deque<std::string>;
  if (cache.size() < 60) cache.emplace_back(99, ' ');
  lost = A.size() > 23 ? new int[10] : nullptr;
  lost = nullptr;
}
template <class T, int N>
struct Ring {
  T cells[N];
  int first = 0, count = 0;
  void push(T x) { cells[(first + count++) % (N - 1)] = x; }
  T pop() { return --count, cells[std::exchange(first, (first + 1) % (N - 1))]; }
  std::size_t size() const { return count; }
};
struct Queues {
  Ring<int, 8> ring;
  std::deque<int> model;

  void push(int x) {
    BANRYE_ASSUME(model.size() < 8);
    ring.push(x);
    model.push_back(x);
  }
  void pop() {
    BANRYE_ASSUME(!model.empty());
    EXPECT_EQ(ring.pop(), model.front());
    model.pop_front();
  }
  void check() const { EXPECT_EQ(ring.size(), model.size()); }
};

BANRYE_SEQUENCE(Ring, ActsAsADeque, Queues, BANRYE_STEP(push, "x:0..9"), BANRYE_STEP(pop));

int main(int count, char** words) {
  testing::InitGoogleTest(&count, words);
  is_ready = true;
  return RUN_ALL_TESTS();
}
"""
PROJECT = """cmake_minimum_required(VERSION 3.22)
project(app CXX)
set(CMAKE_CXX_STANDARD 20)
find_package(banrye 1.0 REQUIRED)
add_library(words SHARED words.cpp)
banrye_instrument(words)
banrye_add_tests(my_tests tests.cpp)
target_link_libraries(my_tests PRIVATE words)
target_compile_options(my_tests PRIVATE -Wall -Wextra -Werror)
"""
FULL_RING = "push 0\n" * 7 + "push 1\npop\n"


class OwnTests(Case):
    def test_with_clang(self):
        self.need("gdb")
        self.call("cmake", "--install", BUILD, "--prefix", self.folder / "prefix")
        self.write("words.cpp", LIBRARY)
        self.write("tests.cpp", TESTS)
        self.write("CMakeLists.txt", PROJECT)
        self.call("cmake", "-B", "build", "-GNinja", f"-DCMAKE_PREFIX_PATH={self.folder}/prefix",
                  "-DCMAKE_CXX_COMPILER=clang++")
        self.call("cmake", "--build", "build")
        self.run_bare()
        findings = self.fuzz()
        self.replay(findings)
        self.cover()

    def run_bare(self):
        shown = self.call("ctest", "--test-dir", "build", "--output-on-failure", code=8).stdout
        self.assertEqual(re.findall(r"(?m)^\s+\d+ - (\S+) \(Failed\)", shown),
                         ["Crash.View", "Crash.Two", "Crash.Leak", "Ring.ActsAsADeque"])
        saved = [Path(path).read_text() for path in re.findall(r"Saved: (.*)", shown)]
        self.assertEqual([saved[0], *saved[2:]], ['""\n', "24\n" + "0 " * 23 + "0\n", FULL_RING])

    def fuzz(self):
        flags = ("--runs", 1500, "--seed", 1, "--jobs", 1)
        self.banrye("fuzz", "build", "--test", "Crash.View", "--first", *flags, code=1)
        names = ("Right.Roots", "Rare.Word", "Rare.Sum", "Crash.Two", "Ring.ActsAsADeque")
        findings = [finding for name in names for finding in self.json(
            "fuzz", "build/my_tests", "--test", name, *flags, "--junit", f"{name}.xml",
            code=int(name != "Right.Roots"))["findings"]]
        told = sorted((one["test"], re.sub(r" at .*/|(?<=\d):\d+$", " ", one["kind"]).strip(),
                       one["input"]) for one in findings)
        self.assertEqual(told, [
            ("Crash.Two", "assertion tests.cpp:21", "2\n6 0\n"),
            ("Crash.Two", "heap-buffer-overflow tests.cpp:20", "10\n" + "0 " * 9 + "0\n"),
            ("Rare.Sum", "answer", "86400\n"),
            ("Rare.Word", "expectation tests.cpp:16", '"infinity"\n'),
            ("Ring.ActsAsADeque", "expectation tests.cpp:48", FULL_RING)])
        self.assertEqual((findings[0]["target"], findings[0]["arguments"], findings[-1]["step"]),
                         ("my_tests", 'word = "infinity"', "9, pop()"))
        self.assertIn("Assertion `A[1] < 0' failed", "".join(one["where"] for one in findings))
        case, = ElementTree.parse(self.folder / "Crash.Two.xml").iter("testcase")
        self.assertEqual((case.get("name"), sorted(one.get("type") for one in case.iter("failure"))),
                         ("Crash.Two", ["assertion", "heap-buffer-overflow"]))
        self.assertIn("choose from Right.Roots, ", self.refusal("fuzz", "build", "--test", "No.Such"))
        self.assertIn("holds no program", self.refusal("fuzz", "prefix/include"))
        return findings

    def replay(self, findings):
        self.assertIn("is_reserved(word)", self.call("sh", "-c", findings[0]["repro"], code=1).stdout)
        again = self.json("repro", ".banrye/findings", "--target", "build", code=1)
        self.assertEqual(len(again["findings"]), again["inputs"])
        stops = {"expectation": r"EXPECT_FALSE\(is_reserved", "answer": r"BANRYE_SAME\(Rare, Sum",
                 "assertion": r"assert\(A\[1\] < 0\)"}
        for finding in findings[:4]:
            if line := stops.get(finding["kind"].split()[0]):
                shown = self.banrye("debug", finding["path"], "--target", "build", "--", "--batch")
                self.assertRegex(shown.stdout, rf"(?m)^#\d.*tests\.cpp:\d+\n\d+\s.*{line}")

    def cover(self):
        minimum = ("coverage", "build", "--exclude", "tests.cpp", "--min-lines")
        report = self.json(*minimum, 80)
        self.assertEqual([(Path(file["name"]).name, file["missed"]) for file in report["files"]],
                         [("words.cpp", [4])])
        self.assertEqual(self.json(*minimum, 81, "--min-branches", 51, code=1)["under_minimum"],
                         ["--min-lines", "--min-branches"])
        row, = self.json("cmin", "build", "--test", "Rare.Word")["targets"]
        self.assertTrue(0 < row["after"] <= row["before"])
        self.write("corpus/Crash.View/kept.in", '"a"\n')
        self.assertEqual(self.json(*minimum, 80, code=1)["failing"],
                         [f"Crash.View: {self.folder}/corpus/Crash.View/kept.in"])


class OwnTestsWithGcc(Case):
    def test_the_example_fails_under_ctest_and_its_finding_replays(self):
        self.call("cmake", "--install", BUILD, "--prefix", self.folder / "prefix")
        shutil.copytree(ROOT / "docs/examples/my_move", self.folder / "app")
        self.call("cmake", "-S", "app", "-B", "build", "-GNinja", "-DCMAKE_CXX_COMPILER=g++",
                  f"-DCMAKE_PREFIX_PATH={self.folder}/prefix", "-DCMAKE_BUILD_TYPE=Debug")
        self.call("cmake", "--build", "build")
        shown = self.call("ctest", "--test-dir", "build", "--output-on-failure", code=8).stdout
        path, = re.findall(r"Saved: (.*)", shown)
        finding, = self.json("repro", path, "--target", "build", code=1)["findings"]
        self.assertEqual(finding["arguments"], "row = [0, 0, 32768, 32768]")
        self.assertIn("not built with clang", self.refusal("fuzz", "build"))

    def test_an_unsupported_type_is_one_error_that_names_it(self):
        self.write("a.cpp", "#include <banrye/gtest.hpp>\nstruct Node { Node* next; };\n"
                            "BANRYE_TEST(A, B, (int, const Node&)) {}\n")
        told = self.call("g++", "-std=c++20", "-fsyntax-only", f"-I{ROOT}/fuzz/libfuzzer/include",
                         "a.cpp", code=1).stderr
        self.assertEqual(told.count("error"), 1, told)
        self.assertRegex(told, r"(?s)Parameter = Node\b.*banrye cannot make inputs of this type")
