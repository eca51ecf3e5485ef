#include <gtest/gtest.h>
#include <banrye/target.hpp>
#include <list>
#include <map>
#include <optional>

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

}  // namespace

}  // namespace banrye
