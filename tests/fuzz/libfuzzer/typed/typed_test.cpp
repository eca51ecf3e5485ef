// Tests whose inputs come from their types, on given cases and in this process.

#include <banrye/gtest.hpp>
#include <deque>
#include <map>
#include "fuzz/libfuzzer/typed/typed_target.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz {
namespace {

using detail::same_property;
using IntList = std::vector<int>;

std::string seen;

template <class... Parameters>
void note_arguments(Parameters... arguments) {
  seen = join({detail::printed(arguments)...}, " ");
}

detail::TargetProgram target_of(detail::Property property) {
  return typed_target("A.B", std::move(property), "", 0);
}

// What the body is called with, or why it cannot be.
template <class... Parameters>
std::string given(const char* written, const char* shape, std::string_view text) {
  try {
    const auto program =
        target_of(detail::test_property(note_arguments<Parameters...>, written, shape));
    seen = "no case of " + program.declaration;
    Checking checking;
    program.check(text, checking);
    return seen;
  } catch (const JobError& error) {
    return error.what();
  }
}

std::string verdict(detail::Property property, std::string_view text) {
  Checking checking;
  const Outcome outcome = target_of(std::move(property)).check(text, checking);
  if (outcome)
    return format("{}: {} | {} | {}", outcome->kind, outcome->expected.english(),
                  outcome->actual.english(), outcome->where.english());
  return checking.attempts.ran != 0 ? "pass" : "not run";
}

struct Order {
  std::string item;
  std::optional<double> price;
  std::array<std::int8_t, 2> marks;
};

// Users keep such cases, so each must stay a case, with this meaning.
TEST(TypedInputs, EachTypeHasItsText) {
  EXPECT_EQ((given<bool, char, std::uint8_t, std::int16_t, std::uint64_t, float>(
                "()", "", "true\n\"\\n\"\n255\n-32768\n18446744073709551615\n-inf\n")),
            "true '\\n' 255 -32768 18446744073709551615 -inf");
  EXPECT_EQ(
      (given<std::string_view, std::span<const std::byte>, std::span<int, 2>, std::vector<bool>>(
          "()", "", "\"a\\0\"\n\"AB\"\n1 2\n2\ntrue false\n")),
      R"("a\x00" [65, 66] [1, 2] [true, false])");
  EXPECT_EQ((given<std::vector<Order>, std::variant<std::monostate, IntList>>(
                "()", "", "2\n\"x\" some 0.5 1 -2\n\"\" none 0 0\n1 2 7 8\n")),
            R"([{"x", 0.5, [1, -2]}, {"", nothing, [0, 0]}] #1 [7, 8])");
  EXPECT_EQ(
      (given<std::map<int, std::string>, detail::Int128>("()", "", "2\n5 \"b\"\n3 \"a\"\n-2 5\n")),
      R"([(3, "a"), (5, "b")] -36893488147419103227)");
  EXPECT_EQ((given<IntList, int>("(std::vector<int> A, int A_size)", "", "")),
            "no case of A_size:0..100000; "
            "A[A_size]:-2147483648..2147483647\nA_size_:-2147483648..2147483647");
}

TEST(TypedInputs, FieldsGoToTheParametersOfTheirNames) {
  EXPECT_EQ((given<bool, IntList, double>("(bool flag, const std::vector<int>& A, double k)",
                                          "N:1..9 k:1..N; A[N]:-5..5", "2 1\n-5 5\ntrue\n")),
            "true [-5, 5] 1");
  EXPECT_EQ(
      (given<std::vector<std::string>, std::vector<std::optional<int>>, std::vector<std::string>>(
          "(Texts op, Maybe x, Texts G)",
          R"(G[2][2]:".#"; repeat 2 { op:{put,get} if op == "put" { x:0..9 } })",
          ".#\n#.\nget\nput 4\n")),
      R"(["get", "put"] [nothing, 4] [".#", "#."])");
}

TEST(TypedInputs, DecimalsTextAndUncountedListsGoToTheirParameters) {
  EXPECT_EQ((given<double, std::string, IntList>("(double p, std::string S, List A)",
                                                 R"(p:0.01..9; S[1..9]:"a-z "; A[1..5]:1..9 end:0)",
                                                 "2.5\na b\n4 7 0\n")),
            R"(2.5 "a b" [4, 7])");
  EXPECT_EQ(given<int>("(int p)", "p:0.5..9", ""),
            "A.B: the type of the parameter p does not suit the field p");
}

struct Constant {
  const int value;
};

TEST(TypedInputs, AShiftInATypeAndAConstantMemberDoNoHarm) {
  EXPECT_EQ((given<std::array<int, 2>, int, std::vector<Constant>>(
                "(std::array<int, 1<<1> a, int k, List all)", "k:1..5", "3 1 2 1 7")),
            "[1, 2] 3 [{7}]");
}

TEST(TypedInputs, AShapeThatDoesNotSuitIsRefusedAtOnce) {
  EXPECT_EQ(given<std::uint8_t>("(std::uint8_t x)", "x:256..256", ""),
            "A.B: the field x can be 256, which the type of the parameter x cannot hold");
  EXPECT_EQ(given<int>("(int A)", "A[3]:0..9", ""),
            "A.B: the type of the parameter A does not suit the field A");
  EXPECT_EQ(given<float>("(float x)", "x:f64", ""),
            "A.B: the type of the parameter x does not suit the field x");
  EXPECT_EQ(given<int>("(int count)", "cuont:0..9", ""),
            "A.B: no parameter is named cuont, and the shape has no field count");
  EXPECT_EQ(given<int>("", "a:0..9 b:0..9", ""),
            "A.B: the shape has 2 fields besides its counts, but there are 1 parameters");
  EXPECT_EQ(given<int>("(int x)", "x:0..y", ""),
            "A.B: the shape: line 1, column 6: y has not been declared before this");
  EXPECT_EQ(given<std::optional<int>>("(Maybe x)", "k:0..1 if k == 0 { x:1 } else { x:2 }", ""),
            "A.B: two fields are named x; give each a name and a parameter of its own");
  EXPECT_EQ(given<>("()", "", ""), "A.B: it takes no input, so write it as an ordinary TEST");
}

TEST(TypedSame, ComparesResultsWritesAndThrows) {
  const auto sorts = [](IntList& all) { std::sort(all.begin(), all.end()); };
  EXPECT_EQ(verdict(same_property(sorts, [](auto& /*all*/) {}), "2\n2 1\n"),
            "answer: [1, 2] | [2, 1] | argument 1[0] is 2, not 1");
  EXPECT_EQ(verdict(same_property(sorts, sorts, "N:1..9; A[N]:0..9"), "2\n2 1\n"), "pass");
  const auto checked_first = [](const std::string& text) { return text.at(0); };
  const auto first = [](std::string_view text) { return text.empty() ? '?' : text[0]; };
  EXPECT_EQ(verdict(same_property(checked_first, checked_first), "\"\""), "pass");
  EXPECT_TRUE(verdict(same_property(checked_first, first), "\"\"")
                  .starts_with("exception: an exception: \"basic_string::at"));
  const auto priced = [](double price) { return std::vector{Order{"x", price, {}}}; };
  EXPECT_EQ(verdict(same_property(priced, priced), "nan"), "pass");
  const auto positive = [](int number) { return BANRYE_ASSUME(number > 0), number; };
  EXPECT_EQ(verdict(same_property(positive, [](int /*number*/) { return 1; }), "-1"), "not run");
}

struct Stack {
  static inline std::string history;
  std::deque<int> model;

  Stack() { history.clear(); }
  void push(int value) { model.push_back(value); }
  void fill(const IntList& values, bool /*unused*/) { model.assign(values.begin(), values.end()); }
  void pop() {
    BANRYE_ASSUME(!model.empty());
    model.pop_back();
  }
  void name(const std::string& word) { history += word; }
  void check(std::string& text) const { text += detail::printed(model); }
  void check() const { check(history); }
};

TEST(TypedSequence, RunsALineAtATimeAndSkipsAStepThatMayNotRun) {
  using BanryeState = Stack;
  const auto program = target_of(
      detail::sequence_property<Stack>({BANRYE_STEP(pop), BANRYE_STEP(push, "x:0..9"),
                                        BANRYE_STEP(name, R"(S[0..3]:"ab")"), BANRYE_STEP(fill)}));
  const std::string text = "pop\npush 3\nname\nfill 2 7 8 true\n";
  EXPECT_EQ(program.shape->parse(text).text(), text);
  Checking checking;
  EXPECT_FALSE(program.check(text, checking));
  EXPECT_EQ(Stack::history, "[3][3][7, 8]");
  EXPECT_EQ(std::pair(checking.attempts.tried, checking.attempts.ran),
            std::pair(std::uint64_t{15}, std::uint64_t{14}));
}

TEST(Assumptions, ThatStopNearlyEverythingEarnNoPass) {
  EXPECT_FALSE(objection_to("T", {{"-", 1000, 10}}));
  EXPECT_EQ(objection_to("T", {{"-", 1000, 9}}),
            "T: BANRYE_ASSUME let only 9 of 1000 cases through; narrow the inputs with a shape");
  EXPECT_FALSE(objection_to("T", {{"push", 1000, 1000}, {"drain", 1000, 1}, {"rare", 5, 0}}));
  EXPECT_EQ(objection_to("T", {{"push", 1000, 1000}, {"drain", 200, 0}}),
            "T: the step drain never ran, since BANRYE_ASSUME stopped it in all 200 cases");
}

}  // namespace
}  // namespace banrye::fuzz

// The macros themselves, as a user's program runs them.
BANRYE_SAME(
    TypedMacros, TwoWaysToCountBitsAgree, [](std::uint64_t bits) { return std::popcount(bits); },
    [](std::uint64_t bits) { return 64 - std::popcount(~bits); });

BANRYE_TEST(TypedMacros, AnyBytesReadBackFromTheirCString, (const std::string& bytes)) {
  const banrye::InputShape shape("S[0..100000]:bytes");
  EXPECT_EQ(shape.read(banrye::detail::escaped(bytes)).word("S"), bytes);
}
