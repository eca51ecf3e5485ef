#include <gtest/gtest.h>

#include "fuzz/judge/instrument/pattern_hunt.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

TEST(PatternHunt, FindsALongRunAndKeepsItsFormulas) {
  Workspace work;
  work.problem.shape = Declared("N:1..300; S[N]:\"a-z\"", {}).shape();
  const ProgramUnderTest program = work.script(
      "read n; read s; case $s in *" + std::string(100, 'z') + "*) n=0;; esac; echo $((2 * n))");
  const Hunted hunted = hunt_patterns(program, nullptr, 1, 600, no_progress);
  EXPECT_NE(hunted.failure.value().input.blueprint(), nullptr);
}

TEST(PatternHunt, TheStepsOfALibrarysTemplateAreCounted) {
  Workspace work;
  work.problem.shape = Declared("N:1..100000; A[N]:0", {}).shape();
  const auto counter = LineCounter::of(
      work.program("a.cpp",
                   "#include <cstdio>\n#include <list>\nint main() { int n; scanf(\"%d\", &n); "
                   "std::list<int> all(n); printf(\"%d\", int(all.size())); }"));
  const Traced traced = counter->counting.uncompared().run(number(50'000), {}, 20);
  EXPECT_GT(traced.fuel_burnt, 50'000);
  EXPECT_EQ(traced.graded.verdict, Verdict::skipped);
}

}  // namespace
}  // namespace banrye::fuzz
