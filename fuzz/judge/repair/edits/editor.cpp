#include "fuzz/judge/repair/edits/editor.hpp"

#include <algorithm>

namespace banrye::fuzz {
namespace {

// What a use of a name shows it to be, where no type says. It may be empty.
std::string sort_by_use(const SyntaxTree& tree, int name) {
  const Node& parent = tree.parent_of(name);
  const bool is_first = parent.children[0] == name;
  if (tree[name].role == Node::callee) return "function";
  if (is_first && (parent.kind == Node::index || parent.kind == Node::member)) return "list";
  if (parent.kind == Node::index || parent.kind == Node::binary) return "number";
  if (!is_first || parent.kind != Node::assignment) return "";
  const int value = parent.children.back();
  if (tree.text_of(value).starts_with("lambda")) return "function";
  if (tree.text_of(value).starts_with('[')) return "list";
  return tree[value].kind == Node::number || tree[value].kind == Node::binary ? "number" : "";
}

std::string widest_in(const SyntaxTree& tree) {
  std::string type(tree.grammar().widest_integer);
  for (const std::string_view line : lines_of(tree.code())) {
    const std::vector<std::string_view> names = identifiers_in(line);
    if (names.size() != 4 || !is_one_of(names[0], {"typedef", "using", "define"})) continue;
    std::string alias(names[0] == "typedef" ? names[3] : names[1]);
    const std::size_t first = names[0] == "typedef" ? 1 : 2;
    if (alias != "int" && format("{} {}", names[first], names[first + 1]) == type &&
        !contains_any(line, {"*", "[", "("}))
      return alias;
  }
  return type;
}

}  // namespace

std::vector<Edit> edits_of(const SyntaxTree& tree, const Clues& clues) {
  Editor editor(tree, clues);
  for (const auto make :
       {edit_literals, edit_texts, edit_names, edit_expressions, edit_conversions, edit_clamps,
        edit_statements, edit_copies, edit_conditions, edit_guards, edit_declarations, edit_widths})
    make(editor);
  std::stable_sort(editor.edits.begin(), editor.edits.end(),
                   [](const Edit& one, const Edit& other) { return one.weight > other.weight; });
  std::set<std::string> known;
  std::erase_if(editor.edits, [&](const Edit& edit) {
    std::string key;
    bool is_idle = true;
    for (const Change& change : edit.changes) {
      key += format("{} {} {} {}\n", static_cast<int>(change.kind), change.node, change.span.begin,
                    change.text);
      is_idle &= change.kind == Change::replace && tree.text_of(change.span) == change.text;
    }
    return is_idle || !known.insert(key).second;
  });
  return std::move(editor.edits);
}

int line_of(const SyntaxTree& tree, const Change& change) {
  return tree.line_at(change.kind == Change::replace ? change.span.begin
                      : change.kind == Change::after ? tree[change.node].end - 1
                                                     : tree[change.node].begin);
}

Editor::Editor(const SyntaxTree& source, const Clues& hints)
    : tree(source), widest(widest_in(source)), clues(hints) {
  for (int node = 1; node < tree.size(); ++node) by_kind_[tree[node].kind].push_back(node);
  for (const std::string function : {"min", "max"}) {
    if (!grammar.has_min_and_max && !contains(tree.code(), function + "("))
      lacking_.insert(function);
  }
  for (const int node : all_of(Node::name)) {
    lines_[text(node)].insert(tree.line_of(node));
    std::string& known = uses_[text(node)];
    if (const std::string use = sort_by_use(tree, node);
        known.empty() || use == "list" || use == "function")
      known = use;
  }
}

Change Editor::replacement(int node, Span span, std::string text) const {
  // Signs and words must not run into what stands before them.
  const char before = span.begin > 0 ? tree.text()[span.begin - 1] : ' ';
  if (!text.empty() && text[0] == '-' && before == '-') text = "(" + text + ")";
  return {Change::replace, node, std::move(text), span};
}

Change Editor::replacement(int node, std::string text) const {
  return replacement(node, {tree[node].begin, tree[node].end}, std::move(text));
}

void Editor::replace(double weight, int node, std::string text) {
  add(weight, {replacement(node, std::move(text))});
}

void Editor::replace_statement(double weight, int node, const std::string& text) {
  replace(weight, node, replaced(text, "\n", style.line_end + tree.indent_at(tree[node].begin)));
}

std::string Editor::infix(const std::string& left, const std::string& sign,
                          const std::string& right) const {
  return format(style.spaced("{} {} {}"), left, sign, right);
}

std::string Editor::fitted(int node, const std::string& sum) const {
  const int parent = tree[node].parent;
  const std::string sign = operator_of(parent);
  const bool is_loose = is_one_of(sign, {"+", "<", "<=", ">", ">=", "==", "!=", "&&", "||", "and",
                                         "or", "===", "!=="}) ||
                        (sign == "-" && tree[parent].children[0] == node);
  const bool is_torn = tree[parent].kind == Node::unary ||
                       tree.letter_before(tree[node].begin) == ')' ||
                       (tree[parent].kind == Node::binary && !is_loose &&
                        !(sign == "<<" && contains(text(parent), "cout")));
  return is_torn ? "(" + sum + ")" : sum;
}

std::string Editor::operator_of(int node) const {
  if (tree[node].kind != Node::binary && tree[node].kind != Node::assignment) return "";
  const std::vector<Span> signs = tree.operators_of(node);
  return signs.empty() ? "" : tree.text_of(signs[0]);
}

std::string Editor::last_word_of(int node) const {
  if (tree[node].kind == Node::call) node = tree.child_with(node, Node::callee);
  if (node < 0 || (tree[node].kind != Node::name && tree[node].kind != Node::member)) return "";
  const std::string own = text(node);
  return own.substr(own.find_last_of(".:>") + 1);
}

std::string Editor::statement(const std::string& text) const {
  return tree.grammar().is_indented ? text : text + ";";
}

bool Editor::is_no_value(int node) const {
  const Node& parent = tree.parent_of(node);
  const int above = tree[node].parent;
  if (tree[node].role == Node::callee) return true;
  if (parent.kind == Node::unary) {
    const std::string whole = text(above);
    return whole.starts_with('&') || whole.starts_with("++") || whole.starts_with("--") ||
           whole.ends_with("++") || whole.ends_with("--");
  }
  if (parent.kind == Node::list) return is_no_value(above);
  if (parent.kind == Node::loop) return tree[node].role == Node::plain;
  if (operator_of(above) == ">>") return contains(text(above), "cin");
  return (parent.kind == Node::assignment || parent.kind == Node::index ||
          parent.kind == Node::member) &&
         parent.children[0] == node;
}

bool Editor::is_constant(const std::string& name) const {
  const std::vector<int>& variables = all_of(Node::variable);
  return std::any_of(variables.begin(), variables.end(), [&](int variable) {
    return tree[variable].spelling == name && tree[variable].type.starts_with("const");
  });
}

bool Editor::is_numeric(int node) {
  const Node& self = tree[node];
  if (is_no_value(node)) return false;
  if (self.kind == Node::name)
    return variable_of(node) >= 0 && is_one_of(sort_of(variable_of(node)), {"number", "?"});
  if (self.kind == Node::binary)
    return is_one_of(operator_of(node), {"+", "-", "*", "/", "%", "//"});
  if (self.kind != Node::call || self.children.empty()) return self.kind == Node::index;
  const bool gives_no_number = is_one_of(
      last_word_of(node), {"input", "readline", "read",     "split", "strip",     "rstrip", "join",
                           "str",   "map",      "list",     "tuple", "set",       "dict",   "deque",
                           "range", "sorted",   "reversed", "zip",   "enumerate", "begin",  "end"});
  return !gives_no_number && tree.parent_of(node).kind != Node::simple;
}

bool Editor::is_term(int node) {
  return tree.parent_of(node).kind == Node::binary && is_numeric(tree[node].parent);
}

const std::vector<int>& Editor::visible_at(int node) {
  while (tree[node].is_expression() && tree.parent_of(node).is_expression())
    node = tree[node].parent;
  const auto [known, is_new] = visible_.try_emplace(node);
  if (!is_new) return known->second;
  known->second = tree.visible_at(node);
  std::erase_if(known->second, [&](int variable) {
    return tree[variable].role == Node::parameter && tree.parent_of(variable).spelling == "main";
  });
  return known->second;
}

int Editor::variable_of(int name) {
  const std::string spelling = text(name);
  for (const int variable : visible_at(name)) {
    if (tree[variable].spelling == spelling) return variable;
  }
  return -1;
}

std::string Editor::sort_of(int variable) const {
  if (!grammar.is_typed) {
    const auto use = uses_.find(tree[variable].spelling);
    return use == uses_.end() || use->second.empty() ? "?" : use->second;
  }
  const std::string& type = tree[variable].type;
  const auto levels =
      std::count(type.begin(), type.end(), '[') + std::count(type.begin(), type.end(), '*');
  std::string sort;
  for (const std::string_view word :
       identifiers_in(std::string_view(type).substr(0, type.find('[')))) {
    if (!is_one_of(word, {"const", "unsigned", "signed", "char", "short", "int", "long", "float",
                          "double", "bool", "_Bool"}))
      sort += word;
  }
  return (sort.empty() ? "number" : sort) + std::string(levels, '*');
}

int Editor::distance(int node, const std::string& name) const {
  int least = 99;
  if (const auto lines = lines_.find(name); lines != lines_.end()) {
    for (const int line : lines->second)
      least = std::min(least, std::abs(line - tree.line_of(node)));
  }
  return least;
}

std::vector<std::string> Editor::numbers_at(int node, std::size_t most) {
  std::multimap<int, std::string> by_distance;
  for (const int variable : visible_at(node)) {
    const std::string& name = tree[variable].spelling;
    if (is_one_of(sort_of(variable), {"number", "?"}) && lines_.contains(name))
      by_distance.emplace(distance(node, name), name);
  }
  std::vector<std::string> names;
  for (const auto& [lines, name] : by_distance) {
    if (names.size() < most) names.push_back(name);
  }
  return names;
}

std::vector<std::string> Editor::texts_near(int node, std::size_t most) const {
  constexpr std::ptrdiff_t farthest = 40;
  const std::vector<int>& all = all_of(tree[node].kind);
  const std::ptrdiff_t own = std::lower_bound(all.begin(), all.end(), node) - all.begin();
  std::vector<std::string> texts;
  for (std::ptrdiff_t apart = 1; apart <= farthest; ++apart) {
    for (const std::ptrdiff_t at : {own - apart, own + apart}) {
      if (at >= 0 && at < std::ssize(all)) texts.push_back(text(all[at]));
    }
  }
  return some_of(texts, most);
}

bool Editor::is_known_at(int node, int place) {
  const std::vector<int>& visible = visible_at(place);
  const std::vector<int> parts = tree.subtree(node);
  return std::all_of(parts.begin(), parts.end(), [&](int part) {
    const auto is_it = [&](int variable) { return tree[variable].spelling == text(part); };
    const int variable = tree[part].kind == Node::name ? variable_of(part) : -1;
    return variable < 0 || (variable > node && variable <= parts.back()) ||
           std::any_of(visible.begin(), visible.end(), is_it);
  });
}

std::vector<int> Editor::neighbours_of(int statement) const {
  if (tree[statement].role != Node::plain) return {statement};
  std::vector<int> steps = tree.parent_of(statement).children;
  std::erase_if(steps, [&](int node) { return !tree.is_step(node); });
  return steps;
}

}  // namespace banrye::fuzz
