#include <gtest/gtest.h>
#include <banrye/target.hpp>
#include <complex>
#include <list>
#include <map>
#include <optional>
#include <unordered_map>

namespace banrye {
namespace {

using Ints = std::vector<std::int64_t>;
using Texts = std::vector<std::string>;

TEST(PublicInput, GivesEachKindOfField) {
  const InputShape shape(
      R"(N:1..9 mode:{on,off}; A[N]:0..9; G[N][2]:".#"; S[1..9]:"a-z"; repeat N { k:0..2 B[k]:0..9 op:{in,out} })");
  const banrye::Input input = shape.read("2 off\n4 5\n.#\n##\nabc\n1 7 in\n0 out\n");
  EXPECT_EQ(input.number("N"), 2);
  EXPECT_EQ(input.word("mode") + input.word("S"), "offabc");
  EXPECT_EQ(input.list("A"), (Ints{4, 5}));
  EXPECT_EQ(input.list("k"), (Ints{1, 0}));
  EXPECT_EQ(input.grid("B"), (std::vector<Ints>{{7}, {}}));
  EXPECT_EQ(input.grid("G")[0], (Ints{'.', '#'}));
  EXPECT_EQ(input.words("G"), (Texts{".#", "##"}));
  EXPECT_EQ(input.words("op"), (Texts{"in", "out"}));
  EXPECT_THROW(input.number("A"), std::invalid_argument);
  EXPECT_THROW(input.list("Z"), std::invalid_argument);
  EXPECT_THROW(input.word("op"), std::invalid_argument);
  EXPECT_THROW(shape.read("0"), std::runtime_error);
}

struct Opaque {
  int value;
  bool operator==(const Opaque&) const = default;
};

template <class Value>
std::string told(const Value& expected, const Value& actual) {
  const Checked checked = same(expected, actual);
  return checked ? "pass" : checked.expected + " | " + checked.actual + " | " + checked.where;
}

TEST(Same, PrintsBothSidesAndWhereTheyPart) {
  EXPECT_EQ(told(1, 1), "pass");
  EXPECT_EQ(told<std::uint8_t>(1, 2), "1 | 2 | the result");
  EXPECT_EQ(told<std::string>("a", ""), R"("a" | "" | the result)");
  EXPECT_EQ(told<std::vector<std::list<int>>>({{1}, {2, 3}}, {{1}, {2, 4}}),
            "[[1], [2, 3]] | [[1], [2, 4]] | the result[1][1] is 4, not 3");
  EXPECT_EQ(told<Ints>({1}, {1, 2}), "[1] | [1, 2] | the length of the result");
  EXPECT_EQ((told<std::map<char, std::optional<bool>>>({{'a', true}}, {{'a', {}}})),
            "[('a', true)] | [('a', nothing)] | the result");
  EXPECT_EQ(told<Opaque>({1}, {2}), "{1} | {2} | the result");
}

struct Cells {
  double values[2];
  char name[2];
};
struct Tagged {
  int tag;
  union {
    int whole;
    float real;
  };
  bool operator==(const Tagged& other) const { return tag == other.tag; }
};
struct Id {
  explicit Id(int /*number*/) {}
  bool operator==(const Id&) const = default;
};
struct Owned {
  int count;
  Id owner{0};
  bool operator==(const Owned&) const = default;
};

TEST(Same, TakesNaNForNaNAndSeesIntoStructsWhereItCan) {
  EXPECT_EQ(told<std::string>({"a\0b", 3}, "a"), R"("a\000b" | "a" | the result)");
  EXPECT_EQ(told<std::vector<double>>({NAN, 1}, {-NAN, 1}), "pass");
  EXPECT_EQ(told<std::vector<double>>({NAN, 1}, {NAN, 2}),
            "[nan, 1] | [nan, 2] | the result[1] is 2, not 1");
  EXPECT_EQ(told<Cells>({{1, 2}, {'a', 'b'}}, {{1, 2}, {'a', 'b'}}), "pass");
  EXPECT_EQ(told<Cells>({{1, 2}, {'a', 'b'}}, {{1, 2}, {'a'}}),
            R"({[1, 2], "ab"} | {[1, 2], "a"} | the result)");
  EXPECT_EQ(told<Tagged>({1, {0}}, {2, {0}}),
            "(a value with no <<) | (a value with no <<) | the result");
  EXPECT_EQ(told<Owned>({1}, {2}), "(a value with no <<) | (a value with no <<) | the result");
}

class Matrix {
 public:
  Matrix(int rows, double value) : rows_(rows), cells_(6, value) {}
  auto begin() const { return cells_.begin(); }
  auto end() const { return cells_.end(); }
  bool operator==(const Matrix&) const = default;

 private:
  int rows_;
  std::vector<double> cells_;
};

TEST(Close, LetsOnlyTheNumbersDifferAndOnlyALittle) {
  EXPECT_TRUE(close(1e12, 1e12 + 1, 1e-9));
  EXPECT_FALSE(close(1.0, 1.001, 1e-9));
  EXPECT_FALSE(close(INFINITY, 1.0, 1e-9));
  EXPECT_TRUE(close(std::complex(1.0, 2.0), std::complex(1.0, 2 + 1e-12), 1e-9));
  EXPECT_TRUE(close(Matrix(2, 1), Matrix(2, 1 + 1e-12), 1e-9));
  EXPECT_FALSE(close(Matrix(2, 1), Matrix(3, 1), 1e-9));
  using Table = std::unordered_map<int, double>;
  EXPECT_TRUE(close(Table{{1, 1}, {2, 2}}, Table{{2, 2}, {1, 1 + 1e-12}}, 1e-9));
  EXPECT_FALSE(close(Table{{1, 1}, {2, 2}}, Table{{2, 1}, {1, 2}}, 1e-9));
}

}  // namespace

}  // namespace banrye
