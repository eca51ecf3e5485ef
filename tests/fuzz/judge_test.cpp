#include <gtest/gtest.h>

#include <thread>

#include "fuzz/judge/build/cache.hpp"
#include "fuzz/judge/explain/diagnosis.hpp"
#include "fuzz/judge/explain/survey.hpp"
#include "fuzz/judge/run/process_tree.hpp"
#include "fuzz/judge/run/verdict.hpp"
#include "fuzz/puzzle/registry.hpp"
#include "fuzz/search/suite.hpp"

namespace banrye::fuzz {
namespace {

std::string graded(std::string_view output) {
  const Puzzle puzzle{.reference = [](const Case&) { return "64"; }, .compare = same_number};
  Run run{.end = Run::exited};
  run.output = output;
  const Graded result = grade(run, puzzle, Case(), {});
  return compose("{} {}", id_of(result.verdict), result.answer);
}

TEST(Grade, IgnoresBlanksAndTakesTheLastNumber) {
  EXPECT_EQ(graded("64"), "pass 64");
  EXPECT_EQ(graded("64 \r\n\r\n"), "pass 64");
  EXPECT_EQ(graded("depth 5\nbest: 64\n"), "extra-output 64");
  EXPECT_EQ(graded("64\ntime: 3 ms\n"), "extra-output 64");
  EXPECT_EQ(graded("-----64"), "extra-output 64");
  EXPECT_EQ(graded(std::string(100'000, '.') + "\n64\n"), "extra-output 64");
  EXPECT_EQ(graded("64\n32\n"), "wrong-answer 32");
  EXPECT_EQ(graded("-64"), "wrong-answer -64");
  EXPECT_EQ(graded("1.64"), "wrong-answer 1.64");
  EXPECT_EQ(graded(""), "wrong-answer ");
}

TEST(Source, FindsFileNamesInCodeButNotInComments) {
  const Source source{Language::cpp, {"a.cpp", R"(// freopen("old.txt", "r", stdin);
      freopen("C:\\in\\input.txt", "r", stdin); /* "x.txt" */ freopen("output.txt", "w", stdout);
      printf("%d\n", 'a'); fopen("/dev/stdin", "r");)"}};
  EXPECT_EQ(local_files(source).inputs, std::vector<std::string>{R"(C:\in\input.txt)"});
  EXPECT_EQ(local_files(source).outputs, std::vector<std::string>{"output.txt"});
}

// Quadratic reading would take hours here, and the names are capped.
TEST(Source, ReadsALineOfHalfAMillionStrings) {
  std::string text;
  for (int count = 0; count < 500'000; ++count) text += R"("a/b.txt",)";
  EXPECT_LT(local_files({Language::python, {"a.py", text}}).inputs.size(), 70U);
}

TEST(Cache, EvictsNoBuildThatIsPinned) {
  const TempFolder cache;
  const auto entry = [&](int age) { return cache.path() / compose("{:032x}", age); };
  for (int age = 0; age < 20; ++age) {
    write_over(entry(age) / "_/program", "x");
    last_write_time(entry(age), last_write_time(entry(age)) - std::chrono::hours(age));
  }
  std::vector<Descriptor> pins =
      pin({.plain = {{.view = {.readable = {"/usr", entry(19) / "_"}}}}}, cache.path());
  evict(cache.path(), 0);
  EXPECT_TRUE(exists(entry(19)));
  EXPECT_FALSE(exists(entry(18)));
  pins.clear();
  evict(cache.path(), 0);
  EXPECT_FALSE(exists(entry(19)));
}

TEST(Cache, EvictsWhatWasUsedLongestAgo) {
  const TempFolder cache;
  const auto entry = [&](int age) { return cache.path() / compose("{:032x}", age); };
  for (int age = 0; age < 30; ++age) {
    write_over(entry(age) / "program", std::string(10'000, 'x'));
    last_write_time(entry(age), last_write_time(entry(age)) - std::chrono::hours(age));
  }
  write_over(cache.path() / "notes.txt", "not ours");
  evict(cache.path(), 200'000);
  EXPECT_TRUE(exists(entry(19)));
  EXPECT_FALSE(exists(entry(20)));
  evict(cache.path(), 0);
  EXPECT_TRUE(exists(entry(15)));
  EXPECT_TRUE(exists(cache.path() / "notes.txt"));
}

TEST(Usage, CountsABusyThreadWhileTheFirstOneSleeps) {
  Usage usage;
  std::thread([&] {
    for (int look = 0; look < 100; ++look) usage = usage_of({getpid()});
  }).join();
  EXPECT_TRUE(usage.running);
}

// Each mutant plays the part of somebody's program.
void expect_each_is_named(const Puzzle& puzzle) {
  const std::vector<NamedCase> suite = suite_of(puzzle).cases;
  for (const Mutant* mutant : catalogue_of(puzzle)) {
    const Solver ask = [&](const Case& input) {
      return puzzle.extras.mutant_answer(*mutant, input);
    };
    const Diagnosis found =
        diagnose(puzzle, suite[first_catch(puzzle, *mutant, suite).value()].input, ask, {});
    EXPECT_EQ(std::count(found.causes.begin(), found.causes.end(), mutant), 1) << mutant->id;
    EXPECT_LE(found.causes.size(), 2U) << mutant->id << " and " << found.causes.back()->id;
  }
}

TEST(Diagnosis, NamesEveryKnownBugOf2048) { expect_each_is_named(*find_puzzle("2048")); }
TEST(Diagnosis, NamesEveryKnownBugOfDice) { expect_each_is_named(*find_puzzle("dice")); }

TEST(Diagnosis, NamesNothingForTwoBugsAtOnce) {
  const PuzzlePointer puzzle = find_puzzle("2048");
  const Solver ask = [&](const Case& input) {
    return puzzle->extras.mutant_answer(
        *find_mutant(puzzle->shape.size(input) == 3 ? "missing-break" : "too-few-moves"), input);
  };
  EXPECT_TRUE(
      diagnose(*puzzle, puzzle->shape.parse("3\n2 4 2\n0 8 0\n0 0 0\n"), ask, {}).causes.empty());
}

TEST(Survey, SaysOnlyWhatItSaw) {
  const PuzzlePointer puzzle = find_puzzle("2048");
  Case shown = Case::of(Board(20, std::vector<std::uint8_t>(400, 1)));
  const auto told = [&](auto usual, const char* answer) {
    const auto fails = [&](const Case& input) { return input == shown || usual(input); };
    return join(
        survey(
            *puzzle, {{shown, answer}},
            [&](const Case& input) {
              return Observation{fails(input), fails(input) ? answer : puzzle->answer(input)};
            },
            [] { return false; }, {}),
        " ");
  };
  EXPECT_TRUE(told([&](const Case& input) { return puzzle->shape.size(input) == 20; }, "1")
                  .ends_with("always too low. It failed only when N is 20."));
  EXPECT_TRUE(told([&](const Case& input) { return hash_of(input.text()) % 9 == 0; }, "99999")
                  .ends_with("always too high."));
  EXPECT_TRUE(
      told([&](const Case&) { return true; }, "0").ends_with("may not be reading its input."));
  shown = puzzle->shape.parse(
      "1\n2\n");  // The case that is shown has N = 1, so nothing may be said of N.
  EXPECT_TRUE(told([&](const Case& input) { return puzzle->shape.size(input) == 20; }, "1")
                  .ends_with("too low."));
}

}  // namespace
}  // namespace banrye::fuzz
