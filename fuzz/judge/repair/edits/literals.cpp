// Another number, letter or text.

#include <algorithm>

#include "fuzz/judge/repair/edits/editor.hpp"
#include "fuzz/problem/compare.hpp"

namespace banrye::fuzz {
namespace {

// The first few that differ.
template <class Items>
std::vector<std::string> some_of(const Items& items, std::size_t most) {
  std::vector<std::string> some;
  for (const auto& item : items) {
    if (some.size() < most && std::count(some.begin(), some.end(), item) == 0)
      some.emplace_back(item);
  }
  return some;
}

std::vector<std::string> texts_near(const Editor& editor, int node, std::size_t most) {
  constexpr std::ptrdiff_t farthest = 40;
  const std::vector<int>& all = editor.all_of(editor.tree[node].kind);
  const std::ptrdiff_t own = std::lower_bound(all.begin(), all.end(), node) - all.begin();
  std::vector<std::string> texts;
  for (std::ptrdiff_t apart = 1; apart <= farthest; ++apart) {
    for (const std::ptrdiff_t at : {own - apart, own + apart}) {
      if (at >= 0 && at < std::ssize(all)) texts.push_back(editor.text(all[at]));
    }
  }
  return some_of(texts, most);
}

void edit_number(Editor& editor, int node) {
  const SyntaxTree& tree = editor.tree;
  const std::string own = editor.text(node);
  const long double exact = number_in(own.substr(0, own.find_first_of("uUlLfF"))).value_or(0);
  const auto value = static_cast<long long>(std::min(exact, 1e17L));
  const bool is_in_a_table = tree.enclosing(node, Node::list) >= 0;
  // To leave the operand out is the better edit.
  const std::string sign = editor.operator_of(tree[node].parent);
  const std::string idle = tree.parent_of(node).children.back() != node ? ""
                           : is_one_of(sign, {"+", "-"})                ? "0"
                           : is_one_of(sign, {"*", "/", "//"})          ? "1"
                                                                        : "";
  const auto offer = [&](double weight, const std::string& text) {
    if (text != idle) editor.replace(is_in_a_table ? weight / 2 : weight, node, text);
  };
  for (const long long near : {value + 1, value - 1}) offer(1, std::to_string(near));
  for (int small = -1; small <= 10; ++small)
    offer(small == 0 || small == 1 ? 0.5 : value > 2 ? 0.25 : 0.08, std::to_string(small));
  for (const long long scaled : {-value, value * 2, value / 2, value * 10, value / 10, value + 2})
    offer(0.2, std::to_string(scaled));
  for (const std::string& other : texts_near(editor, node, 8)) offer(0.12, other);
  if (is_in_a_table) return;
  for (const std::string& word : some_of(words_of(editor.clues.answers), 4)) {
    if (number_in(word) && word.size() <= 4) offer(0.15, word);
  }
  for (const std::string& name : editor.numbers_at(node, 8)) offer(0.12, name);
  const bool is_stored =
      tree.letter_before(tree[node].begin) == '=' || tree.parent_of(node).kind == Node::unary;
  for (const int variable : editor.visible_at(node)) {
    if (is_stored && is_one_of(editor.sort_of(variable), {"number*", "list"}))
      offer(0.1, tree[variable].spelling + "[0]");
  }
  for (const char* const huge : {"2147483647", "-2147483647", "1000000000", "1e18"}) {
    if (is_stored || value >= 99) offer(value >= 99 ? 0.4 : 0.05, huge);
  }
  if (editor.grammar.is_typed && tree.parent_of(node).kind == Node::binary && !contains(own, ".")) {
    offer(0.15, own + ".0");
    offer(0.15, own + std::string(editor.grammar.wide_suffix));
  }
}

void edit_character(Editor& editor, int node) {
  const std::string own = editor.text(node);
  for (const std::string& other : texts_near(editor, node, 8)) editor.replace(0.4, node, other);
  std::string letters = editor.clues.answers.substr(0, 40) + editor.clues.inputs.substr(0, 60);
  if (own.size() == 3) letters += {static_cast<char>(own[1] + 1), static_cast<char>(own[1] - 1)};
  for (const char letter : letters + "09azAZ") {
    if (letter >= ' ' && letter != '\\' && letter != own[0])
      editor.replace(0.15, node, {own[0], letter, own[0]});
  }
}

void edit_formats(Editor& editor, int node) {
  const std::string own = editor.text(node);
  for (std::size_t at = 0; (at = own.find('%', at)) != own.npos; ++at) {
    const std::size_t end = own.find_first_of("cdfgisux%", at + 1);
    if (end == own.npos) break;
    const auto offer = [&](std::initializer_list<const char*> formats) {
      for (const char* const pattern : formats)
        editor.replace(0.4, node, own.substr(0, at) + pattern + own.substr(end + 1));
    };
    if (contains("diu", own.substr(end, 1))) offer({"%d", "%lld", "%02d", "%d ", "%c", "%.0f"});
    if (contains("fg", own.substr(end, 1))) offer({"%f", "%.10f", "%lf", "%.0f", "%.2f", "%Lf"});
    if (own[end] == 'c') offer({" %c", "%c ", "%d"});
  }
}

void edit_string(Editor& editor, int node) {
  const std::string own = editor.text(node);
  if (own.size() < 2 || own[0] != own.back() || contains(own, "\n")) return;
  if (!editor.grammar.is_typed && own.size() == 3) edit_character(editor, node);
  if (editor.grammar.is_typed) edit_formats(editor, node);
  const std::string inside = own.substr(1, own.size() - 2);
  const std::string ending = inside.ends_with("\\n") ? "\\n" : "";
  const auto offer = [&](double weight, const std::string& text) {
    editor.replace(weight, node, own[0] + text + own[0]);
  };
  for (const std::string& text : {inside + "\\n", inside + " ", " " + inside}) offer(0.2, text);
  if (contains(inside, "%")) return;
  for (const std::string& other : texts_near(editor, node, 6)) {
    if (!contains(other, "%")) editor.replace(0.5, node, other);
  }
  const std::vector<std::string_view> lines = lines_of(editor.clues.answers);
  for (const std::string& line : some_of(lines, 10)) {
    if (line.size() < 60 && !contains_any(line, {"\"", "'", "\\", "%"})) offer(0.8, line + ending);
  }
  for (std::size_t at = 0; at + 1 < std::min<std::size_t>(lines.size(), 6); ++at) {
    if (lines[at].size() + lines[at + 1].size() < 30)
      offer(0.1, format("{}\\n{}{}", lines[at], lines[at + 1], ending));
  }
}

// Such as the numbers of two directions, in `d == 1` and `d == 3`.
void swap_compared(Editor& editor) {
  std::map<std::string, std::vector<int>> by_name;
  for (const int node : editor.all_of(Node::binary)) {
    const std::vector<int>& sides = editor.tree[node].children;
    if (editor.operator_of(node).starts_with("==") && editor.tree[sides[1]].kind > Node::name &&
        editor.tree[sides[1]].kind <= Node::string)
      by_name[format("{} {}", editor.tree.enclosing(node, Node::function), editor.text(sides[0]))]
          .push_back(sides[1]);
  }
  for (const auto& [name, values] : by_name) {
    for (std::size_t one = 0; one < values.size(); ++one) {
      for (std::size_t other = one + 1; other < std::min(values.size(), one + 4); ++other)
        editor.add(0.8, {editor.replacement(values[one], editor.text(values[other])),
                         editor.replacement(values[other], editor.text(values[one]))});
    }
  }
}

}  // namespace

void edit_literals(Editor& editor) {
  constexpr std::size_t longest_table = 600;  // In bytes. A longer one was not typed by hand.
  const SyntaxTree& tree = editor.tree;
  for (const int node : editor.all_of(Node::number)) {
    const bool is_a_length = tree.grammar().has_pointers &&
                             tree.parent_of(node).kind == Node::variable &&
                             tree.letter_before(tree[node].begin) == '[';
    const int table = tree.enclosing(node, Node::list);
    if (!is_a_length && (table < 0 || tree[table].end - tree[table].begin < longest_table))
      edit_number(editor, node);
  }
  for (const int node : editor.all_of(Node::character)) edit_character(editor, node);
  for (const int node : editor.all_of(Node::string)) edit_string(editor, node);
  for (const int node : editor.all_of(Node::boolean)) {
    const bool is_true = lowered(editor.text(node)) == "true";
    editor.replace(0.8, node,
                   std::string(is_true ? editor.grammar.falsehood : editor.grammar.truth));
  }
  swap_compared(editor);
}

}  // namespace banrye::fuzz
