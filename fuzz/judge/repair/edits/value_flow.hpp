// Where the numbers of a typed source are kept, and which of those places hand them on to which.
//
// A *holder* is what has one written type: a declaration, a parameter or a function's result.
#pragma once

#include "fuzz/judge/repair/edits/editor.hpp"

namespace banrye::fuzz {

class ValueFlow {
 public:
  explicit ValueFlow(Editor& editor);

  const std::set<int>& holders() const { return holders_; }
  /// It, and each holder that its values reach.
  std::set<int> reached_from(int holder) const;
  /// The parts of all that is stored in it which make up the value: no index, and no condition.
  const std::vector<int>& terms_in(int holder) const { return terms_[holder]; }
  /// The holders among the terms of an expression.
  std::set<int> sources_of(int value) const;
  /// Whether it is updated, as by `+=`.
  bool accumulates(int holder) const { return accumulators_.contains(holder); }
  /// Whether it serves as an index or a length, or goes to a function that is not known to take any
  /// number.
  bool is_used_as_an_int(int holder) const { return ints_.contains(holder); }

 private:
  int holder_of_variable(int variable) const;
  /// Or -1.
  int holder_of(int node) const;
  std::vector<int> terms_of(int value) const;
  void note_store(int holder, int value);
  void note_call(int call);
  void note_int(int value);

  Editor& editor_;
  const SyntaxTree& tree_ = editor_.tree;
  std::set<int> holders_;
  std::map<std::string, int> functions_;
  std::map<std::string, int> fields_;
  std::vector<std::vector<int>> terms_;  ///< By node.
  std::vector<std::set<int>> targets_;   ///< By node.
  std::set<int> accumulators_;
  std::set<int> ints_;
};

}  // namespace banrye::fuzz
