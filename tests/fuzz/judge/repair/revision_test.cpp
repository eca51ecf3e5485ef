#include <gtest/gtest.h>

#include "fuzz/judge/languages/language.hpp"
#include "fuzz/judge/repair/revision.hpp"

namespace banrye::fuzz {
namespace {

Revision revised(const Revision& revision, const Changes& changes) {
  return *revision.with(SyntaxTree(c_language(), revision.text(), ""), changes);
}

TEST(Revision, TakesBackAnyPartUnlessALaterOneLiesInIt) {
  const Revision first =
      revised(Revision("one two three"),
              {{Change::replace, 1, "1", {0, 3}}, {Change::replace, 2, "three3333", {8, 13}}});
  const Revision second =
      revised(first, {{Change::replace, 1, "222222", {2, 5}}, {Change::replace, 2, "-", {12, 14}}});
  ASSERT_EQ(second.text(), "1 222222 three3-3");
  EXPECT_EQ(second.without(0)->text(), "one 222222 three3-3");
  EXPECT_EQ(second.without(2)->without(0)->text(), "one two three3-3");
  EXPECT_FALSE(second.without(1));
  EXPECT_EQ(second.without(3)->without(1)->text(), "1 222222 three");
}

TEST(Revision, KeepsAChangeForAsLongAsOneThatItServes) {
  const Revision all = revised(Revision("a b %d"), {{Change::replace, 1, "A", {0, 1}},
                                                    {Change::replace, 2, "B", {2, 3}},
                                                    {Change::replace, 3, "ll", {5, 5}, {1, 2}}});
  EXPECT_EQ(all.parts(), 2);
  EXPECT_EQ(all.without(0)->text(), "a B %lld");
  EXPECT_EQ(all.without(0)->without(1)->text(), "a b %d");
}

}  // namespace
}  // namespace banrye::fuzz
