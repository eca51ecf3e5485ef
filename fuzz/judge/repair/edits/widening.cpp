// A wider type: for a variable and all that its values reach, with a cast where a value would
// overflow before it is stored.

#include <algorithm>

#include "fuzz/judge/repair/edits/value_flow.hpp"

namespace banrye::fuzz {
namespace {

// Where the word stands in the type that comes before a declaration's first name.
std::optional<Span> type_word_of(const SyntaxTree& tree, int node, std::string_view word) {
  const Node& self = tree[node];
  std::size_t begin = self.begin;
  if (self.kind == Node::variable)  // A parameter begins at its name.
    begin = tree.code().find_last_of("(,", begin) + 1;
  const std::size_t end = self.kind == Node::declaration ? tree[self.children[0]].begin
                          : self.kind == Node::function  ? tree.code().find('(', begin)
                                                         : self.begin;
  const std::string_view type = std::string_view(tree.code()).substr(begin, end - begin);
  if (contains(type, "long long") || (word != "long" && contains(type, "long"))) return {};
  for (const std::string_view one : identifiers_in(type)) {
    const auto at = static_cast<std::size_t>(one.data() - tree.code().data());
    if (one == word) return Span{at, at + one.size()};
  }
  return {};
}

// Each format of printf and scanf whose argument holds one of these variables.
Changes widened_formats(Editor& editor, const std::set<int>& variables, bool is_whole) {
  const SyntaxTree& tree = editor.tree;
  const std::function<bool(int)> is_widened = [&](int node) {
    const Node& self = tree[node];
    if (self.kind == Node::name) return variables.contains(editor.variable_of(node));
    if (self.kind == Node::index) return is_widened(self.children[0]);
    return std::any_of(self.children.begin(), self.children.end(), is_widened);
  };
  Changes changes;
  for (const int pattern : editor.all_of(Node::string)) {
    const std::vector<int>& parts = tree.parent_of(pattern).children;
    const std::string own = editor.text(pattern);
    auto argument = std::find(parts.begin(), parts.end(), pattern);
    for (std::size_t at = 0; (at = own.find('%', at)) != own.npos && ++argument < parts.end();) {
      const std::size_t end = own.find_first_of("cdfgisux%", at + 1);
      if (end == own.npos) break;
      const std::size_t first = own.find_last_not_of("lh", end - 1) + 1;
      const std::size_t begin = tree[pattern].begin;
      if (contains(is_whole ? "diu" : "fg", own.substr(end, 1)) && is_widened(*argument))
        changes.push_back(
            editor.replacement(pattern, {begin + first, begin + end}, is_whole ? "ll" : "l"));
      at = end + 1;
    }
  }
  return changes;
}

class Widener {
 public:
  Widener(Editor& editor, const ValueFlow& flow, std::string_view from, std::string to)
      : editor_(editor), flow_(flow), from_(from), to_(std::move(to)) {}

  void add_edits() {
    const bool is_due = is_whole() && editor_.clues.overflows();
    std::vector<std::pair<double, Changes>> singles;  // Each with its need.
    std::set<int> all;
    double total = 1;
    for (const int holder : flow_.holders()) {
      if (!is_concerned(holder)) continue;
      Changes changes = changes_for(flow_.reached_from(holder));
      if (changes.empty()) continue;
      total += singles.emplace_back(need_of(holder), std::move(changes)).first;
      all.insert(holder);
    }
    for (auto& [need, changes] : singles)
      editor_.add(is_due ? 16 + 300 * need / total : 4, std::move(changes));
    if (!all.empty()) editor_.add(is_due ? 56 : 3.5, changes_for(all));
  }

 private:
  bool is_whole() const { return to_ != "double"; }

  bool is_growth(int term) const {
    const std::string sign = editor_.operator_of(term);
    const auto is_number = [&](int part) { return tree_[part].kind == Node::number; };
    return tree_[term].kind == Node::binary &&
           (sign == "*" || sign == "<<" ||
            (sign == "+" && std::ranges::none_of(tree_[term].children, is_number)));
  }

