// Input that is read in another way, and a value that is converted or left as it was.

#include "fuzz/judge/repair/edits/editor.hpp"

namespace banrye::fuzz {
namespace {

// What was made of a line gives way to each of the usual ways to take it, or several lines, apart.
void add_readings(Editor& editor, int reader) {
  const SyntaxTree& tree = editor.tree;
  std::vector<std::string> readings;
  for (const std::string_view pattern : editor.grammar.readings)
    readings.push_back(format(pattern, editor.text(reader)));
  int whole = reader;
  for (int node = reader; tree[node].is_expression() && tree[node].kind != Node::assignment;
       node = tree[node].parent) {
    if (tree[node].role == Node::callee) continue;
    whole = node;
    for (const std::string& reading : readings) editor.replace(0.3, node, reading);
  }
  if (editor.operator_of(tree[whole].parent) != "=") return;
  for (const std::string& count : editor.numbers_at(whole, 3)) {
    for (const std::string& reading : readings)
      editor.replace(0.05, whole, format(editor.grammar.repetition, reading, count));
  }
}

void add_conversions(Editor& editor, int node) {
  const SyntaxTree& tree = editor.tree;
  const Node& self = tree[node];
  const bool is_variable = self.kind == Node::name && editor.variable_of(node) >= 0;
  const bool is_result = self.kind == Node::index ||
                         (self.kind == Node::call && tree.parent_of(node).kind != Node::simple);
  const std::string sort = is_variable ? editor.sort_of(editor.variable_of(node))
                           : is_result ? "?"
                                       : "";
  const std::string own = editor.text(node);
  const double weight =
      contains_any(own, {"input", "read"}) && !editor.is_numeric(node) ? 0.2 : 0.02;
  const auto offer = [&](const std::vector<std::string_view>& patterns) {
    for (const std::string_view pattern : patterns)
      editor.replace(weight, node, format(pattern, own));
  };
  if (sort == "?" || editor.is_numeric(node)) offer(editor.grammar.number_conversions);
  if (sort == "?" || sort == "list") offer(editor.grammar.list_conversions);
}

// As in `a.split()` for `a`, and `sorted(a, reverse=True)` for `sorted(a)`.
void add_omissions(Editor& editor, int call) {
  const SyntaxTree& tree = editor.tree;
  const std::vector<int>& parts = tree[call].children;
  // Where types are checked, nearly all of these would fail to compile.
  if (editor.grammar.is_typed || parts.empty()) return;
  const Node& callee = tree[parts[0]];
  if (callee.kind == Node::member && !callee.children.empty() &&
      tree.parent_of(call).kind != Node::simple)
    editor.replace(0.15, call, editor.text(callee.children[0]));
  if (parts.size() > 2 && tree[parts.back()].end + 1 == tree[call].end) {
    const std::size_t comma = tree.code().rfind(',', tree[parts.back()].begin);
    editor.add(0.15, {editor.replacement(call, {comma, tree[parts.back()].end}, "")});
  }
}

// In Java, `==` asks whether two strings or boxed numbers are one object.
void compare_contents(Editor& editor, int node) {
  const SyntaxTree& tree = editor.tree;
  const std::string sign = editor.operator_of(node);
  if (editor.grammar.equality.empty() || !is_one_of(sign, {"==", "!="})) return;
  const auto is_object = [&](int side) {
    const int named = tree[side].kind == Node::index ? tree[side].children[0] : side;
    const int variable = tree[named].kind == Node::name ? editor.variable_of(named) : -1;
    if (variable >= 0) return contains_any(editor.sort_of(variable), {"String", "Integer", "Long"});
    return tree[side].kind == Node::string ||
           (tree[side].kind == Node::call &&
            is_one_of(editor.last_word_of(side), {"get", "peek", "poll", "pop", "substring", "next",
                                                  "nextToken", "readLine"}));
  };
  const std::vector<int>& sides = tree[node].children;
  if (sides.size() == 2 && is_object(sides[0]) && is_object(sides[1]))
    editor.replace(
        3, node,
        (sign == "!=" ? "!" : "") +
            format(editor.grammar.equality, editor.text(sides[0]), editor.text(sides[1])));
}

}  // namespace

void edit_conversions(Editor& editor) {
  const SyntaxTree& tree = editor.tree;
  for (const int call : editor.all_of(Node::call)) {
    if (is_one_of(editor.last_word_of(call), {"input", "readline"})) add_readings(editor, call);
    add_omissions(editor, call);
  }
  for (const int node : editor.all_of(Node::binary)) compare_contents(editor, node);
  for (int node = 1; node < tree.size(); ++node) {
    if (tree[node].role != Node::condition && !editor.is_no_value(node))
      add_conversions(editor, node);
  }
}

}  // namespace banrye::fuzz
