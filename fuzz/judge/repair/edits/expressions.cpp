// Another operator, a part left out, two parts swapped, and a little more arithmetic.

#include <algorithm>

#include "fuzz/judge/repair/edits/editor.hpp"

namespace banrye::fuzz {
namespace {

bool is_a_place(const SyntaxTree& tree, int node) {
  return tree[node].kind == Node::name || tree[node].kind == Node::index;
}

void replace_operator(Editor& editor, int node, Span span) {
  static const std::vector<std::vector<std::string>> families{{"<", "<=", ">", ">=", "==", "!="},
                                                              {"===", "!==", "<", ">"},
                                                              {"&&", "||"},
                                                              {"and", "or"},
                                                              {"+", "-", "*", "/", "%"},
                                                              {"//", "%", "*", "+", "-"},
                                                              {"&", "|", "^", "*", "+"},
                                                              {"in", "not in"},
                                                              {"=", "+=", "-=", "*=", "/="}};
  static const std::set<std::pair<std::string, std::string>> slips{
      {"<", "<="}, {">", ">="}, {"==", "!="}, {"&&", "||"}, {"and", "or"}, {"+", "-"}, {"=", "+="}};
  const std::string own = editor.tree.text_of(span);
  const auto offer = [&](double weight, const std::string& sign) {
    editor.add(weight, {{Change::replace, node, sign, span}});
  };
  for (const std::vector<std::string>& family : families) {
    if (std::count(family.begin(), family.end(), own) == 0) continue;
    for (const std::string& other : family) {
      const bool is_a_slip = slips.contains({own, other}) || slips.contains({other, own});
      offer(is_a_slip          ? (own == "=" ? 0.3 : 1)
            : family[0] == "<" ? 0.35
                               : 0.1,
            other == "/" ? std::string(editor.grammar.quotient) : other);
    }
    break;
  }
  if (editor.grammar.has_pointers && is_one_of(own, {"=", "=="}) &&
      editor.tree.parent_of(node).kind != Node::simple &&
      is_a_place(editor.tree, editor.tree[node].children[0]))
    offer(own == "=" ? 3 : 0.1, own == "=" ? "==" : "=");
  if (own == "==" && editor.tree.parent_of(node).kind == Node::simple) offer(3, "=");
  if (own == "&" || own == "|") offer(0.4, own + own);
  if (editor.grammar.is_indented && is_one_of(own, {"*", "^"})) offer(0.2, "**");
  if (own == "//") offer(0.2, "/");
  if (own == "**") offer(0.2, "*");
}

// Where an operand begins and ends, with the brackets around it.
std::vector<Span> operands_of(const SyntaxTree& tree, int node) {
  std::vector<Span> spans{{tree[node].begin, tree[node].end}};
  for (const Span sign : tree.operators_of(node)) {
    spans.back().end = tree.code().find_last_not_of(" \t\r\n\\", sign.begin - 1) + 1;
    spans.push_back({tree.code().find_first_not_of(" \t\r\n\\", sign.end), tree[node].end});
  }
  return spans;
}

void edit_binary(Editor& editor, int node) {
  const SyntaxTree& tree = editor.tree;
  const std::string sign = editor.operator_of(node);
  const std::vector<Span> operands = operands_of(tree, node);
  const bool joins = is_one_of(sign, {"&&", "||", "and", "or"});
  if (sign.empty() || sign == ">>" || (sign == "<<" && contains(editor.text(node), "cout"))) return;
  for (const Span span : tree.operators_of(node)) replace_operator(editor, node, span);
  for (std::size_t at = 0; at < operands.size() && (joins || editor.is_numeric(node)); ++at) {
    const Span gone = at == 0 ? Span{operands[0].begin, operands[1].begin}
                              : Span{operands[at - 1].end, operands[at].end};
    editor.add(joins ? 1.2 : at == 0 ? 0.15 : 0.7, {editor.replacement(node, gone, "")});
  }
  if (is_one_of(sign, {"-", "/", "%", "//", "&&", "and"}) ||
      (sign == "=" && is_a_place(tree, tree[node].children.back())))
    editor.add(0.2, {editor.replacement(node, operands[0], tree.text_of(operands[1])),
                     editor.replacement(node, operands[1], tree.text_of(operands[0]))});
  if (sign == editor.grammar.quotient && operands.size() == 2) {
    const std::string rounded_up = format(editor.style.spaced("({} + {} - 1)"),
                                          tree.text_of(operands[0]), tree.text_of(operands[1]));
    editor.add(0.4, {editor.replacement(node, operands[0], rounded_up)});
  }
  if (editor.grammar.is_typed && sign == "/")
    editor.replace(0.3, node, "(double)" + editor.text(node));
  if (editor.grammar.is_typed && is_one_of(sign, {"*", "+", "<<"}))
    editor.replace(sign == "*" ? 0.6 : 0.2, node,
                   format("({}){}", editor.widest, editor.text(node)));
  // Outside Python, `(a - 1) % 4` may be negative.
  if (const std::string dividend = tree.text_of(operands[0]);
      sign == "%" && !tree.grammar().is_indented && contains(dividend, "-") &&
      dividend.ends_with(')')) {
    const std::string raised =
        format("{} + {})", dividend.substr(0, dividend.size() - 1), tree.text_of(operands[1]));
    editor.add(1.5, {editor.replacement(node, operands[0], raised)});
  }
  // Brackets that were forgotten, as in `a + b % 4`.
  const int last = tree[node].children.back();
  const int first = tree[node].children.front();
  if (tree[node].kind == Node::binary && tree[last].kind == Node::binary &&
      tree[last].end == tree[node].end) {
    const Span span{tree[node].begin, operands_of(tree, last)[0].end};
    editor.add(0.25, {editor.replacement(node, span, "(" + tree.text_of(span) + ")")});
  }
  if (tree[first].kind == Node::binary && tree[first].begin == tree[node].begin) {
    const Span span{operands_of(tree, first).back().begin, tree[node].end};
    editor.add(0.15, {editor.replacement(node, span, "(" + tree.text_of(span) + ")")});
  }
}

void edit_unary(Editor& editor, int node) {
  const std::string own = editor.text(node);
  if (contains_any(own, {"++", "--"})) {
    const bool rises = own.starts_with("++") || own.ends_with("++");
    const std::string operand = editor.text(editor.tree[node].children[0]);
    const std::string sign = rises ? "++" : "--";
    editor.replace(0.3, node, rises ? replaced(own, "++", "--") : replaced(own, "--", "++"));
    if (editor.tree.parent_of(node).is_expression()) {
      editor.replace(0.5, node, own.starts_with(sign) ? operand + sign : sign + operand);
      editor.replace(0.3, node, operand);
    } else {
      editor.replace(0.15, node, operand + (rises ? " += 2" : " -= 2"));
      editor.replace(0.1, node, operand + " = 1");
    }
  } else if (!own.starts_with('&') && !own.starts_with('*')) {
    editor.replace(0.6, node, std::string(trimmed(own.substr(own.starts_with("not") ? 3 : 1))));
  }
}

// As the left operand of a product or a remainder.
std::string tight_text(const Editor& editor, int node) {
  const bool is_loose = editor.tree[node].kind == Node::binary &&
                        !is_one_of(editor.operator_of(node), {"*", "/", "//", "%"});
  return is_loose ? "(" + editor.text(node) + ")" : editor.text(node);
}

void add_arithmetic(Editor& editor, int node) {
  const SyntaxTree& tree = editor.tree;
  const std::string own = editor.text(node);
  const std::string tight = tight_text(editor, node);
  const double weight = editor.is_term(node) ? 0.3 : 1;
  const auto offer = [&](double share, const std::string& text) {
    editor.replace(weight * share, node, editor.fitted(node, text));
  };
  for (const char* const more : {" + 1", " - 1"}) offer(0.35, own + editor.style.spaced(more));
  for (const char* const more : {" * 2", " % 2", " % 4"})
    offer(0.04, tight + editor.style.spaced(more));
  offer(0.04, editor.infix(tight, std::string(editor.grammar.quotient), "2"));
  for (const char* const constant : {"0", "1"}) editor.replace(0.05, node, constant);
  offer(0.03, "-" + (tree[node].kind == Node::binary ? "(" + own + ")" : own));
  offer(0.03, format("{}abs({})", editor.grammar.math, own));
  for (const std::string& name : editor.numbers_at(node, 5)) {
    if (tree[node].kind != Node::name) editor.replace(0.06, node, name);
    for (const char* const pattern :
         {"{0} + {2}", "{0} - {2}", "{1} * {2}", "{1} % {2}", "{2} - {1}", "{2} - 1 - {1}"})
      offer(0.012, format(editor.style.spaced(pattern), own, tight, name));
  }
}

// Only some containers' iterators can be added to.
void shift_iterator(Editor& editor, int call) {
  const SyntaxTree& tree = editor.tree;
  const std::string own = editor.text(call);
  if (!editor.grammar.has_references || !(own.ends_with(".begin()") || own.ends_with(".end()")))
    return;
  const std::vector<int> parts = tree.subtree(call);
  const auto name = std::ranges::find(parts, Node::name, [&](int part) { return tree[part].kind; });
  const int variable = name == parts.end() ? -1 : editor.variable_of(*name);
  if (variable < 0 || !contains_any(editor.sort_of(variable), {"vector", "string", "deque"}))
    return;
  editor.replace(0.35, call,
                 editor.fitted(call, editor.infix(own, own.ends_with(".end()") ? "-" : "+", "1")));
}

// What the source does to other values: a remainder, or a call.
void add_wrappers(Editor& editor) {
  const SyntaxTree& tree = editor.tree;
  std::vector<std::string> divisors;
  for (int node = 1; node < tree.size(); ++node) {
    if (is_one_of(editor.operator_of(node), {"%", "%="}))
      divisors.push_back(tree.text_of(operands_of(tree, node).back()));
    if (tree[node].kind == Node::variable && lowered(tree[node].spelling) == "mod")
      divisors.push_back(tree[node].spelling);
  }
  divisors = some_of(divisors, 3);
  for (int node = 1; node < tree.size(); ++node) {
    if (tree[node].role == Node::condition || !editor.is_numeric(node)) continue;
    for (const std::string& divisor : divisors)
      editor.replace(editor.is_term(node) ? 0.04 : 0.2, node,
                     editor.fitted(node, editor.infix(tight_text(editor, node), "%", divisor)));
    const int function = tree.enclosing(node, Node::function);
    if (function >= 0 && tree.enclosing(node, Node::return_) >= 0 &&
        tree[function].spelling != "main")
      editor.replace(0.05, node,
                     format("{}({})", tree.name_of_function(function), editor.text(node)));
  }
}

// The same slip in each like part of one condition or statement.
void add_shifts(Editor& editor, int top) {
  const SyntaxTree& tree = editor.tree;
  std::vector<int> subscripts;
  std::vector<int> bounds;
  for (const int part : tree.subtree(top)) {
    const Node& parent = tree.parent_of(part);
    if (parent.kind == Node::index && parent.children[0] != part && tree[part].kind == Node::name)
      subscripts.push_back(part);
    if (tree[part].kind == Node::number &&
        is_one_of(editor.operator_of(tree[part].parent), {"==", "!=", "<", ">", "<=", ">="}) &&
        editor.text(part).size() < 10)
      bounds.push_back(part);
  }
  for (const int step : {1, -1}) {
    Changes moved;
    for (const int part : subscripts)
      moved.push_back(
          editor.replacement(part, editor.infix(editor.text(part), step > 0 ? "+" : "-", "1")));
    if (moved.size() > 1) editor.add(0.3, std::move(moved));
    Changes shifted;
    for (const int part : bounds)
      shifted.push_back(
          editor.replacement(part, std::to_string(std::atoi(editor.text(part).c_str()) + step)));
    if (shifted.size() > 1) editor.add(0.3, std::move(shifted));
  }
}

void swap_parts(Editor& editor, const std::vector<std::vector<int>>& lists, double weight) {
  const std::size_t count = lists[0].size();
  for (std::size_t one = 0; one < count && count <= 8; ++one) {
    for (std::size_t other = one + 1; other < count; ++other) {
      Changes changes;
      for (const std::vector<int>& parts : lists) {
        changes.push_back(editor.replacement(parts[one], editor.text(parts[other])));
        changes.push_back(editor.replacement(parts[other], editor.text(parts[one])));
      }
      editor.add(weight, std::move(changes));
    }
  }
}

// What a chain of `>>` or `<<` reads or writes, less its fixed texts.
std::vector<int> streamed_in(const Editor& editor, int chain) {
  const SyntaxTree& tree = editor.tree;
  std::vector<int> values;
  for (; is_one_of(editor.operator_of(chain), {">>", "<<"}); chain = tree[chain].children[0]) {
    const int value = tree[chain].children.back();
    if (tree[value].kind != Node::string && tree[value].kind != Node::character &&
        !editor.text(value).ends_with("endl"))
      values.push_back(value);
  }
  return contains_any(editor.text(chain), {"cin", "cout"}) ? values : std::vector<int>();
}

void add_swaps(Editor& editor) {
  const SyntaxTree& tree = editor.tree;
  for (const int node : editor.all_of(Node::binary)) {
    if (tree.parent_of(node).kind != Node::binary)
      swap_parts(editor, {streamed_in(editor, node)}, 0.5);
  }
  const std::vector<int>& lists = editor.all_of(Node::list);
  for (std::size_t at = 0; at < lists.size(); ++at) {
    const std::vector<int>& items = tree[lists[at]].children;
    swap_parts(editor, {items}, 0.5);
    // Two tables that go together, as the steps down and across do.
    if (at == 0 || tree[lists[at - 1]].children.size() != items.size()) continue;
    swap_parts(editor, {tree[lists[at - 1]].children, items}, 0.5);
    Changes crossed;
    for (std::size_t item = 0; item < items.size(); ++item) {
      const int twin = tree[lists[at - 1]].children[item];
      crossed.push_back(editor.replacement(items[item], editor.text(twin)));
      crossed.push_back(editor.replacement(twin, editor.text(items[item])));
    }
    editor.add(0.5, crossed);
  }
  for (const int node : editor.all_of(Node::call)) {
    std::vector<int> arguments = tree[node].children;
    std::erase_if(arguments, [&](int part) {
      return tree[part].role == Node::callee || tree[part].kind == Node::string;
    });
    swap_parts(editor, {arguments}, 0.4);
    for (const int argument : arguments) {
      if (arguments.size() <= 2 && tree.parent_of(node).kind != Node::simple)
        editor.replace(0.2, node, editor.fitted(node, editor.text(argument)));
    }
  }
  for (const int node : editor.all_of(Node::index)) {
    const std::vector<int>& parts = tree[node].children;
    if (parts.size() == 2 && tree[parts[0]].kind == Node::index)
      swap_parts(editor, {{tree[parts[0]].children.back(), parts[1]}}, 0.9);
  }
  for (const int node : editor.all_of(Node::conditional)) {
    std::vector<int> values = tree[node].children;
    if (values.size() != 3) continue;
    values.erase(values.begin() + (tree.grammar().is_indented ? 1 : 0));
    swap_parts(editor, {values}, 0.5);
  }
}

}  // namespace

void edit_expressions(Editor& editor) {
  const SyntaxTree& tree = editor.tree;
  for (int node = 1; node < tree.size(); ++node) {
    const Node::Kind kind = tree[node].kind;
    if (kind == Node::binary || kind == Node::assignment) edit_binary(editor, node);
    if (kind == Node::unary && !tree[node].children.empty()) edit_unary(editor, node);
    if (editor.is_numeric(node) && tree[node].role != Node::condition) add_arithmetic(editor, node);
    if (kind == Node::call) shift_iterator(editor, node);
    if (kind == Node::simple || tree[node].role == Node::condition) add_shifts(editor, node);
  }
  add_wrappers(editor);
  add_swaps(editor);
}

}  // namespace banrye::fuzz
