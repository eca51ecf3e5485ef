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

TEST(Source, AFunctionThatNothingCallsIsNamed) {
  const Workspace work;
  const auto told = [&](const char* name, const char* text) {
    return describe_uncalled(work.source(name, text));
  };
  EXPECT_TRUE(holds(told("a.py", "def f(n):\n  return f(n - 1)  \n# f(1)"),
                    "a.py defines the function f,"));
  EXPECT_TRUE(holds(told("b.py", "class S:\n  def __init__(self): pass\n  def two(self): pass"),
                    "function two,"));
  EXPECT_TRUE(holds(told("c.js", "var g = function(n) {};\nmodule.exports = g;"), "function g,"));
  EXPECT_EQ(told("d.py", "def f(): pass\nif __name__ == '__main__':\n  f()"), "");
  EXPECT_TRUE(
      holds(work.build("e.c", "int f(int n) { return n; }").error().message, "e.c has no main"));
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
