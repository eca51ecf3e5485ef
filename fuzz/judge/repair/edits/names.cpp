// One name for another, an import for one that is unknown, and a copy where a name was shared.

#include <cmath>

#include "fuzz/judge/repair/edits/editor.hpp"

namespace banrye::fuzz {
namespace {

// What stands for the name in all of a statement, or a loop's heading.
std::vector<int> uses_beside(const Editor& editor, int name) {
  const SyntaxTree& tree = editor.tree;
  int top = name;
  while (tree.parent_of(top).is_expression()) top = tree[top].parent;
  std::vector<int> uses;
  for (const int part : tree.subtree(top)) {
    if (tree[part].kind == Node::name && editor.text(part) == editor.text(name))
      uses.push_back(part);
  }
  return uses;
}

void replace_variable(Editor& editor, int name, int variable) {
  const std::string sort = editor.sort_of(variable);
  std::vector<std::pair<std::string, double>> others;
  for (const int other : editor.visible_at(name)) {
    const std::string& spelling = editor.tree[other].spelling;
    const std::string other_sort = editor.sort_of(other);
    const int lines = editor.distance(name, spelling);
    if (other != variable && !spelling.empty() &&
        (other_sort == sort ||
         (sort != "function" && other_sort != "function" && (sort == "?" || other_sort == "?"))))
      others.emplace_back(spelling, (other_sort == sort ? 1 : 0.6) * (lines <= 2   ? 1.3
                                                                      : lines <= 8 ? 0.8
                                                                                   : 0.4));
  }
  const std::vector<int> uses = uses_beside(editor, name);
  for (const auto& [spelling, nearness] : others) {
    const double weight = nearness / std::sqrt(others.size());
    editor.replace(weight, name, spelling);
    if (uses.size() < 2 || uses[0] != name) continue;
    Changes all;
    for (const int use : uses) all.push_back(editor.replacement(use, spelling));
    editor.add(weight / 2, all);
  }
}

void copy_deeply(Editor& editor, int node, const std::string& name) {
  if (editor.grammar.deep_copy.empty()) return;
  editor.replace(1.5, node, format(editor.grammar.deep_copy, name));
  if (editor.tree[node].kind == Node::name)
    editor.replace(0.3, node, format(editor.grammar.shallow_copy, name));
}

void edit_copying(Editor& editor, int name, int variable) {
  const SyntaxTree& tree = editor.tree;
  const std::string own = editor.text(name);
  if (is_one_of(editor.sort_of(variable), {"number", "function"})) return;
  const Node::Kind above = tree.parent_of(name).kind;
  if (!editor.is_no_value(name) && (above == Node::call || above == Node::assignment ||
                                    above == Node::variable || above == Node::list))
    copy_deeply(editor, name, own);
  for (int node = tree[name].parent, steps = 0; steps < 2 && tree[node].is_expression();
       node = tree[node].parent, ++steps) {
    const std::string pattern = replaced(editor.text(node), own, "@");
    if (is_one_of(pattern, {"@[:]", "@.copy()", "@.clone()", "@.slice()", "[...@]", "list(@)",
                            "copy(@)", "copy.copy(@)"}))
      copy_deeply(editor, node, own);
  }
}

void replace_function(Editor& editor, int node) {
  static const std::vector<std::set<std::string>> kin{{"min", "max"},
                                                      {"floor", "ceil", "round"},
                                                      {"first", "second"},
                                                      {"front", "back"},
                                                      {"pop", "popleft"},
                                                      {"append", "appendleft"},
                                                      {"any", "all"},
                                                      {"abs", "fabs", "llabs"},
                                                      {"pop", "shift"},
                                                      {"tolower", "toupper"},
                                                      {"pop_front", "pop_back"},
                                                      {"push_front", "push_back"},
                                                      {"lower_bound", "upper_bound"},
                                                      {"bisect_left", "bisect_right"},
                                                      {"pollFirst", "pollLast"}};
  const SyntaxTree& tree = editor.tree;
  const std::string own = editor.text(node);
  const std::size_t start = own.find_last_of(".:>") + 1;
  const std::string word = own.substr(start);
  const auto offer = [&](double weight, const std::string& other) {
    editor.replace(weight, node, own.substr(0, start) + other);
  };
  for (const std::set<std::string>& family : kin) {
    for (const std::string& other : family) {
      if (family.contains(word) && !editor.lacks(other)) offer(0.6, other);
    }
  }
  // Functions of one type, or fields of one type in the same record.
  const Node::Kind kind = tree[node].role == Node::callee ? Node::function : Node::variable;
  if (kind == Node::variable && start == 0) return;
  for (const int meant : editor.all_of(kind)) {
    if (tree[meant].spelling != word) continue;
    const int record = tree.enclosing(meant, Node::record);
    for (const int other : editor.all_of(kind)) {
      if (tree[other].type == tree[meant].type && !tree[other].spelling.empty() &&
          tree.enclosing(other, Node::record) == record && tree[other].spelling != "main" &&
          (kind == Node::function || (record >= 0 && tree.enclosing(other, Node::function) < 0)))
        offer(0.5, tree[other].spelling);
    }
  }
}

// Where no compiler checks the names, an exception tells of one that is misspelt or not imported,
// and may tell what was meant.
void mend_unknown_word(Editor& editor, int node) {
  const SyntaxTree& tree = editor.tree;
  const std::string& complaint = editor.clues.complaint;
  const bool is_member = tree[node].kind == Node::member;
  const std::string own = editor.text(node);
  const std::string word = editor.last_word_of(node);
  if (editor.grammar.is_typed || !contains_any(complaint, {"'" + word + "'", word + " is not "}))
    return;
  const auto offer = [&](double weight, std::string_view other) {
    editor.replace(weight, node, own.substr(0, own.size() - word.size()) + std::string(other));
  };
  if (contains(complaint, "Did you mean: '")) offer(5, identifiers_in(complaint).back());
  for (const int other : is_member ? editor.all_of(Node::member) : editor.visible_at(node))
    offer(1, tree[other].spelling);
  if (is_member) return;
  const std::vector<int>& top = tree[0].children;
  const auto first =
      std::ranges::find_if(top, [&](int part) { return tree[part].kind != Node::variable; });
  const Span top_line{tree[*first].begin, tree[*first].begin};
  for (const std::string_view pattern : editor.grammar.imports)
    editor.add(6,
               {editor.replacement(node, top_line, format(pattern, word) + editor.style.line_end)});
}

}  // namespace

void edit_names(Editor& editor) {
  for (const int name : editor.all_of(Node::name)) {
    const int variable = editor.variable_of(name);
    if (variable < 0) {
      replace_function(editor, name);
      mend_unknown_word(editor, name);
      continue;
    }
    replace_variable(editor, name, variable);
    edit_copying(editor, name, variable);
  }
  for (const int member : editor.all_of(Node::member)) {
    replace_function(editor, member);
    mend_unknown_word(editor, member);
  }
}

}  // namespace banrye::fuzz
