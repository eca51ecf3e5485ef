#include "banrye/core/regions.hpp"

namespace banrye {

// calloc leaves a large block untouched, so a large map pays only for the pages that it uses.
Regions::Regions(const Map& map)
    : map_(&map),
      scores_(static_cast<std::uint32_t*>(
          std::calloc(2 * map.cells().size() + 1, sizeof(std::uint32_t)))) {
  detail::require(scores_ != nullptr, "out of memory");
}

// Breadth first. The queue is never popped, so at the end it lists the region. On a random map no
// test here can be predicted, so none is a branch: a neighbour off the map is the cell itself, and
// every neighbour is written to the queue, which grows only if it belongs.
std::uint32_t Regions::fill(std::uint32_t start) {
  const std::uint8_t* const cells = map_->cells().data();
  const auto area = static_cast<std::uint32_t>(map_->cells().size());
  const auto columns = static_cast<std::uint32_t>(map_->columns());
  const std::uint8_t value = cells[start];
  std::uint32_t* const scores = scores_.get();
  std::uint32_t* const queue = scores + area;

  std::uint32_t count = 1;
  queue[0] = start;
  scores[start] = value;
  for (std::uint32_t next = 0; next < count; ++next) {
    const std::uint32_t cell = queue[next];
    const std::uint32_t column = cell % columns;
    const auto visit = [&](bool exists, std::uint32_t offset) {
      const std::uint32_t neighbour = cell + (offset & -static_cast<std::uint32_t>(exists));
      const auto joins = static_cast<std::uint32_t>(cells[neighbour] == value) &
                         static_cast<std::uint32_t>(scores[neighbour] == 0);
      scores[neighbour] |= joins;
      queue[count] = neighbour;
      count += joins;
    };
    visit(column > 0, -1U);
    visit(column + 1 < columns, 1);
    visit(cell >= columns, -columns);
    visit(cell + columns < area, columns);
  }
  for (std::uint32_t member = 0; member < count; ++member) scores[queue[member]] = count * value;
  return count * value;
}

}  // namespace banrye
