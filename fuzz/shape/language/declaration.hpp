// A shape as it is declared. docs/shapes.md describes the language.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>
#include "banrye/core/text.hpp"
#include "fuzz/shape/wide.hpp"

namespace banrye::fuzz::language {

/// Bytes into the declaration's text.
using Offset = std::size_t;

struct Expression {
  enum Kind : std::uint8_t {
    constant,  ///< `value`.
    cell,      ///< Of the field numbered `value`, with an operand for each index.
    turn,      ///< The operands are an expression of the block numbered `value`, and which turn.
    sum_of_cells,  ///< Of the field numbered `value`.
    sum_of_turns,  ///< Of the operand, over the block numbered `value`.
    turn_number,   ///< From 0, in the block numbered `value`.
    length,        ///< Of the field numbered `value`.
    negate,
    logical_not,
    absolute,
    prime,
    minimum,
    maximum,
    gcd,
    add,
    subtract,
    multiply,
    divide,
    remainder,
    power,
    equal,
    unequal,
    less,
    at_most,
    greater,
    at_least,
    both,
    either,
  };

  Kind kind = constant;
  Wide value = 0;
  std::vector<Expression> operands;
  int places = 0;  ///< Its value is 10^places times the number that it stands for.
};

/// One named part of the input: a number, a word, a list or a grid.
struct Field {
  /// Bytes are letters that are written in quotes. reals.hpp says how a real is held.
  enum Kind : std::uint8_t { numbers, words, letters, reals };

  std::string name;
  Offset place = 0;
  Kind kind = numbers;
  std::vector<Expression> dimensions;  ///< None, the length, or the rows and the columns.
  std::optional<Expression> longest;   ///< Of a word that has a length of its own.
  Expression low;
  Expression high;
  /// The values allowed, the simplest first, if they are listed and not a range. A letter's value
  /// is its code, and a word that is no number has a code too.
  std::vector<Wide> members;
  std::vector<std::string> spellings;   ///< Of the members, if they are words.
  std::vector<std::uint8_t> positions;  ///< Among the members, for each code of a letter.
  bool quoted = false;
  bool is_text = false;  ///< A space is among its letters, so it fills the rest of its line.
  bool trimmed = false;  ///< A rule forbids a space at either end, so the reader drops any.
  int bits = 64;         ///< Of a real.
  int places = 0;        ///< Of a decimal. decimals.hpp says how one is held.
  int width = 0;         ///< Zeros in front bring a whole number to this many digits.
  bool hidden = false;   ///< It counts the turns of a block, and the text leaves it out.
  bool literal = false;  ///< It has one spelling, which no space parts from its neighbours.
  /// It was written as a list inside a block. With an index or with no count, it is held as a
  /// single value in a block of its own.
  bool is_list_in_a_block = false;
  int block = 0;
  int slot = 0;  ///< Among its block's fields.

  bool counts = false;  ///< A length or a number of turns depends on it.
  /// It makes a case large: it counts, or it is the number of things that other fields index.
  bool sizes = false;
  /// Its upper bound grows with another size, as the number of a graph's edges may.
  bool derived = false;

  bool is_single() const { return dimensions.empty(); }
  bool is_whole() const { return kind == numbers && places == 0; }
};

struct Rule {
  /// Rules that stand together are met in this order.
  enum Kind : std::uint8_t {
    require,
    border,
    count,
    words,
    tree,
    connected,
    simple,
    distinct,
    acyclic,
    among,
    rearranged,
    increasing,
    sorted
  };
  static constexpr std::array<std::string_view, 13> keywords{
      "require",  "border",  "count", "words",      "tree",       "connected", "simple",
      "distinct", "acyclic", "among", "rearranged", "increasing", "sorted"};

  Kind kind = require;
  Offset place = 0;
  std::string text;
  std::vector<int> fields;
  Expression condition;
  Wide value = 0;  ///< That `count` and `border` name.
  Expression low;
  Expression high;
  /// The block over whose turns the fields are taken, or 0 if they are lists.
  int turns_of = 0;
  bool whole_words = false;  ///< `among` and `rearranged` then take a word for one value.
};

struct Step {
  enum Kind : std::uint8_t { line, repeat, rule };

  Kind kind = line;
  std::vector<int> fields;  ///< Of a line. With none, it only begins the line.
  int index = 0;            ///< Of a block or a rule.
  bool joins = false;       ///< It goes on with the line before it.
};

/// Block 0 is the whole input, and has one turn. A branch of an `if` has one turn or none.
struct Block {
  /// What tells a reader that the turns are over. With any but `count`, a hidden field counts them.
  enum End : std::uint8_t { count, input_end, line_end, mark };

  Offset place = 0;
  Expression turns;
  std::string index;  ///< The name of the turn's number, if it has one.
  bool is_branch = false;
  End end = count;
  std::vector<int> marks;  ///< The first fields of what follows it. No turn may look like them.
  int parent = 0;
  int slot = 0;  ///< Among its parent's blocks.
  std::vector<int> fields;
  std::vector<int> blocks;
  /// Each rule comes straight after the last step that it needs, wherever it was written.
  std::vector<Step> steps;
};

struct Declaration {
  std::string text;
  std::vector<Field> fields;
  std::vector<Rule> rules;
  std::vector<Block> blocks;

  /// Whether `block` is `outer`, or lies inside it.
  bool is_within(int block, int outer) const {
    while (block != outer && block != 0) block = blocks[block].parent;
    return block == outer;
  }

  bool has_literals() const {
    return std::any_of(fields.begin(), fields.end(), [](const Field& one) { return one.literal; });
  }

  /// The field with which a turn's text begins, or null if a turn may have no text.
  const Field* first_field(int block) const;
};

using DeclarationPointer = std::shared_ptr<const Declaration>;

inline constexpr std::size_t longest_declaration = 16'384;
inline constexpr int deepest_nesting = 32;

Result<DeclarationPointer, InputError> parse_declaration(std::string_view text);

/// Whether it has the same value in every case and every turn.
bool is_constant(const Expression& expression);

/// The fields that an expression reads.
void add_fields_of(const Expression& expression, std::vector<int>& fields);

}  // namespace banrye::fuzz::language
