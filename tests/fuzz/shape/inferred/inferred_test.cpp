#include <gtest/gtest.h>
#include "fuzz/search/shrinker.hpp"
#include "fuzz/shape/declared.hpp"
#include "fuzz/shape/inferred/draft.hpp"
#include "fuzz/shape/inferred/reduce.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz {
namespace {

// The declared shape stands in for a validator, and the reductions are told nothing of it.
std::string shrunk_blind(std::string_view declaration, const std::string& text,
                         const std::function<bool(const std::string&)>& fails) {
  const Shape hidden = Declared(declaration, {}).shape();
  const inferred::Validator is_valid = [&](const std::string& other) {
    const CaseOrError reading = hidden.read(other, Limits::contest);
    return reading && reading->input.text() == other;
  };
  EXPECT_TRUE(is_valid(text)) << text;
  const Shape shape{
      .validator = [&](const Case& input, Limits) { return is_valid(input.text()); },
      .reductions = [&](const Case& input,
                        const Taker& take) { inferred::reduce(input, is_valid, take); }};
  return shrink(shape, Case(text), [&](const Case& input) { return fails(input.text()); })
      .input.text();
}

std::string keeping(std::string_view part, std::string_view declaration, const std::string& text) {
  return shrunk_blind(declaration, text,
                      [&](const std::string& other) { return contains(other, part); });
}

TEST(InferredReductions, FollowACountOfTokensLinesOrLetters) {
  EXPECT_EQ(keeping("77", "N:1..9 K:0..9; A[N]:1..99; B[N]:1..99", "4 6\n5 8 77 3\n9 9 2 4\n"),
            "1 0\n77\n1\n");
  EXPECT_EQ(keeping("77", "N:1..9; repeat N { a:0..99 b:0..99 }", "3\n1 2\n5 77\n3 4\n"),
            "1\n0 77\n");
  EXPECT_EQ(keeping("77", "N:1..9; G[N][N]:0..99", "3\n1 2 3\n4 5 77\n7 8 9\n"), "1\n77\n");
  EXPECT_EQ(
      keeping("77", "N:1..9 M:1..9; G[N][M]:0..99; x:0..9 y:0..9", "3 2\n1 2\n4 77\n7 8\n5 5\n"),
      "1 1\n77\n0 0\n");
  EXPECT_EQ(keeping("X", "N:1..9 M:1..9; G[N][M]:\".#X\"", "3 4\n#..#\n..X.\n####\n"), "1 1\nX\n");
  EXPECT_EQ(keeping("zq", "S[1..30]:\"a-z\"", "thelazyzqdog\n"), "zq\n");
  EXPECT_EQ(keeping("-", "N:1..9; A[N]:-999..999", "2\n41 -870\n"), "1\n-1\n");
}

TEST(InferredReductions, CorrectTheIndicesOfAGraphAndKeepATreeATree) {
  EXPECT_EQ(keeping("77", "N:2..9 M:1..9; repeat M { u:1..N v:1..N w:1..99; require u != v }",
                    "7 4\n1 2 5\n6 7 77\n3 4 1\n5 2 9\n"),
            "2 1\n1 2 77\n");
  EXPECT_EQ(keeping("77", "N:2..9; repeat N-1 { u:1..N v:1..N w:1..99 }; tree u v",
                    "6\n1 2 5\n2 3 8\n3 4 77\n4 5 9\n5 6 2\n"),
            "2\n1 2 77\n");
}

TEST(InferredReductions, AVertexOfATreeTakesItsValueWithIt) {
  EXPECT_EQ(keeping("77", "N:2..9; W[N]:1..99; repeat N-1 { u:1..N v:1..N }; tree u v",
                    "5\n3 9 2 77 8\n1 5\n4 2\n3 5\n2 1\n"),
            "2\n1 77\n1 2\n");
}

TEST(InferredReductions, KeepOneOfSeveralTests) {
  std::string text = "30\n";
  for (int test = 0; test < 30; ++test)
    text += test == 17 ? "2 5\n1 2\n3 77\n" : "3 1\n1 1\n2 2\n3 3\n";
  EXPECT_EQ(
      keeping("77", "T:1..50; repeat T { N:1..9 K:1..9; repeat N { a:1..99 b:1..99 } }", text),
      "1\n1 1\n1 77\n");
}

std::string drafted(const std::vector<std::string>& samples) {
  return inferred::draft_declaration(samples).shape;
}

TEST(Draft, FindsTheUsualLayouts) {
  EXPECT_EQ(drafted({"3\n1 -2 30\n"}), "N:1..10\nA[N]:-100..100\n");
  EXPECT_EQ(drafted({"2 3\r\n0 1 0 \r\n1 1 0\r\n\r\n"}), "N:1..10 M:1..10\nG[N][M]:0..1\n");
  EXPECT_EQ(drafted({"2 3\n#.R\n...\n"}), "N:1..10 M:1..10\nG[N][M]:\".#R\"\n");
  EXPECT_EQ(drafted({"2 4\n0101\n1100\n", "1 2\n10\n"}), "N:1..10 M:1..10\nG[N][M]:\"01\"\n");
  EXPECT_EQ(drafted({"4 3\n1 2 50\n2 4 7\n3 1 900000\n", "2 1\n1 2 3\n"}),
            "N:1..10 M:1..10\nrepeat M {\n  a:1..N b:1..N c:1..10^6\n  simple a b\n}\n");
  EXPECT_EQ(drafted({"5\n1 2\n1 3\n3 4\n3 5\n"}),
            "N:1..10\nrepeat N-1 {\n  a:1..N b:1..N\n  tree a b\n}\n");
  EXPECT_EQ(drafted({"2\n3\n10 20 30\n1\n70\n"}),
            "N:1..10\nrepeat N {\n  M:1..10\n  A[M]:1..100\n}\n");
  EXPECT_EQ(drafted({"4\npush 1\npop 0\npush 5\npush 2\n"}),
            "N:1..10\nrepeat N {\n  S:{pop,push} a:0..10\n}\n");
  EXPECT_EQ(drafted({"counterexample\n", "to\n"}), "S[1..100]:\"a-z\"\n");
}

TEST(Draft, FindsEachFormOfTheLanguage) {
  for (
      const auto& [samples, shape] : std::vector<std::pair<std::vector<std::string>, std::string>>{
          {{"0.2 -0.75 3\n", "100 1 4\n"}, "a:0.1..100.0 b:-10.00..10.00 N:1..10\n"},
          {{"2\n0.5 0\n"}, "N:1..10\nA[N]:0.0..10.0\n"},
          {{"the quick brown fox\n"}, "S[1..100]:\"a-z \"\nwords S\n"},
          {{"2\n say \"hi\" to  them\nfine, thanks\n"},
           "N:1..10\nrepeat N {\n  S[1..100]:\"a-z\"\", \"\n}\n"},
          {{"5\npush 1\npop\npush 20\nswap 3 x\npop\n"},
           "N:1..10\nrepeat N {\n  op:{pop,push,swap} if op == \"push\" { a:1..100 } else if op == "
           "\"swap\" { b:1..10 S[1]:\"x\" }\n}\n"},
          {{"4\n1 50\n2 30 70\n2 10 20\n1 90\n"},
           "N:1..10\nrepeat N {\n  op:{1,2} if op == 1 { a:1..100 } else if op == 2 { b:1..100 "
           "c:1..100 }\n}\n"},
          {{"11 12\n30 4\n5 60\n0 0\n"}, "repeat 1..10 {\n  a:1..100 b:1..100\n}\nend:0 end2:0\n"},
          {{"2\n40 50\n3\n60 70 90\n0\n"}, "repeat 1..10 {\n  N:1..10\n  A[N]:1..100\n}\nend:0\n"},
          {{"11 12\n30 40\n", "21 22\n30 40\n50 60\n"}, "repeat 1..10 {\n  a:1..100 b:1..100\n}\n"},
          {{"50 60 70\n", "80 90\n"}, "A[1..10]:1..100\n"},
          {{"3\n70\n30 80\n80 10 20\n"}, "N:1..10\nrepeat N as i {\n  A[i+1]:1..100\n}\n"},
          {{"6\n1 1 3 2 5\n"}, "N:1..10\nA[N-1 as k]:1..k+1\n"},
          {{"4\n3 1 4 2\n"}, "N:1..10\nA[N]:1..N\ndistinct A\n"},
          {{"4\n50 70 20 20\n20 50 20 70\n"},
           "N:1..10\nA[N]:1..100\nB[N]:1..100\nrearranged B A\n"},
          {{"4 6\n2 1\n2 4\n1 4\n4 3\n2 3\n1 3\n"},
           "N:1..10 M:1..10\nrepeat M {\n  a:1..N b:1..N\n  simple a b\n  acyclic a b\n}\n"},
          {{"4 2 9\n10 20 30\n40 50 60\n70 80 90\n15 25 35\n45 55 65\n75 85 95\n"},
           "N:1..10 M:1..10 K:1..10\nrepeat N {\n  a:1..100 b:1..100 c:1..100\n}\nrepeat M {\n  "
           "d:1..100 x:1..100 y:1..100\n}\n"},
          {{"3\nquick\nbrown foxes\njump overhead\nlazy dogs\n"},
           "N:1..10\nS[1..10]:\"a-z\"\nrepeat N {\n  T[1..10]:\"a-z\" U[1..10]:\"a-z\"\n}\n"},
          {{"1009\n", "998244353\n"}, "N:1..10^9\nrequire prime(N)\n"},
          {{"07:45 3/4\n"}, "a:0..23 pad 2 \":\" b:0..59 pad 2 c:1..10 \"/\" d:1..10\n"},
          {{"2\n\n30 40 45\n50\n\n60 70 75\n80\n"},
           "N:1..10\nrepeat N {\n  \"\"\n  a:1..100 b:1..100 c:1..100\n  d:1..100\n}\n"}})
    EXPECT_EQ(drafted(samples), shape) << samples.front();
}

TEST(Draft, SaysWhatItGuessedAndWhatItCouldNot) {
  const inferred::Draft decimals = inferred::draft_declaration({"0.25\n0.5\n7.5\n1.5\n"});
  EXPECT_TRUE(contains(join(decimals.guesses, "\n"), "a has decimals"));
  EXPECT_TRUE(contains(join(decimals.unknowns, "\n"), "Whether 'repeat 4' always has that count"));
  EXPECT_TRUE(
      contains(join(inferred::draft_declaration({"2 2\n50 60 70\n70 80 90\n"}).unknowns, "\n"),
               "Which of N and M counts what"));
  EXPECT_TRUE(contains(join(inferred::draft_declaration({"2\n50 60\n70 80\n"}).unknowns, "\n"),
                       "Whether N counts the values of a line"));
  EXPECT_FALSE(contains(drafted({"2\n1.50 hello world\n2.25 bye\n0\n"}), "op:"));
  const inferred::Draft korean = inferred::draft_declaration({"\uBC18\uB840\n"});
  EXPECT_EQ(korean.shape, "");
  EXPECT_TRUE(contains(korean.unknowns.at(0), "the letters must be ASCII"));
}

}  // namespace

}  // namespace banrye::fuzz
