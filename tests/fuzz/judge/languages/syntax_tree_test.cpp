#include <gtest/gtest.h>

#include "fuzz/judge/languages/syntax_tree.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

TEST(SyntaxTree, LeavesOutWhatOverlapsOrIsNoNode) {
  const SyntaxTree tree(c_language(), "a = b;",
                        "0\tsimple\tplain\t0\t5\n1\tbinary\tplain\t0\t5\n2\tname\tplain\t0\t1\n2\tn"
                        "ame\tplain\t0\t3\n2\tname\tplain\t4\t5\n9\tname\tplain\t4\t5\nnonsense\n");
  ASSERT_EQ(tree.size(), 5);
  EXPECT_EQ(tree.text_of(1), "a = b;");
  EXPECT_EQ(tree[2].kind, Node::assignment);
}

TEST(SyntaxTree, EachParserGivesTheSameLoopAndTheVariablesInScope) {
  const Workspace work;
  for (const auto& [name, text] :
       {std::pair("a.c", "int main() {\nint total = 0;\nwhile (total < 3) {\ntotal += 1; } }"),
        {"a.py", "def main():\n total = 0\n while total < 3:\n  total += 1"},
        {"a.js", "function main() {\nlet total = 0;\nwhile (total < 3) {\ntotal += 1; } }"}}) {
    SCOPED_TRACE(name);
    const auto tree = work.program(name, text).parse();
    ASSERT_TRUE(tree) << tree.error();
    int last = tree->size() - 1;
    while (!tree->is_step(last)) --last;
    EXPECT_EQ(tree->line_of(last), 4);
    EXPECT_EQ(tree->text_of(tree->child_with(tree->enclosing(last, Node::loop), Node::condition)),
              "total < 3");
    EXPECT_EQ(tree->name_of_function(tree->enclosing(last, Node::function)), "main");
    EXPECT_EQ((*tree)[tree->visible_at(last).at(0)].spelling, "total");
  }
}

}  // namespace
}  // namespace banrye::fuzz
