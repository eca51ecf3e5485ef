#include "fuzz/libfuzzer/driver/corpus.hpp"

#include <gtest/gtest.h>

#include "fuzz/libfuzzer/driver/repro.hpp"
#include "fuzz/problem/identify.hpp"
#include "fuzz/puzzles/list.hpp"
#include "fuzz/search/suite.hpp"

namespace banrye::fuzz {
namespace {

std::string regression(const std::string& name) {
  return read_file(data_folder() / "corpus/regression" / (name + ".in"));
}

std::string right_answer(const std::string& text) {
  const ProblemPointer problem = *identify(text, all_puzzles());
  return problem->answer(problem->shape.parse(text));
}

std::string wrong_answer(const std::string& mutant, const std::string& name) {
  const Mutant& found = *find_mutant(mutant);
  const ProblemPointer problem = find_puzzle(found.problem);
  return problem->known_bugs->answer(
      found, problem->shape.parse(regression(format("{}/{}", found.problem, name))));
}

// This test alone is what the coverage report calls the corpus's own coverage.
TEST(Corpus, EveryFilePassesEveryCheckThatItIsFor) {
  const Path corpus = data_folder() / "corpus";
  for (const Path& file : inputs_in(corpus / "regression")) {
    const std::string bytes = read_file(file);
    for (const Target* target : targets_for(bytes, nullptr, compiled_targets()))
      EXPECT_FALSE(target->check(bytes, nullptr)) << file;
    if (const auto answer = stored_answer(file)) {
      EXPECT_EQ(right_answer(bytes), *answer) << file;
    }
  }
  for (const Target* target : compiled_targets()) {
    const std::vector<Path> seeds = inputs_in(seed_corpus(*target));
    EXPECT_FALSE(seeds.empty()) << target->name;
    for (const Path& file : seeds) EXPECT_FALSE(target->check(read_file(file), nullptr)) << file;
  }
}

TEST(Corpus, TheSuitesAreValidAndBothSolversAgreeOnThem) {
  for (const ProblemPointer& problem : all_puzzles()) {
    for (const NamedCase& one : suite_of(*problem).cases) {
      ASSERT_EQ(problem->shape.read(one.input.text(), Limits::contest)->input, one.input);
      EXPECT_FALSE(problem->checks.targets.front().check(one.input.text(), nullptr))
          << one.input.text();
    }
  }
}

TEST(Corpus, NoMutantSurvivesTheSuitesFinalAnswersOrTheTargets) {
  for (const ProblemPointer& problem : all_puzzles()) {
    const std::vector<NamedCase> suite = suite_of(*problem).cases;
    EXPECT_GE(catalogue_of(*problem).size(), 40U);
    for (const Mutant* mutant : catalogue_of(*problem)) {
      const auto index = first_catch(*problem, *mutant, suite);
      ASSERT_TRUE(index) << mutant->id << " survives";
      EXPECT_EQ(
          problem->checks.targets.front().check(suite[*index].input.text(), mutant).value().kind,
          "answer")
          << mutant->id;
      EXPECT_FALSE(mutant->advice.empty());
      EXPECT_EQ(find_mutant(mutant->id), mutant) << "two mutants share an id";
    }
  }
}

TEST(MissingBreak, TheSolversAreRightAndTheMutantsGiveTheDocumentedResults) {
  const std::vector<std::array<std::string, 4>> rows{{"row", "8", "8", "8"},
                                                     {"too-high", "64", "128", "128"},
                                                     {"too-low", "1024", "1024", "512"},
                                                     {"smallest", "8", "16", "16"}};
  const ProblemPointer problem = find_puzzle("2048");
  for (const auto& [name, right, left_only, everywhere] : rows) {
    const std::string text = regression("2048/missing-break-" + name);
    EXPECT_EQ(right_answer(text), right);
    EXPECT_EQ(problem->reference(problem->shape.parse(text)), right);
    EXPECT_EQ(wrong_answer("missing-break", "missing-break-" + name), left_only);
    EXPECT_EQ(wrong_answer("missing-break-everywhere", "missing-break-" + name), everywhere);
  }
}

TEST(MissingBreak, TheMoveIsWrongWhereTheAnswerIsRight) {
  const Failure failure =
      find_target(compiled_targets(), "2048_move")
          .check(regression("2048/missing-break-row"), find_mutant("missing-break"))
          .value();
  EXPECT_EQ(failure.where, "move 1 of L (left), row 1: 0 4 2 2 becomes 8 0 0 0, not 4 4 0 0");
}

TEST(Regression, EachCaseCatchesTheBugThatItIsNamedFor) {
  std::vector<std::pair<std::string, std::string>> pairs{
      {"maximum-from-merges", "single-cell"},
      {"start-counted-twice", "one-region"},
      {"board-not-restored-lrud", "board-not-restored"}};
  for (const char* id : {"never-repeats", "visited-ignores-depth", "too-many-moves",
                         "zeros-as-tiles", "interior-maximum", "stuck-board", "north-south-swapped",
                         "rolls-backwards", "roll-before-bounce", "square-bounds", "n-for-four"}) {
    pairs.emplace_back(id, id);
  }
  for (const auto& [id, name] : pairs) {
    const std::string text = regression(format("{}/{}", find_mutant(id)->problem, name));
    EXPECT_NE(wrong_answer(id, name), right_answer(text)) << id;
  }
}

}  // namespace
}  // namespace banrye::fuzz
