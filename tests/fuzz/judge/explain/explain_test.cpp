#include <gtest/gtest.h>

#include "fuzz/judge/explain/explain.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

Counterexample explained_from(const Workspace& work, const std::string& script, int value) {
  const ProgramUnderTest program = work.script(script);
  return explain(program, {0, work.read(value), program.run(number(value), Start::fresh)},
                 {.patience = 100}, no_progress);
}

TEST(Explain, ShrinksToTheLeastInputThatFailsInTheSameWay) {
  const Counterexample found =
      explained_from(Workspace(), "read n; echo $((2 * n + (n >= 137)))", 900);
  EXPECT_EQ(std::tuple(found.input.text(), found.expected, found.graded.answer, found.shrunk),
            std::tuple("137\n", "274", "275", true));
}

TEST(Explain, ASmallWrongAnswerTakesThePlaceOfACrash) {
  const Counterexample found =
      explained_from(Workspace(), "read n; [ $n -lt 500 ] && echo $((2 * n + (n == 3)))", 900);
  EXPECT_EQ(std::pair(found.input.text(), found.graded.verdict),
            std::pair(std::string("3\n"), Verdict::wrong_answer));
}

TEST(Explain, AnExitCodeThatVariesDoesNotStopTheShrinking) {
  EXPECT_EQ(explained_from(Workspace(), "read n; exit $((1 + n % 100))", 77).input.text(), "1\n");
}

TEST(Explain, AProgramThatVariesIsSaidToAndIsNotShrunk) {
  const Counterexample found = explained_from(Workspace(), "head -c 16 /dev/urandom | od -x", 900);
  EXPECT_FALSE(found.steady);
  EXPECT_EQ(found.input.text(), "900\n");
  EXPECT_TRUE(holds(lines_with(found.observations), "answers differently on the same input"));
}

}  // namespace
}  // namespace banrye::fuzz
