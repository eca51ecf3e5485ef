// Gives the names and the words in an expression their meaning.
#pragma once

#include <map>
#include "fuzz/shape/language/syntax.hpp"

namespace banrye::fuzz::language {

/// What has been declared so far, as seen from one block. Each function throws a Mistake.
class Names {
 public:
  explicit Names(const Declaration& declaration) : declaration_(declaration) {}

  /// The latest field of that name.
  int field(const Node& name) const;
  /// Throws if the name is in use where the block can see it.
  void require_unused(const Node& name, int block) const;
  Expression expression(const Node& node, int block);
  /// For a count or a length.
  Expression whole_number(const Node& node, int block);
  /// A number's value, or else the code of a letter or a word.
  std::int64_t code_of(const Node& word);

 private:
  struct Reader;

  const Declaration& declaration_;
  std::map<std::string, std::int64_t, std::less<>> codes_;
};

/// Null unless the expression is nothing but a name.
const Node* lone_name(const Node& expression);

/// The same number, with this many places.
Expression with_places(Expression expression, int places);

/// Without the quotes, if it has them. Between those, two quotes stand for one.
std::string spelling_of(const Node& word);

/// The value of a whole number in its usual spelling.
std::optional<std::int64_t> integer_in(std::string_view text);

}  // namespace banrye::fuzz::language
