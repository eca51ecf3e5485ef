// The ways in which a field's values are drawn.
#pragma once

#include "fuzz/shape/language/values.hpp"
#include "fuzz/support/random.hpp"

namespace banrye::fuzz::language {

/// Any number from 0 to `last`.
Wide draw_up_to(Random& random, Wide last);
/// The same, but each number of digits is about as likely as another.
Wide draw_any_scale(Random& random, Wide last);

/// A power of 2 or of 10 up to about `last`, give or take 1.
Wide draw_landmark(Random& random, Wide last);

/// One way to draw values, with its own few choices. A field keeps it throughout a case.
class Pattern {
 public:
  enum Kind : std::uint8_t {
    uniform,
    small,   ///< Near the simplest value.
    bounds,  ///< Each bound, its neighbour, and the values around 0.
    few,     ///< Two to four different values.
    equal,
    one_end,    ///< Near the lowest or the highest.
    sparse,     ///< Mostly the simplest value.
    dense,      ///< Mostly one other value.
    any_scale,  ///< Small and large alike, and powers of two.
    highest,
    simplest,
  };

  /// Nothing stands for a kind drawn at random.
  Pattern(std::optional<Kind> kind, Random& random);

  Wide draw(const Domain& domain, Random& random);

 private:
  Wide from_palette(const Domain& domain, Random& random);

  Kind kind_;
  int width_;    ///< Of a window of values.
  int rarity_;   ///< One in so many is not the usual value.
  int flavour_;  ///< Decides which end, which sign and how many values.
  std::vector<Wide> palette_;
};

}  // namespace banrye::fuzz::language
