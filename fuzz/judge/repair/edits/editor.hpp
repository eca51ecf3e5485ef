// What the makers of edits share: the list so far, and what is known of the source's names.
#pragma once

#include <array>
#include <map>
#include <set>

#include "fuzz/judge/instrument/code_style.hpp"
#include "fuzz/judge/repair/edits/edits.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz {

/// The first few that differ.
template <class Items>
std::vector<std::string> some_of(const Items& items, std::size_t most) {
  std::vector<std::string> some;
  for (const auto& item : items) {
    if (some.size() < most && std::count(some.begin(), some.end(), item) == 0)
      some.emplace_back(item);
  }
  return some;
}

class Editor {
 public:
  Editor(const SyntaxTree& source, const Clues& hints);

  void add(double weight, Changes changes) { edits.push_back({std::move(changes), weight}); }
  void replace(double weight, int node, std::string text);
  Change replacement(int node, std::string text) const;
  Change replacement(int node, Span span, std::string text) const;
  /// The text has no indent of its own.
  void replace_statement(double weight, int node, const std::string& text);
  /// Two operands and an operator, spaced as the source has it.
  std::string infix(const std::string& left, const std::string& sign,
                    const std::string& right) const;
  /// In brackets if the operator around the node would tear it apart.
  std::string fitted(int node, const std::string& sum) const;

  std::string text(int node) const { return tree.text_of(node); }
  /// The first, or nothing if the node has none.
  std::string operator_of(int node) const;
  /// Of a name or a member, or of what a call names. It is empty for any other node.
  std::string last_word_of(int node) const;
  std::string statement(const std::string& text) const;
  /// Something is stored in it, or it is called.
  bool is_no_value(int node) const;
  /// Whether it is `min` or `max`, and neither the language nor the source has it.
  bool lacks(const std::string& function) const { return lacking_.contains(function); }
  bool is_constant(const std::string& name) const;
  /// Whether it seems to be worked out as a number.
  bool is_numeric(int node);
  /// Whether it is an operand of a sum, a product or the like.
  bool is_term(int node);

  const std::vector<int>& visible_at(int node);
  /// The variable that a name stands for, or -1.
  int variable_of(int name);
  /// Variables of one sort can stand for each other. It is "number", "?" if unknown, or a type.
  std::string sort_of(int variable) const;
  /// The numbers in scope, those that are used nearest first.
  std::vector<std::string> numbers_at(int node, std::size_t most);
  /// Those of the nearest nodes of its kind.
  std::vector<std::string> texts_near(int node, std::size_t most) const;
  /// The lines from the node to the nearest use of the name.
  int distance(int node, const std::string& name) const;
  /// Whether each variable in the node is known at that place.
  bool is_known_at(int node, int place);
  const std::vector<int>& all_of(Node::Kind kind) const { return by_kind_[kind]; }
  /// The statements of the same block, itself included.
  std::vector<int> neighbours_of(int statement) const;

  const SyntaxTree& tree;
  const Grammar& grammar = tree.grammar();
  const CodeStyle style{tree};
  /// The widest integer type, by the source's own name for it.
  const std::string widest;
  const Clues& clues;
  std::vector<Edit> edits;

 private:
  std::array<std::vector<int>, Node::expression + 1> by_kind_;
  std::map<int, std::vector<int>> visible_;
  std::set<std::string> lacking_;
  std::map<std::string, std::set<int>> lines_;  ///< By name.
  std::map<std::string, std::string> uses_;     ///< By name, its sort as its uses show it.
};

void edit_literals(Editor& editor);
void edit_texts(Editor& editor);
void edit_names(Editor& editor);
void edit_expressions(Editor& editor);
void edit_conversions(Editor& editor);
void edit_clamps(Editor& editor);
void edit_conditions(Editor& editor);
void edit_guards(Editor& editor);
void edit_statements(Editor& editor);
void edit_declarations(Editor& editor);
void edit_widths(Editor& editor);
/// Adds, for the edits so far, the same in all the blocks that are copies of each other.
void edit_copies(Editor& editor);

}  // namespace banrye::fuzz
