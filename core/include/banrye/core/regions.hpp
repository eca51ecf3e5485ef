#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "banrye/core/dice_case.hpp"

namespace banrye {

/// The regions of a map, each filled when it is first asked for. The map must outlive this.
class Regions {
 public:
  explicit Regions(const Map& map);
  explicit Regions(Map&&) = delete;

  /// The number of cells joined to this one by edges between equal values, itself included.
  std::uint32_t size(int row, int column) {
    const auto cell = static_cast<std::uint32_t>(row * map_->columns() + column);
    return is_filled(cell) ? sizes_[cell] : fill(cell);
  }

  std::uint32_t score(int row, int column) { return size(row, column) * map_->value(row, column); }

 private:
  bool is_filled(std::uint32_t cell) const { return (filled_[cell / 64] >> (cell % 64) & 1) != 0; }
  std::uint32_t fill(std::uint32_t start);

  const Map* map_;
  std::vector<std::uint64_t> filled_;       // A bit for each cell.
  std::unique_ptr<std::uint32_t[]> sizes_;  // A size for each filled cell, then the fill's queue.
};

}  // namespace banrye
