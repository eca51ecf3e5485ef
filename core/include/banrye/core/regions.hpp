#pragma once

#include <cstdint>
#include <cstdlib>
#include <memory>

#include "banrye/core/dice_case.hpp"

namespace banrye {

/// The regions of a map, each filled when it is first asked for. The map must outlive this.
class Regions {
 public:
  explicit Regions(const Map& map);
  explicit Regions(Map&&) = delete;

  /// The cell's value times its region's size. `cell` counts row after row.
  std::uint32_t score(std::uint32_t cell) {
    return scores_[cell] != 0 ? scores_[cell] : fill(cell);
  }
  std::uint32_t score(int row, int column) { return score(row * map_->columns() + column); }

  /// The number of cells joined to this one by edges between equal values, itself included.
  std::uint32_t size(int row, int column) { return score(row, column) / map_->value(row, column); }

 private:
  struct Free {
    void operator()(std::uint32_t* memory) const { std::free(memory); }
  };

  std::uint32_t fill(std::uint32_t start);

  const Map* map_;
  std::unique_ptr<std::uint32_t[], Free> scores_;  // 0 until filled. The fill's queue follows them.
};

}  // namespace banrye
