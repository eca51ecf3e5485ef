#include "fuzz/search/patterns.hpp"
#include <gtest/gtest.h>
#include "fuzz/shape/declared.hpp"
#include "fuzz/shape/language/describe.hpp"

namespace banrye::fuzz {
namespace {

// Those after the first line.
std::vector<long> listed_in(const Case& input) {
  std::vector<long> values;
  for (const std::string_view word : words_of(lines_of(input.text())[1]))
    values.push_back(std::stol(std::string(word)));
  return values;
}

std::size_t longest_run(const std::vector<long>& values, long step) {
  std::size_t best = 0;
  for (std::size_t at = 0, run = 0; at < values.size(); ++at)
    best = std::max(best, run = at > 0 && values[at] == values[at - 1] + step ? run + 1 : 1);
  return best;
}

TEST(Patterns, ALargeFailureIsFoundAndShrunkAsAFormula) {
  const Shape shape = Declared("N:1..5000 K:0..99; A[N]:1..10^9", {}).shape();
  const Fails fails = [](const Case& input) { return longest_run(listed_in(input), 1) >= 777; };
  for (const std::uint64_t seed : {1, 2, 3}) {
    std::optional<Case> input;
    for (std::uint64_t number = 0; number < 500 && !(input && fails(*input)); ++number)
      input = pattern_case(shape, {}, seed, number);
    ASSERT_TRUE(input && fails(*input));
    EXPECT_EQ(language::describe_pattern(
                  smaller_pattern(shape, simpler_pattern(shape, *input, fails, {}), fails, {})),
              "N = 777, K = 0, A[i] = i + 1");
  }
}

// Each key walks the chain of its bucket, in a table whose size is a constant of the program.
TEST(Patterns, TheSlowSearchFindsWhatGrowsFastestAndGivesItAtFullSize) {
  constexpr long buckets = 4099;
  const Shape shape = Declared("N:1..20000 K:1..99; A[N]:0..10^9", {}).shape();
  const auto count = [](const Case& input) {
    const long divisor = std::stol(std::string(words_of(input.text())[1]));
    std::map<long, std::set<long>> chains;
    Work work;
    for (const long value : listed_in(input)) {
      std::set<long>& chain = chains[value / divisor % buckets];
      chain.insert(value / divisor);
      work.steps += std::ssize(chain);
    }
    return work;
  };
  for (const std::uint64_t seed : {1, 2, 3}) {
    SlowSearch search(shape, {buckets}, count, seed);
    std::int64_t most = 0;
    for (int call = 0; call < 12 && most < 100'000'000; ++call) {
      if (const std::optional<Case> input = search.next({}))
        most = std::max(most, count(*input).steps);
    }
    EXPECT_GE(most, 100'000'000) << seed;
  }
}

}  // namespace
}  // namespace banrye::fuzz
