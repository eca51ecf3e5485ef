// The two ways of solving a dice case. `solve` chooses by the size of the map.
#pragma once

#include <array>

#include "banrye/core/regions.hpp"
#include "banrye/core/solve_dice.hpp"

namespace banrye::detail {

/// A small map fits a square of this side with a wall all round it.
inline constexpr int yard_side = 32;

/// Something about each cell of that square, row after row. The map starts at row 1, column 1.
template <class Value>
using Yard = std::array<Value, std::size_t{yard_side} * yard_side>;

inline bool is_small(const Map& map) {
  return map.rows() <= yard_side - 2 && map.columns() <= yard_side - 2;
}

constexpr int yard_cell(int row, int column) { return (row + 1) * yard_side + column + 1; }

/// A small map, by the cells of its yard. Outside the map, values and scores are 0.
class SmallMap {
 public:
  /// The map must outlive this.
  explicit SmallMap(const Map& map);

  std::size_t value(std::size_t cell) const { return values_[cell]; }

  std::uint32_t score(std::size_t cell) {
    if (scores_[cell] == unknown)
      scores_[cell] = regions_.score(cell / yard_side - 1, cell % yard_side - 1);
    return scores_[cell];
  }

 private:
  static constexpr std::uint16_t unknown = 0xFFFF;  // A score is at most 9 * 900.

  Regions regions_;
  Yard<std::uint8_t> values_{};
  Yard<std::uint16_t> scores_;
};

/// Its time and memory grow with the map, which must be small.
DiceSolution walk_small_map(const DiceCase& input);

/// Its time and memory grow only with what the die visits.
DiceSolution walk_any_map(const DiceCase& input);

}  // namespace banrye::detail
