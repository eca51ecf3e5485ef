// The index of a turn, and the rules on graphs, copies and primes. Each is checked here in the
// plainest way, which shares nothing with the shape's own test of it.

#include <algorithm>
#include "fuzz/shape/language/primes.hpp"
#include "tests/fuzz/shape/trials.hpp"

namespace banrye::fuzz {
namespace {

using List = std::vector<std::int64_t>;

List sorted_list(List list) {
  std::sort(list.begin(), list.end());
  return list;
}

TEST(ShapeIndex, NumbersEachPlaceAndEachTurnFromZero) {
  std::set<List> trees;
  for (const Input& input :
       cases_of("N:1..30; P[N-1 as i]:1..i+1; repeat N as k { R[k+1]:k }", 60)) {
    const List parents = input.list("P");
    ASSERT_EQ(std::ssize(parents), input.number("N") - 1);
    for (int at = 0; at < std::ssize(parents); ++at) EXPECT_LE(parents[at], at + 1) << input;
    EXPECT_EQ(input.grid("R").back(), List(parents.size() + 1, input.number("N") - 1));
    trees.insert(parents);
  }
  EXPECT_TRUE(trees.contains({1, 2, 3, 4}) && trees.contains({1, 1, 1, 1}));
  EXPECT_EQ(InputShape("repeat 2 { N:1..3; P[N as i]:0..i }").read("1 0 2 0 1").grid("P"),
            (std::vector<List>{{0}, {0, 1}}));
  const auto is_deep = [](const Input& input) {
    List depths{0};
    for (const std::int64_t parent : input.list("P")) depths.push_back(depths[parent - 1] + 1);
    return sorted_list(depths).back() > 2;
  };
  EXPECT_EQ(smallest_of("N:1..99; P[N-1 as i]:1..i+1", is_deep), Results{"4\n1 2 3\n"});
}

TEST(ShapeIndex, ABlockOfRulesAloneHoldsForEachIndex) {
  for (const Input& input : cases_of("N:1..9; G[N][N]:0..9; repeat N as i { repeat i as j { "
                                     "require G[i][j] == G[j][i] } }")) {
    const std::vector<List> grid = input.grid("G");
    for (std::size_t at = 0; at < grid.size() * grid.size(); ++at)
      EXPECT_EQ(grid[at / grid.size()][at % grid.size()], grid[at % grid.size()][at / grid.size()]);
  }
  expect_read_as({{"k:0..1; A[2]:0..9; if k == 1 { sorted A }", "0 2 1", "0\n2 1\n"},
                  {"k:0..1; A[2]:0..9; if k == 1 { sorted A }", "1 2 1",
                   "line 1, column 5: what has been read up to here breaks the rule 'sorted A'"}});
}

TEST(ShapeRules, OnAFieldOfABranchTakeEveryTurnThatHasIt) {
  const char* const shape =
      "repeat 3 { k:0..1 if k == 1 { x:1..9 } }; distinct x; require sum(x) < 9";
  EXPECT_EQ(canonical(shape, "1 2 0 1 3"), "1 2\n0\n1 3\n");
  EXPECT_TRUE(canonical(shape, "1 2 0 1 2").ends_with("'distinct x'"));
  EXPECT_TRUE(canonical(shape, "1 2 0 1 7").ends_with("'require sum(x) < 9'"));
}

TEST(ShapeRules, SimpleGraphsHaveNoLoopAndNoEdgeTwiceAndMayBeComplete) {
  std::size_t most = 0;
  for (const Input& input : cases_of("N:1..9 M:0..99; repeat M { u:1..N v:1..N }; simple u v")) {
    std::set<std::set<std::int64_t>> edges;
    for (std::int64_t at = 0; at < input.number("M"); ++at) {
      const std::set ends{input.list("u")[at], input.list("v")[at]};
      EXPECT_TRUE(ends.size() == 2 && edges.insert(ends).second) << input;
    }
    most = std::max(most, edges.size());
  }
  EXPECT_EQ(most, 36U);
  EXPECT_TRUE(canonical("repeat 2 { u:1..3 v:1..3 }; simple u v", "1 2 2 1").ends_with("u v'"));
  EXPECT_TRUE(canonical("repeat 2 { u:1..3 v:1..3 }; simple u v", "1 2 3 3").ends_with("u v'"));
}

TEST(ShapeRules, AcyclicGraphsHaveNoCycleUnderAnyNumbering) {
  const char* const shape = "N:1..9 M:0..30; repeat M { u:1..N v:1..N }; acyclic u v";
  bool goes_both_ways = false;
  for (const Input& input : cases_of(shape)) {
    const List from = input.list("u");
    const List to = input.list("v");
    std::array<int, 10> longest{};  // A path of nine edges among nine vertices has a cycle.
    for (std::size_t at = 0; at < 9 * from.size(); ++at)
      longest[to[at % to.size()]] =
          std::max(longest[to[at % to.size()]], longest[from[at % to.size()]] + 1);
    EXPECT_LT(*std::max_element(longest.begin(), longest.end()), 9) << input;
    goes_both_ways = goes_both_ways || (from.size() > 9 && from[0] < to[0] && from[1] > to[1]);
  }
  EXPECT_TRUE(goes_both_ways);
  EXPECT_TRUE(canonical(shape, "3 3 1 2 2 3 3 1").ends_with("'acyclic u v'"));
  EXPECT_EQ(canonical(shape, "3 3 3 2 2 1 3 1"), "3 3\n3 2\n2 1\n3 1\n");
}

TEST(ShapeRules, ACopyHasItsSourcesValues) {
  bool is_shuffled = false;
  for (const Input& input :
       cases_of("N:1..30; A[N]:1..10^9; B[N]:1..10^9; C[3]:0..10^9; rearranged B A; among C A")) {
    const List source = input.list("A");
    EXPECT_EQ(sorted_list(source), sorted_list(input.list("B")));
    for (const std::int64_t one : input.list("C"))
      EXPECT_GT(std::count(source.begin(), source.end(), one), 0) << input;
    is_shuffled = is_shuffled || (source.size() > 9 && source != input.list("B"));
  }
  EXPECT_TRUE(is_shuffled);
  const auto differ = [](const Input& input) { return input.word("S") != input.word("T"); };
  EXPECT_EQ(
      smallest_of(R"(S[1..30]:"a-z"; T[1..30]:"a-z"; rearranged T S)", differ).count("ab\nba\n"),
      1U);
  const char* const names = R"(repeat 2 { W[1..2]:"ab" }; S[1..2]:"ab"; among S W)";
  EXPECT_EQ(canonical(names, "ab b ab"), "ab\nb\nab\n");
  EXPECT_TRUE(canonical(names, "ab b ba").ends_with("'among S W'"));
  EXPECT_TRUE(canonical("A[3]:1..2; B[3]:1..2; rearranged B A", "1 1 2 1 2 2").ends_with("B A'"));
}

TEST(ShapeRules, PrimesAreExactAndOfEverySize) {
  const auto by_division = [](std::int64_t number) {
    std::int64_t divisor = 2;
    while (divisor * divisor <= number && number % divisor != 0) ++divisor;
    return number > 1 && divisor * divisor > number;
  };
  for (int number = 0; number < 5000; ++number)
    ASSERT_EQ(language::is_prime(number), by_division(number)) << number;
  EXPECT_TRUE(language::is_prime(18'446'744'073'709'551'557U));
  EXPECT_FALSE(language::is_prime(3'825'123'056'546'413'051U));  // It fools the first nine bases.
  std::set<std::int64_t> primes;
  for (const Input& input : cases_of("p:1..10^9; require prime(p)"))
    primes.insert(input.number("p"));
  EXPECT_TRUE(std::all_of(primes.begin(), primes.end(), by_division));
  EXPECT_TRUE(primes.contains(2) && primes.contains(999'999'937));
  EXPECT_EQ(smallest_of("p:1..10^18; require prime(p)",
                        [](const Input& input) { return input.number("p") > 1000; }),
            Results{"1009\n"});
}

TEST(ShapeRules, ASumSaysThatItDoesNotSeeTheBlockThatItStandsIn) {
  for (const char* rest : {"repeat 2 { p:0..9; require sum(x == p) > 0 }",
                           "repeat 2 as i { require sum(x == i) > 0 }"})
    EXPECT_TRUE(
        contains(canonical(format("repeat 2 {{ x:0..9 }}; {}", rest), ""), "is of another block"))
        << rest;
}

TEST(ShapeRules, ARuleOnASizeDoesNotMakeASmallCaseLarge) {
  const Shape shape = Declared("N:3..3000; require N % 3 == 0; A[N]:0..9", {}).shape();
  for (std::uint64_t number = 0; number < 60; ++number)
    EXPECT_LE(shape.size(generate(shape.families, 1, number, 7).input), 9);
}

TEST(ShapeRules, ACaseWithAsManyTurnsOfRulesAsAreMadeIsRead) {
  EXPECT_EQ(canonical("N:1..2000; repeat N as i { repeat i as j { require j < i } }", "1500"),
            "1500\n");
}

}  // namespace
}  // namespace banrye::fuzz
