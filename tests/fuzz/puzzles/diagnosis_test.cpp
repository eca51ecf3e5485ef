#include <gtest/gtest.h>

#include "fuzz/judge/explain/diagnosis.hpp"
#include "fuzz/puzzles/list.hpp"
#include "fuzz/search/suite.hpp"

namespace banrye::fuzz {
namespace {

// Each mutant plays the part of somebody's program.
void expect_each_is_named(const Problem& problem) {
  const std::vector<NamedCase> suite = suite_of(problem).cases;
  for (const Mutant* mutant : catalogue_of(problem)) {
    const Solver ask = [&](const Case& input) {
      return problem.known_bugs->answer(*mutant, input);
    };
    const Diagnosis found =
        diagnose(problem, suite[first_catch(problem, *mutant, suite).value()].input, ask, {});
    EXPECT_EQ(std::count(found.causes.begin(), found.causes.end(), mutant), 1) << mutant->id;
    EXPECT_LE(found.causes.size(), 2U) << mutant->id << " and " << found.causes.back()->id;
  }
}

TEST(Diagnosis, NamesEveryKnownBugOf2048) { expect_each_is_named(*find_puzzle("2048")); }
TEST(Diagnosis, NamesEveryKnownBugOfDice) { expect_each_is_named(*find_puzzle("dice")); }

TEST(Diagnosis, NamesNothingForTwoBugsAtOnce) {
  const ProblemPointer problem = find_puzzle("2048");
  const Solver ask = [&](const Case& input) {
    return problem->known_bugs->answer(
        *find_mutant(problem->shape.size(input) == 3 ? "missing-break" : "too-few-moves"), input);
  };
  EXPECT_TRUE(
      diagnose(*problem, problem->shape.parse("3\n2 4 2\n0 8 0\n0 0 0\n"), ask, {}).causes.empty());
}

}  // namespace
}  // namespace banrye::fuzz
