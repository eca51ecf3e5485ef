#include "fuzz/checks/unpruned.hpp"

#include <algorithm>

#include "core/src/2048/kernel.hpp"

namespace banrye::fuzz {
namespace {

using detail::Grid;

// Each kind of mover has `play`, from one grid into another, and `play_last`, which may spare
// itself the grid. Both return the largest exponent after the move, or 0 if they see that nothing
// moves.
class CellMover {
 public:
  explicit CellMover(int size) : size_(size) {}

  int play(const std::uint8_t* from, std::uint8_t* to, Direction direction) const {
    const bool backward = direction == Direction::down || direction == Direction::right;
    const int along = is_vertical(direction) ? size_ : 1;
    const int across = is_vertical(direction) ? 1 : size_;
    const int step = backward ? -along : along;
    int largest = 0;
    bool moved = false;
    for (int line = 0; line < size_; ++line) {
      const int wall = line * across + (backward ? (size_ - 1) * along : 0);
      int free = wall;
      int open = 0;  // The last tile put down, unless it came from a merge.
      for (int at = wall, left = size_; left > 0; at += step, --left) {
        const int tile = from[at];
        to[at] = 0;
        if (tile == 0) continue;
        const bool merges = tile == open;
        if (!merges) free += step;
        to[free - step] = static_cast<std::uint8_t>(merges ? tile + 1 : tile);
        largest = std::max<int>(largest, to[free - step]);
        moved = moved || free - step != at;
        open = merges ? 0 : tile;
      }
    }
    return moved ? largest : 0;
  }

  int play_last(const std::uint8_t* from, std::uint8_t* to, Direction direction,
                int /*largest*/) const {
    return play(from, to, direction);
  }

 private:
  int size_;
};

// The grid is not turned back, since a board and its mirror images have one answer.
class KernelMover {
 public:
  KernelMover(const detail::Kernel& kernel, int size) : kernel_(kernel), size_(size) {}

  int play(const std::uint8_t* from, std::uint8_t* to, Direction direction) {
    const bool backward = direction == Direction::down || direction == Direction::right;
    return kernel_.slide(upright(from, direction), to, size_, backward).changed
               ? kernel_.largest(to)
               : 0;
  }

  int play_last(const std::uint8_t* from, std::uint8_t* /*to*/, Direction direction, int largest) {
    const int pairs =
        kernel_.census(upright(from, direction), static_cast<std::uint8_t>(largest)).pairs;
    return pairs > 0 ? largest + 1 : largest;
  }

 private:
  const std::uint8_t* upright(const std::uint8_t* grid, Direction direction) {
    if (is_vertical(direction)) return grid;
    kernel_.transpose(grid, turned_.data());
    return turned_.data();
  }

  const detail::Kernel& kernel_;
  int size_;
  Grid turned_;
};

// `grid` is the board after `played` moves, and those after it are free. A move and its opposite
// merge as many of each tile, so of the last move only the axis is tried.
template <class Mover>
void try_every_move(Mover& mover, Grid* grid, int played, int largest, Reachable& reach) {
  int& best = reach[played + 1];
  if (played + 1 == contest_moves) {
    for (const Direction direction : {Direction::up, Direction::left}) {
      best = std::max(best, mover.play_last(grid[0].data(), grid[1].data(), direction, largest));
    }
    return;
  }
  for (const Direction direction : all_directions) {
    const int after = mover.play(grid[0].data(), grid[1].data(), direction);
    best = std::max(best, after);
    if (after > 0) try_every_move(mover, grid + 1, played + 1, after, reach);
  }
}

template <class Mover>
Reachable reach_from(const Board& board, Mover mover, Grid* grids) {
  Reachable reach{*std::max_element(board.cells().begin(), board.cells().end())};
  try_every_move(mover, grids, 0, reach[0], reach);
  for (int moves = 1; moves <= contest_moves; ++moves) {
    reach[moves] = std::max(reach[moves], reach[moves - 1]);
  }
  return reach;
}

}  // namespace

Reachable unpruned_reach(const Board& board) {
  std::array<Grid, contest_moves + 1> grids;
  std::copy(board.cells().begin(), board.cells().end(), grids[0].data());
  return reach_from(board, CellMover(board.size()), grids.data());
}

Reachable unpruned_reach(const Board& board, Isa isa) {
  const detail::Kernel& kernel = isa.kernels().for_size(board.size());
  std::array<Grid, contest_moves + 1> grids;
  detail::load_grid(board, kernel, grids[0].data());
  return reach_from(board, KernelMover(kernel, board.size()), grids.data());
}

int exponent_after(const Board& board, const Plan& plan) {
  std::array<Grid, 2> grids;
  std::uint8_t* from = grids[0].data();
  std::uint8_t* to = grids[1].data();
  std::copy(board.cells().begin(), board.cells().end(), from);
  for (const Direction direction : plan) {
    CellMover(board.size()).play(from, to, direction);
    std::swap(from, to);
  }
  return *std::max_element(from, from + board.cells().size());
}

}  // namespace banrye::fuzz
