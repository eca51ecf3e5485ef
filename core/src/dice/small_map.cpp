// Filling a region costs several mispredicted branches, and on a random map most cells are in a
// region of one or two. Those are found here, in loops that the compiler turns into vector code.

#include <algorithm>

#include "core/src/dice/walks.hpp"

namespace banrye::detail {

SmallMap::SmallMap(const Map& map) : regions_(map) {
  for (int row = 0; row < map.rows(); ++row)
    std::copy_n(&map.cells()[row * map.columns()], map.columns(), &values_[yard_cell(row, 0)]);

  // For each cell, the sum of `of` over its neighbours that have the same value.
  const auto over_equal_neighbours = [&](const Yard<std::uint8_t>& of) {
    Yard<std::uint8_t> sums{};
    for (std::ptrdiff_t cell = yard_side; cell < (map.rows() + 1) * yard_side; ++cell) {
      for (const std::ptrdiff_t near : {cell - 1, cell + 1, cell - yard_side, cell + yard_side})
        sums[cell] += (values_[near] == values_[cell] ? 0xFF : 0) & of[near];
    }
    return sums;
  };
  Yard<std::uint8_t> ones;
  ones.fill(1);
  // This is 0 for a cell on its own. It is 1 if the cell has one equal neighbour, and that has no
  // other.
  const Yard<std::uint8_t> links = over_equal_neighbours(over_equal_neighbours(ones));
  for (std::ptrdiff_t cell = 0; cell < (map.rows() + 2) * yard_side; ++cell) {
    const std::uint8_t value = values_[cell];
    const std::uint8_t twice = 2 * value;
    scores_[cell] = links[cell] == 0 || value == 0 ? value : links[cell] == 1 ? twice : unknown;
  }
}

}  // namespace banrye::detail
