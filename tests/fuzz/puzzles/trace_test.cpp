#include <gtest/gtest.h>

#include "fuzz/puzzles/list.hpp"
#include "fuzz/search/suite.hpp"

namespace banrye::fuzz {
namespace {

// What a reader takes for the answer: the largest tile, or the last total.
std::string read_off(const Play& play) {
  if (play.frames[0].net) return std::string(words_of(play.frames.back().plain).back());
  std::uint64_t largest = 0;
  for (const Frame& frame : play.frames) {
    for (const auto& row : *frame.cells)
      largest = std::max(largest, *std::max_element(row.begin(), row.end()));
  }
  return std::to_string(largest);
}

void expect_truthful(const Trace& trace, const std::string& id) {
  SCOPED_TRACE(id + "\n" + trace.input);
  for (const Play& play : {trace.right, *trace.wrong}) {
    if (read_off(play) == play.answer) continue;
    const std::string& remark = play.remark;
    const bool piles_up = contains_any(id, {"not-restored", "one-copy", "shared-backup"});
    const bool skips = id.starts_with("cycle-");
    EXPECT_TRUE(skips ? contains(remark, format("stops after move {},", play.frames.size() - 1))
                      : contains(remark, play.answer))
        << remark;
    EXPECT_TRUE(piles_up || !contains(remark, "other branches")) << remark;
  }
  EXPECT_TRUE(trace.right.answer == trace.wrong->answer || trace.first_difference() ||
              !trace.same_moves);
  const std::size_t parting = trace.first_difference().value_or(SIZE_MAX);
  if (parting < trace.wrong->frames.size()) {
    EXPECT_EQ(trace.right.frames[parting].title, trace.wrong->frames[parting].title);
  }
}

TEST(Trace, EveryMutantsPlayGivesItsAnswerOrSaysWhyNot) {
  for (const char* name : {"2048", "dice"}) {
    const ProblemPointer problem = find_puzzle(name);
    const std::vector<NamedCase> cases = suite_of(*problem).cases;
    for (const Mutant* mutant : catalogue_of(*problem)) {
      for (const std::size_t at : {first_catch(*problem, *mutant, cases).value(), 0UL, 1UL, 2UL})
        expect_truthful(problem->tracer->trace(cases[at].input, std::nullopt, mutant), mutant->id);
    }
  }
}

Trace trace_of(const std::string& id, const std::string& text) {
  const Mutant* const mutant = find_mutant(id);
  const ProblemPointer problem = find_puzzle(mutant->problem);
  return problem->tracer->trace(problem->shape.parse(text), std::nullopt, mutant);
}

TEST(Trace, AModelStartsAndEndsWhereItsBugDoes) {
  const std::string map = "2 2 1\n1 1\n1 1\n";
  EXPECT_EQ(trace_of("mirrored-die", map).first_difference(), 0U);
  const Play one_short = *trace_of("one-move-short", map).wrong;
  EXPECT_EQ(one_short.frames.size(), 1U);
  EXPECT_EQ(one_short.remark, "It plays only 0 of the 1 moves.");
}

TEST(Trace, ABugOfTheSearchMarksNoMove) {
  const Trace trace = trace_of("never-repeats", "4\n2 2 4 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n");
  EXPECT_EQ(trace.first_difference(), std::nullopt);
  const Trace lost = trace_of("maximum-from-merges", "2\n8 0\n0 0\n");
  EXPECT_FALSE(lost.same_moves);
  EXPECT_EQ(lost.wrong->remark, "It reaches 8, but counts only 0.");
}

TEST(Trace, NothingIsLocatedInARightProgram) {
  for (const auto& [name, text] :
       {std::pair("2048", "2\n2 2\n0 4\n"), {"dice", "2 2 9\n1 2\n3 4\n"}}) {
    const ProblemPointer problem = find_puzzle(name);
    EXPECT_EQ(problem->tracer->locate(problem->shape.parse(text), problem->reference), "");
    EXPECT_NE(problem->tracer->locate(problem->shape.parse(text), [](const Case&) { return "0"; }),
              "");
  }
}

}  // namespace
}  // namespace banrye::fuzz
