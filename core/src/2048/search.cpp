// The search for the largest tile.
//
// One more move at most doubles the answer. So for d = 1, 2, ... the search asks one question:
// can d moves double the answer for d - 1? A fixed target makes the bound (bound.hpp) tight, and
// a plan that is found is a shortest one, because d - 1 moves were just shown not to be enough.
// For the same reason, any move that cannot be part of a shortest plan is skipped. Those rules
// remove most repeated boards, and a table of visited ones costs more than the rest would save.
//
// A board and its mirror images have the same answer, so a grid is never turned back after it has
// been transposed or flipped. The true directions are worked out only for the winning plan.

#include <array>
#include <utility>

#include "banrye/core/solve_2048.hpp"
#include "core/src/2048/bound.hpp"
#include "core/src/2048/endgame.hpp"
#include "core/src/2048/kernel.hpp"

namespace banrye {
namespace detail {
namespace {

class Search {
 public:
  Search(const Board& board, const Kernel& kernel) : kernel_(kernel), size_(board.size()) {
    load_grid(board, kernel, grids_.data());
  }

  Solution run(int moves) {
    std::uint8_t* const root = grids_.data();
    int best = kernel_.largest(root);
    int floor = best;
    int weight = count(root, floor).tiles;
    Solution solution;
    for (int depth = 1; depth <= moves; ++depth) {
      if (may_reach(weight, depth) && reach(root, depth, floor, weight, true)) {
        ++best;  // The target and the depth both go up by one, so the floor stays.
        write_plan(depth, solution.plan);
      } else {
        weight = weight_below(weight, count(root, --floor));
      }
    }
    solution.tile = Board::tile_of(best);
    solution.nodes = nodes_;
    return solution;
  }

 private:
  struct Move {
    bool transposed;
    bool reversed;
  };

  // There is no tile below 2, and exponent 0 would count the empty cells.
  Census count(const std::uint8_t* grid, int floor) const {
    return floor > 0 ? kernel_.census(grid, static_cast<std::uint8_t>(floor)) : Census{0, 0};
  }

  // A move that merged nothing kept the order of every line. Any move on that axis would then
  // give a board that the previous board gives directly, so `same_axis` is false.
  bool reach(std::uint8_t* grid, int left, int floor, int weight, bool same_axis) {
    // The grids of a line of play lie close together, to stay in the first-level cache.
    std::uint8_t* const transposed = grid + slot_;
    std::uint8_t* const child = transposed + slot_;
    if (same_axis && reach_on_axis(grid, child, left, floor, weight)) {
      line_[left].transposed = false;
      return true;
    }
    kernel_.transpose(grid, transposed);
    if (!reach_on_axis(transposed, child, left, floor, weight)) return false;
    line_[left].transposed = true;
    return true;
  }

  bool reach_on_axis(const std::uint8_t* grid, std::uint8_t* child, int left, int floor,
                     int weight) {
    const int next_weight = weight_after(weight, count(grid, floor));
    if (!may_reach(next_weight, left - 1)) return false;
    // With no move left, a weight of 1 is the target itself: the last move need not be played.
    if (left == 1) {
      line_[left].reversed = false;
      return true;
    }
    std::array<bool, 2> worth_playing{true, true};
    if (left == 2) {
      Forecast forecast;
      kernel_.forecast(grid, static_cast<std::uint8_t>(floor + 1), forecast);
      worth_playing = may_finish(forecast);
    }
    for (const bool reversed : {false, true}) {
      if (!worth_playing[reversed ? 1 : 0]) continue;
      ++nodes_;
      const Moved moved = kernel_.slide(grid, child, size_, reversed);
      if (moved.changed && reach(child, left - 1, floor + 1, next_weight, moved.merged)) {
        line_[left].reversed = reversed;
        return true;
      }
    }
    return false;
  }

  void write_plan(int depth, Plan& plan) const {
    Direction toward_row_0 = Direction::up;
    Direction toward_lane_0 = Direction::left;
    plan.clear();
    plan.reserve(max_moves);
    for (int left = depth; left > 0; --left) {
      if (line_[left].transposed) std::swap(toward_row_0, toward_lane_0);
      if (line_[left].reversed) toward_row_0 = opposite(toward_row_0);
      plan.push_back(toward_row_0);
    }
  }

  const Kernel& kernel_;
  int size_;
  std::ptrdiff_t slot_ = kernel_.bytes();
  std::uint64_t nodes_ = 0;
  std::array<Move, max_moves + 1> line_{};  // By the number of moves left.
  alignas(64) std::array<std::uint8_t, sizeof(Grid) * 2 * (max_moves + 1)> grids_;
};

}  // namespace
}  // namespace detail

Solution solve(const Board& board, int moves, Isa isa) {
  detail::require(static_cast<unsigned>(moves) <= max_moves, "moves must be 0 to 10");
  return detail::Search(board, isa.kernels().for_size(board.size())).run(moves);
}

}  // namespace banrye
