#include <gtest/gtest.h>

#include "fuzz/judge/instrument/build.hpp"
#include "fuzz/judge/repair/pool.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

TEST(Pool, ACostlyGeneratorGivesWayToTheSuite) {
  Workspace work;
  int made = 0;
  work.problem.shape.families = {{"costly", "", [&](Random&, int) {
                                    count_work(0.5);
                                    return work.read(100 + ++made);
                                  }}};
  const std::vector<Case> cases = cases_around(work.judge, {work.read(1)}, 1, 1500);
  EXPECT_LE(made, 2);
  for (const NamedCase& one : work.judge.suite.cases)
    EXPECT_EQ(std::ranges::count(cases, one.input), 1);
}

TEST(Pool, AnEditGetsRoomToRunOnPastACrash) {
  const Workspace work;
  const ProgramUnderTest program = work.program("a.py", "print(2 // (int(input()) - 5))\n");
  const SyntaxTree tree = *program.parse();
  Pool pool(work.problem, tree, *build_instrumented(program, tree, {}));
  pool.fill({number(5), number(6)});
  ASSERT_EQ(pool.cases().at(0)->verdict, Verdict::runtime_error);
  EXPECT_GT(pool.cases()[0]->fuel, 10 * pool.cases().at(1)->fuel);
}

TEST(Pool, TellsOfAnOverflowIfEveryFailingCaseHasALargeNumber) {
  const Workspace work;
  const ProgramUnderTest program = work.program("a.py", "print(2 * int(input()) % 10)\n");
  const SyntaxTree tree = *program.parse();
  const auto overflows = [&](const std::vector<Case>& cases) {
    Pool pool(work.problem, tree, *build_instrumented(program, tree, {}));
    pool.fill(cases);
    return pool.clues().overflows();
  };
  EXPECT_TRUE(overflows({number(30'000), number(-90'000), number(1)}));
  EXPECT_FALSE(overflows({number(30'000), number(7)}));
}

TEST(Pool, TheLineThatOnlyFailuresReachIsTheMostSuspect) {
  const Workspace work;
  const ProgramUnderTest program = work.program(
      "a.py", "n = int(input())\nif n > 15:\n  n += 1\nif n < 3:\n  n += 0\nprint(2 * n)\n");
  const SyntaxTree tree = *program.parse();
  Pool pool(work.problem, tree, *build_instrumented(program, tree, {}));
  pool.fill(
      {number(16), number(17), number(1), number(2), number(5), number(6), number(7), number(8)});
  std::map<int, double> by_line;
  for (int node = 1; node < tree.size(); ++node) {
    if (tree.is_step(node)) by_line[tree.line_of(node)] = pool.suspicion(node);
  }
  EXPECT_EQ(by_line,
            (std::map<int, double>{{1, 0.5}, {2, 0.5}, {3, 1}, {4, 0.5}, {5, 0}, {6, 0.5}}));
  EXPECT_TRUE(pool.cases()[0]->fails());
}

}  // namespace
}  // namespace banrye::fuzz