  // The same call or `new`, for the wider type. It is empty for any other term.
  std::string wider_maker(int term) const {
    const std::string own = editor_.text(term);
    const std::string head = own.substr(0, own.find_first_of("(["));
    if (!is_whole() || (tree_[term].kind != Node::call && !head.starts_with("new "))) return "";
    for (const auto& [narrow, wide] : editor_.grammar.wider_makers) {
      if (head.ends_with(narrow)) return replaced(head, narrow, wide) + own.substr(head.size());
    }
    return "";
  }

  // How likely it is to be where a number first gets too large.
  double need_of(int holder) const {
    const std::vector<int>& terms = flow_.terms_in(holder);
    const auto has = [&](const auto& test) { return std::ranges::any_of(terms, test); };
    const bool is_read = terms.empty() || has([&](int term) {
                           return tree_[term].kind == Node::call && !wider_maker(term).empty();
                         });
    if (is_read && editor_.clues.largest_input > INT32_MAX) return 2;
    if (flow_.accumulates(holder)) return 1;
    return has([&](int term) { return is_growth(term); }) ? 0.4 : 0;
  }

  // The innermost sum or product that has nothing wide in it.
  bool needs_cast(int term, const std::set<int>& widened) const {
    if (!is_whole() || !is_growth(term)) return false;
    const auto is_wide = [&](int holder) {
      return widened.contains(holder) || is_wide_already(holder);
    };
    const auto is_wide_term = [&](int part) {
      return is_growth(part) || !wider_maker(part).empty();
    };
    return std::ranges::none_of(flow_.sources_of(term), is_wide) &&
           std::ranges::none_of(tree_[term].children, is_wide_term) &&
           !contains_any(editor_.text(term), {"long", "LL", "(" + to_ + ")"});
  }

  bool is_wide_already(int holder) const {
    const Node& self = tree_[holder];
    return contains_any(self.kind == Node::declaration ? tree_[self.children[0]].type : self.type,
                        {"long", "double"});
  }

  // One that is wide may still need casts, or be read as an `int`.
  bool is_concerned(int holder) const {
    return type_word_of(tree_, holder, from_) || (from_ == "int" && is_wide_already(holder));
  }

  // Empty if it could not compile. The earliest holder is the last part, and so is the first to be
  // taken back.
  Changes changes_for(const std::set<int>& holders) const {
    Changes changes;
    std::map<std::size_t, Change> served;  // By where they begin.
    const auto serve = [&](const Change& change, int holder) {
      served.try_emplace(change.span.begin, change).first->second.serves.push_back(holder);
    };
    Changes casts;
    for (auto place = holders.rbegin(); place != holders.rend(); ++place) {
      const int holder = *place;
      if (!is_concerned(holder)) continue;
      const std::optional<Span> word = type_word_of(tree_, holder, from_);
      for (const int term : flow_.terms_in(holder)) {
        const Span start{tree_[term].begin, tree_[term].begin};
        if (needs_cast(term, holders))
          casts.push_back(editor_.replacement(term, start, format("({})", to_)));
        const std::string maker = wider_maker(term);
        if (!maker.empty() && word) serve(editor_.replacement(term, maker), holder);
        if (!maker.empty() && !word) casts.push_back(editor_.replacement(term, maker));
      }
      if (!word) continue;
      if (!editor_.grammar.has_pointers && flow_.is_used_as_an_int(holder)) return {};
      changes.push_back(editor_.replacement(holder, *word, to_));
      if (!editor_.grammar.has_pointers) continue;
      std::set<int> variables{tree_[holder].children.begin(), tree_[holder].children.end()};
      variables.insert(holder);
      for (const Change& pattern : widened_formats(editor_, variables, is_whole()))
        serve(pattern, holder);
    }
    changes.insert(changes.end(), casts.begin(), casts.end());
    for (auto& [begin, change] : served) changes.push_back(std::move(change));
    return changes;
  }

  Editor& editor_;
  const SyntaxTree& tree_ = editor_.tree;
  const ValueFlow& flow_;
  std::string_view from_;
  std::string to_;
};

}  // namespace

void edit_widths(Editor& editor) {
  if (!editor.grammar.is_typed) return;
  const ValueFlow flow(editor);
  Widener(editor, flow, "int", editor.widest).add_edits();
  Widener(editor, flow, "short", editor.widest).add_edits();
  Widener(editor, flow, "float", "double").add_edits();
}

}  // namespace banrye::fuzz
