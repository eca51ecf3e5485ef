// Between boards and grids, and the single move.

#include <cstring>
#include <utility>

#include "banrye/core/solve_2048.hpp"
#include "core/src/2048/kernel.hpp"

namespace banrye {

void detail::load_grid(const Board& board, const Kernel& kernel, std::uint8_t* grid) {
  const std::ptrdiff_t size = board.size();
  std::memset(grid, 0, kernel.bytes());
  for (std::ptrdiff_t row = 0; row < size; ++row) {
    std::memcpy(grid + row * kernel.stride, board.cells().data() + row * size, size);
  }
}

Board slide(const Board& board, Direction direction, Isa isa) {
  const int size = board.size();
  const detail::Kernel& kernel = isa.kernels().for_size(size);
  detail::Grid first;
  detail::Grid second;
  std::uint8_t* from = first.data();
  std::uint8_t* to = second.data();
  detail::load_grid(board, kernel, from);

  const bool vertical = is_vertical(direction);
  const bool reversed = direction == Direction::down || direction == Direction::right;
  if (!vertical) {
    kernel.transpose(from, to);
    std::swap(from, to);
  }
  if (!kernel.slide(from, to, size, reversed).changed) return board;

  Board after(size);
  for (int row = 0; row < size; ++row) {
    const int along = reversed ? size - 1 - row : row;
    for (int lane = 0; lane < size; ++lane) {
      const int exponent = to[row * kernel.stride + lane];
      after.set_exponent(vertical ? along : lane, vertical ? lane : along, exponent);
    }
  }
  return after;
}

}  // namespace banrye
