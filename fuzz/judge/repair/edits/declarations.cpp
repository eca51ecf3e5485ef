// A longer array, a first value, and a variable that is no longer shared.

#include <algorithm>
#include <cstdlib>

#include "fuzz/judge/repair/edits/editor.hpp"

namespace banrye::fuzz {
namespace {

// The node whose value a number is, or is a term of.
const Node& owner_of_value(const SyntaxTree& tree, int number) {
  const int parent = tree[number].parent;
  return tree[parent].kind == Node::binary ? tree.parent_of(parent) : tree[parent];
}

bool is_native_constant(const SyntaxTree& tree, int number) {
  const Node& holder = owner_of_value(tree, number);
  return tree.grammar().has_pointers && holder.kind == Node::variable &&
         contains(holder.type, "const");
}

// As in `int a[N]`, `vector<int> a(N)`, `new int[N]`, `new Array(N)` and `[0] * N`.
bool stands_for_a_length(const SyntaxTree& tree, int node) {
  const Node& parent = tree.parent_of(node);
  if (tree.grammar().is_indented)
    return parent.kind == Node::binary && tree[parent.children[0]].kind == Node::list;
  const char before = tree.letter_before(tree[node].begin);
  const Node& holder = owner_of_value(tree, node);
  const std::string text = tree.text_of({holder.begin, tree[node].begin});
  if (before == '[') return holder.kind == Node::variable || text.starts_with("new ");
  const int variable = tree.enclosing(node, Node::variable);
  return before == '(' &&
         (text.ends_with("Array(") || (variable >= 0 && contains(tree[variable].type, "vector<") &&
                                       tree.text_of({tree[variable].begin, tree[node].begin}) ==
                                           tree[variable].spelling + "("));
}

// An array that is longer than it need be does no harm, so there is no edit that adds just one.
void add_longer_arrays(Editor& editor) {
  const SyntaxTree& tree = editor.tree;
  const std::vector<int> lengths = lengths_in(tree);
  std::map<std::string, std::vector<int>> by_text;
  for (const int node : editor.all_of(Node::number)) {
    if (is_native_constant(tree, node) || std::binary_search(lengths.begin(), lengths.end(), node))
      by_text[editor.text(node)].push_back(node);
  }
  Changes every;
  for (const int node : lengths) every.push_back(lengthened(tree, node, 2));
  if (by_text.size() > 1 && editor.clues.crashes && !every.empty()) editor.add(8, std::move(every));
  for (const auto& [text, nodes] : by_text) {
    for (const auto& [times, share] : {std::pair{10, 1.0}, {2, 0.8}, {1000, 0.5}}) {
      const double weight =
          share * (editor.clues.crashes && !editor.clues.names_an_overflow() ? 10 : 1.5);
      Changes all;
      for (const int node : nodes)
        editor.add(weight, {all.emplace_back(lengthened(tree, node, times))});
      editor.add(weight * 0.9, all);
    }
  }
}

// Whether its first use reads it in, or gives all of it a value, under no condition.
bool is_set_at_once(Editor& editor, int variable) {
  const SyntaxTree& tree = editor.tree;
  const std::vector<int>& names = editor.all_of(Node::name);
  const auto first =
      std::find_if(std::ranges::upper_bound(names, variable), names.end(),
                   [&](int name) { return editor.text(name) == tree[variable].spelling; });
  if (first == names.end()) return true;
  int place = *first;
  while (tree.parent_of(place).kind == Node::index && tree.parent_of(place).children[0] == place)
    place = tree[place].parent;
  const int user = tree[place].parent;
  const std::string sign = editor.operator_of(user);
  if (sign == ">>" || editor.text(user).starts_with('&') ||
      (tree[user].kind == Node::call && editor.sort_of(variable) != "number"))
    return true;
  return sign == "=" && tree[user].children[0] == *first &&
         tree.enclosing(user, Node::if_) < variable;
}

// Each needs a build of its own, so the likely ones are also tried all at once.
void add_first_values(Editor& editor) {
  const SyntaxTree& tree = editor.tree;
  Changes likely;
  for (const int variable : editor.all_of(Node::variable)) {
    const std::string sort = editor.sort_of(variable);
    if (tree.parent_of(variable).kind != Node::declaration ||
        contains_any(editor.text(variable), {"=", "{"}) ||
        tree.enclosing(variable, Node::function) < 0 || !sort.starts_with("number"))
      continue;
    const std::size_t end = tree[variable].end;
    const Change zero = editor.replacement(
        variable, {end, end}, editor.style.spaced(sort == "number" ? " = 0" : " = {0}"));
    const bool is_set = is_set_at_once(editor, variable);
    editor.add(is_set ? 1 : 20, {zero});
    if (!is_set) likely.push_back(zero);
  }
  if (likely.size() > 1) editor.add(19, std::move(likely));
}

// A function that calls itself needs its own copy of what it keeps across the call.
void add_own_copies(Editor& editor, int function) {
  const SyntaxTree& tree = editor.tree;
  const std::vector<int> called = tree.functions_called_in(function);
  if (std::count(called.begin(), called.end(), function) == 0) return;
  const Node& body = tree[tree[function].children.back()];
  std::set<int> shared;
  for (const int part : tree.subtree(function)) {
    const Node& node = tree[part];
    if (node.kind == Node::name) shared.insert(editor.variable_of(part));
    if (node.kind == Node::opaque && editor.text(part).starts_with("global")) {
      const std::string names = editor.text(part).substr(6);
      for (const std::string_view name : identifiers_in(names)) {
        std::vector<std::string> rest;
        for (const std::string_view other : identifiers_in(names)) {
          if (other != name) rest.emplace_back(other);
        }
        editor.replace(2, part, rest.empty() ? "pass" : "global " + join(rest, ", "));
      }
    }
  }
  for (const int variable : shared) {
    if (variable < 0 || !editor.grammar.is_typed || body.children.empty() ||
        tree.enclosing(variable, Node::function) >= 0 ||
        tree.parent_of(variable).kind != Node::declaration)
      continue;
    const Node& declaration = tree.parent_of(variable);
    const std::string type = tree.text_of({declaration.begin, tree[declaration.children[0]].begin});
    // It is a change to the block, since a declaration cannot be switched on and off.
    const std::size_t start = tree[body.children[0]].begin;
    editor.add(5, {editor.replacement(
                      tree[function].children.back(), {start, start},
                      format("{}{};{}{}", replaced(type, "static ", ""), editor.text(variable),
                             editor.style.line_end, tree.indent_at(start)))});
  }
}

void toggle_reference(Editor& editor, int parameter) {
  const SyntaxTree& tree = editor.tree;
  const std::size_t name = tree[parameter].begin;
  if (editor.sort_of(parameter).ends_with('*')) return;
  const std::size_t sign = tree.code().rfind('&', name);
  const bool refers = tree.letter_before(name) == '&';
  editor.add(editor.sort_of(parameter) == "number" ? 0.5 : 4,
             {editor.replacement(parameter, refers ? Span{sign, name} : Span{name, name},
                                 refers ? " " : "&")});
}

}  // namespace

std::vector<int> lengths_in(const SyntaxTree& tree) {
  std::set<std::string> names;
  for (int node = 1; node < tree.size(); ++node) {
    if (tree[node].kind == Node::name && stands_for_a_length(tree, node))
      names.insert(tree.text_of(node));
  }
  std::vector<int> lengths;
  for (int node = 1; node < tree.size(); ++node) {
    if (tree[node].kind == Node::number &&
        (stands_for_a_length(tree, node) ||
         (is_native_constant(tree, node) && names.contains(owner_of_value(tree, node).spelling))))
      lengths.push_back(node);
  }
  return lengths;
}

Change lengthened(const SyntaxTree& tree, int length, int times) {
  const auto now = static_cast<long long>(std::min(1e9, std::atof(tree.text_of(length).c_str())));
  return {Change::replace,
          length,
          std::to_string(now * times + (times == 2 ? 0 : 10)),
          {tree[length].begin, tree[length].end}};
}

void edit_declarations(Editor& editor) {
  const SyntaxTree& tree = editor.tree;
  for (const int function : editor.all_of(Node::function)) add_own_copies(editor, function);
  add_longer_arrays(editor);
  if (!editor.grammar.is_typed) return;
  if (editor.grammar.has_pointers) add_first_values(editor);
  for (const int variable : editor.all_of(Node::variable)) {
    if (editor.grammar.has_references && tree[variable].role == Node::parameter)
      toggle_reference(editor, variable);
  }
}

}  // namespace banrye::fuzz
