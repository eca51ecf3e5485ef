#include "fuzz/search/proof.hpp"
#include <gtest/gtest.h>
#include <set>
#include "fuzz/shape/declared.hpp"

namespace banrye::fuzz {
namespace {

// No case may come twice.
std::string proved(std::string_view text, std::uint64_t most_cases) {
  std::set<std::string> seen;
  const auto all_pass = [&](const std::vector<Case>& cases) {
    for (const Case& input : cases) EXPECT_TRUE(seen.insert(input.text()).second) << input.text();
    return true;
  };
  const std::optional<Proof> proof = prove(Declared(text, {}).shape(), all_pass, {}, most_cases);
  return proof ? format("{}: {}", proof->cases, proof->bounds) : "nothing";
}

TEST(Proof, CountsEveryCaseOfAShapeThatHasFew) {
  const std::vector<std::pair<std::string_view, int>> rows{
      {"a:-5..5 b:a..5", 66},
      {"N:4; P[N]:1..N; distinct P", 24},
      {"N:1..4; repeat N-1 { u:1..N v:1..N; require u < v }; tree u v", 1 + 1 + 3 * 2 + 16 * 6},
      {"S[0..3]:\"ab\"", 15},
      {"op:{add,ask} if op == \"add\" { x:1..9 } else { l:1..3 r:l..3 }", 9 + 6},
      {"repeat 0..2 { a:0..2 }; end:0", 1 + 2 + 4},
      {"p:0.0..1.0", 11},
      {R"(G[5][3]:".#RB"; border G "#"; count G "B" 1)", 3 * 9},
      {"n:1..100; require prime(n)", 25}};
  for (const auto& [text, count] : rows)
    EXPECT_EQ(proved(text, 1000), format("{}: ", count)) << text;
}

TEST(Proof, StatesTheBoundsOfTheLastRoundThatItFinished) {
  EXPECT_EQ(proved("N:1..100; A[N]:1..10^9", 200), "120: N \u2264 4, A from 1 to 3");
  EXPECT_EQ(proved("N:1..100; A[N]:-50..50", 100), "39: N \u2264 3, A from -1 to 1");
  EXPECT_EQ(proved("S[2..99]:\"a-z\"", 30), "28: len(S) \u2264 4, S among \"a\" \"b\"");
  EXPECT_EQ(proved("N:1..99; P[N]:1..N", 100), "32: N \u2264 3");
  EXPECT_EQ(proved("G[20][20]:0..1", 100), "1: G = 0");
  EXPECT_EQ(proved("N:1..9", 0), "nothing");
}

TEST(Proof, StopsShortOfTheRoundInWhichACaseFails) {
  const auto all_pass = [](const std::vector<Case>& cases) {
    return std::ranges::count(cases, Case("3\n2 1 3\n")) == 0;
  };
  EXPECT_EQ(prove(Declared("N:1..9; A[N]:1..9", {}).shape(), all_pass, {}).value().bounds,
            "N \u2264 3, A from 1 to 2");
}

}  // namespace
}  // namespace banrye::fuzz
