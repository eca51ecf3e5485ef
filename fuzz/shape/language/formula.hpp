// A formula gives each value of a field from its place, as in A[i] = 2 * i. Ramps, runs, multiples,
// copies, stars and paths are all short formulas, so they are drawn from one grammar.
#pragma once

#include <span>
#include "fuzz/shape/language/values.hpp"
#include "fuzz/support/random.hpp"

namespace banrye::fuzz::language {

/// A listed value, such as a letter, counts as its position in the list.
struct Formula {
  enum Kind : std::uint8_t {
    low,
    high,
    number,       ///< `value`.
    place,        ///< From 0: in a list, in the rows of a grid, or else among a block's turns.
    other_place,  ///< The column of a grid, or the turn that a list is in.
    count,        ///< Of the places.
    copy,         ///< Of the field numbered `value`, at the same place.
    buckets,      ///< Of a hash table that holds the values. Its multiples all collide there.
    collisions,   ///< How many of those multiples fit the range, and keep the table at that size.
    root,
    random,  ///< From one operand to the other.
    add,
    subtract,
    multiply,
    divide,
    remainder,
    minimum,
    less,
    choice,  ///< The second operand unless the first is 0, and then the third.
  };

  Kind kind = low;
  Wide value = 0;
  std::vector<Formula> operands;

  bool operator==(const Formula&) const = default;
};

/// Where a value is wanted.
struct Position {
  Wide low = 0;
  Wide high = 0;
  Wide place = 0;
  Wide other_place = 0;
  Wide count = 1;
  std::function<Wide(int field)> copy;
};

/// It may lie outside the range.
Wide evaluate(const Formula& formula, const Position& position, Random& random);

/// The sizes through which the hash tables of GCC's library grow.
std::span<const int> bucket_counts();

/// What a field's formula may use.
struct Vocabulary {
  bool is_size = false;
  bool is_index = false;  ///< Its bound is a size, as that of a vertex is.
  int places = 0;         ///< 0 for a single value, and 2 if it has `other_place`.
  std::vector<int> fields;
  std::span<const Wide> constants;
};

Formula any_formula(const Vocabulary& vocabulary, Random& random);
/// Another that keeps a part of it.
Formula varied(const Formula& formula, const Vocabulary& vocabulary, Random& random);

/// Each is simpler than it, and the simplest come first.
std::vector<Formula> simpler_formulas(const Formula& formula, const Vocabulary& vocabulary);

/// The formulas for the corners of a range.
struct Landmarks {
  Formula least{Formula::low};
  Formula greatest{Formula::high};
  Formula middle;  ///< Of a size, it is the root: two such sizes make a case as large as one can.
  Formula any;
  Formula rising;
  Formula falling;
};
Landmarks landmarks_of(const Vocabulary& vocabulary);

}  // namespace banrye::fuzz::language
