#include <gtest/gtest.h>

#include "fuzz/judge/instrument/change.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

std::string changed_at(const SyntaxTree& tree, const std::string& statement, Change::Kind kind,
                       const std::string& text = "") {
  int node = 0;
  while (!tree.is_step(node) || tree.text_of(node) != statement) ++node;
  return applied(tree, {{kind, node, text}}).value();
}

TEST(Change, IsLaidOutAsTheSourceIs) {
  const SyntaxTree tree =
      *Workspace()
           .program("a.c", "int main() {\r\n\tint a;\r\n\ta = 1;\r\n\tif (a) a = 2;\r\n}")
           .parse();
  EXPECT_TRUE(
      holds(changed_at(tree, "a = 1;", Change::after, "++a;"), "\ta = 1;\r\n\t++a;\r\n\tif"));
  EXPECT_TRUE(holds(changed_at(tree, "a = 1;", Change::remove), "int a;\r\n\tif"));
  EXPECT_TRUE(holds(changed_at(tree, "a = 2;", Change::before, "++a;"), "if (a) { ++a; a = 2; }"));
  EXPECT_FALSE(
      applied(tree, {{Change::replace, 1, "x", {0, 3}}, {Change::replace, 1, "y", {2, 5}}}));
}

TEST(Change, LeavesNoIndentedBlockEmpty) {
  const SyntaxTree tree = *Workspace().program("a.py", "if 1:\n  a = 1\n").parse();
  EXPECT_EQ(changed_at(tree, "a = 1", Change::remove), "if 1:\n  pass\n");
}

}  // namespace
}  // namespace banrye::fuzz
