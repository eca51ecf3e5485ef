#include "banrye/core/regions.hpp"

#include <algorithm>
#include <memory>

namespace banrye {

// The sizes and the queue are not written here, so a large map pays only for the pages it uses.
Regions::Regions(const Map& map)
    : map_(&map),
      filled_(map.cells().size() / 64 + 1),
      sizes_(std::make_unique_for_overwrite<std::uint32_t[]>(2 * map.cells().size())) {}

// Breadth first. The queue is never popped, so at the end it lists the region.
std::uint32_t Regions::fill(std::uint32_t start) {
  const std::uint8_t* const cells = map_->cells().data();
  const auto area = static_cast<std::uint32_t>(map_->cells().size());
  const auto columns = static_cast<std::uint32_t>(map_->columns());
  const std::uint8_t value = cells[start];
  std::uint32_t* const queue = sizes_.get() + area;
  std::uint32_t count = 0;

  const auto visit = [&](std::uint32_t cell) {
    if (cells[cell] != value || is_filled(cell)) return;
    filled_[cell / 64] |= std::uint64_t{1} << (cell % 64);
    queue[count++] = cell;
  };
  visit(start);
  for (std::uint32_t next = 0; next < count; ++next) {
    const std::uint32_t cell = queue[next];
    const std::uint32_t column = cell % columns;
    if (column > 0) visit(cell - 1);
    if (column + 1 < columns) visit(cell + 1);
    if (cell >= columns) visit(cell - columns);
    if (cell + columns < area) visit(cell + columns);
  }
  for (std::uint32_t member = 0; member < count; ++member) sizes_[queue[member]] = count;
  return count;
}

}  // namespace banrye
