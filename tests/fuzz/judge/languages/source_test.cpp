#include <gtest/gtest.h>

#include "fuzz/judge/languages/source.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

TEST(Source, BlanksTakeThePlaceOfCommentsAndStrings) {
  EXPECT_EQ(code_of(c_language(), "a /* \" */ \"//\\\"\" '\"' 1'000 // b\nc"),
            "a                    1'000     \nc");
  EXPECT_EQ(without_comments(python_language(), "'#' // 2 # b"), "'#' // 2    ");
  EXPECT_FALSE(uses_any(rust_language(), "fn f<'a>(main2: &'a str) {} // main", {"main"}));
}

TEST(Source, AnUnknownExtensionListsTheKnownOnes) {
  const Workspace work;
  EXPECT_TRUE(holds(refusal_of([&] { work.source("a.xyz", ""); }), ".c, .cpp, "));
}

TEST(Source, PythonsCodingCommentIsDroppedOnceItIsDecoded) {
  EXPECT_EQ(Workspace().source("a.py", "# coding: cp949\n'\xB3\xA1'").main.text,
            "###############\n'\uB05D'");
}

}  // namespace
}  // namespace banrye::fuzz
