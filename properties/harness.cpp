// The text form, and the harness's own makers and shrinker of inputs.

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "fuzz/problem/identify.hpp"
#include "fuzz/puzzles/list.hpp"
#include "fuzz/puzzles/readers/input_forms.hpp"
#include "fuzz/search/shrinker.hpp"
#include "properties/generators.hpp"

namespace banrye::fuzz {
namespace {

std::string any_case() {
  return *rc::gen::arbitrary<bool>() ? to_text(*generate::board(6))
                                     : to_text(*generate::dice(6, 1000));
}

RC_GTEST_PROP(Text, ReadingWhatWasWrittenGivesTheSameBoard, ()) {
  const Board board = *generate::board(Board::max_size);
  RC_ASSERT(read_board(to_text(board))->input == board);
}

RC_GTEST_PROP(Text, ReadingWhatWasWrittenGivesTheSameDiceCase, ()) {
  const DiceCase input = *generate::dice(64, DiceCase::max_moves);
  RC_ASSERT(read_dice(to_text(input))->input == input);
}

RC_GTEST_PROP(Text, EveryInputFormReadsAsTheCleanCase, ()) {
  const std::string text = any_case();
  for (const InputForm& saved_as : input_forms()) {
    RC_ASSERT((*identify(text, all_puzzles()))->shape.parse(saved_as.apply(text)).text() == text);
  }
}

RC_GTEST_PROP(Text, ALostOrDoubledNumberIsNeverRead, ()) {
  std::string text = any_case();
  const ProblemPointer problem = *identify(text, all_puzzles());
  const auto words = words_of(text);
  const std::string_view word = words[*generate::between<std::size_t>(0, words.size() - 1)];
  const auto at = static_cast<std::size_t>(word.data() - text.data());
  text.replace(at, word.size(), *rc::gen::arbitrary<bool>() ? "" : format("{0} {0}", word));
  RC_ASSERT_FALSE(static_cast<bool>(problem->shape.read(text, Limits::solver)));
}

RC_GTEST_PROP(Inputs, MutationAndCrossoverKeepACaseValidAndCanonical, (std::uint64_t seed)) {
  const std::string text = any_case();
  const Shape& shape = (*identify(text, all_puzzles()))->shape;
  const Case first = shape.parse(text);
  Random random(seed);
  Case input = first;
  for (int step = 0; step < 30; ++step) {
    input = step % 5 == 4 ? shape.cross(input, first, random) : shape.mutate(input, random);
    RC_ASSERT(shape.parse(input.text()).text() == input.text());
  }
}

// The failure is arbitrary: about a third of all cases have it.
RC_GTEST_PROP(Shrinker, KeepsTheFailureAndTheLimitsAndNeverRepeatsATest, (std::uint64_t salt)) {
  const std::string text = any_case();
  const ProblemPointer problem = *identify(text, all_puzzles());
  const Limits limits =
      problem->shape.read(text, Limits::contest) ? Limits::contest : Limits::solver;
  const auto fails = [&](const Case& other) {
    return other.text() == text || Random(hash_of(other.text()) ^ salt).one_in(3);
  };
  std::set<std::string> tested;
  const auto watched = [&](const Case& other) {
    RC_ASSERT(tested.insert(other.text()).second);
    RC_ASSERT(static_cast<bool>(problem->shape.read(other.text(), limits)));
    return fails(other);
  };
  const auto budget = *generate::between<std::size_t>(0, 300);
  const Shrunk result =
      shrink(problem->shape, problem->shape.parse(text), watched, {.most_tests = budget});
  RC_ASSERT(fails(result.input));
  RC_ASSERT(problem->shape.rank(result.input) <= problem->shape.rank(problem->shape.parse(text)));
  RC_ASSERT(tested.size() <= budget);
}

}  // namespace
}  // namespace banrye::fuzz
