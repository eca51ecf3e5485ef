#include "tests/bench/baselines.hpp"

#include <algorithm>
#include <array>
#include <tuple>

namespace banrye::bench {
namespace {

using Cells = std::array<int, 400>;

template <Direction Way>
void move(int* cells, int size) {
  constexpr bool backward = Way == Direction::down || Way == Direction::right;
  const std::ptrdiff_t step =
      static_cast<std::ptrdiff_t>(is_vertical(Way) ? size : 1) * (backward ? -1 : 1);
  for (std::ptrdiff_t line = 0; line < size; ++line) {
    int* const wall =
        cells + line * (is_vertical(Way) ? 1 : size) - (backward ? (size - 1) * step : 0);
    int merged = -1;  // The last cell that has merged.
    for (int from = 1; from < size; ++from) {
      const int tile = wall[from * step];
      if (tile == 0) continue;
      wall[from * step] = 0;
      int to = from;
      while (to > 0 && wall[(to - 1) * step] == 0) --to;
      if (to > 0 && wall[(to - 1) * step] == tile && merged != to - 1) {
        merged = to - 1;
        wall[merged * step] = 2 * tile;
      } else {
        wall[to * step] = tile;
      }
    }
  }
}

int search(const Cells& cells, int size, int moves) {
  const int area = size * size;
  int best = 0;
  if (moves == 0) {
    for (int cell = 0; cell < area; ++cell) best = std::max(best, cells[cell]);
    return best;
  }
  for (const auto play : {move<Direction::up>, move<Direction::down>, move<Direction::left>,
                          move<Direction::right>}) {
    Cells next;
    std::copy_n(cells.begin(), area, next.begin());
    play(next.data(), size);
    best = std::max(best, search(next, size, moves - 1));
  }
  return best;
}

constexpr std::array down{0, 1, 0, -1};
constexpr std::array across{1, 0, -1, 0};

bool on_map(const Map& map, int row, int column) {
  return row >= 0 && row < map.rows() && column >= 0 && column < map.columns();
}

Cells scores_of(const Map& map) {
  Cells scores{};
  std::array<std::array<int, 2>, 400> queue;
  for (int row = 0; row < map.rows(); ++row) {
    for (int column = 0; column < map.columns(); ++column) {
      if (scores[row * 20 + column] != 0) continue;
      const int value = map.value(row, column);
      int count = 0;
      queue[count++] = {row, column};
      scores[row * 20 + column] = 1;
      for (int head = 0; head < count; ++head) {
        for (int way = 0; way < 4; ++way) {
          const int r = queue[head][0] + down[way];
          const int c = queue[head][1] + across[way];
          if (!on_map(map, r, c) || scores[r * 20 + c] != 0 || map.value(r, c) != value) continue;
          scores[r * 20 + c] = 1;
          queue[count++] = {r, c};
        }
      }
      for (int at = 0; at < count; ++at) scores[queue[at][0] * 20 + queue[at][1]] = count * value;
    }
  }
  return scores;
}

}  // namespace

Tile baseline_2048(const Board& board, int moves) {
  Cells cells{};
  std::transform(board.cells().begin(), board.cells().end(), cells.begin(),
                 [](int exponent) { return static_cast<int>(Board::tile_of(exponent)); });
  return search(cells, board.size(), moves);
}

std::uint64_t baseline_dice(const DiceCase& input) {
  const Map& map = input.map;
  const Cells scores = scores_of(map);
  auto [top, bottom, north, south, east, west] = std::array{1, 6, 2, 5, 3, 4};
  auto [row, column, way] = std::array{0, 0, 0};
  std::uint64_t total = 0;
  for (std::uint64_t move = 0; move < input.moves; ++move) {
    if (!on_map(map, row + down[way], column + across[way])) way ^= 2;
    row += down[way];
    column += across[way];
    if (way == 0) std::tie(east, bottom, west, top) = std::tuple(top, east, bottom, west);
    if (way == 1) std::tie(south, bottom, north, top) = std::tuple(top, south, bottom, north);
    if (way == 2) std::tie(west, bottom, east, top) = std::tuple(top, west, bottom, east);
    if (way == 3) std::tie(north, bottom, south, top) = std::tuple(top, north, bottom, south);
    total += scores[row * 20 + column];
    if (bottom > map.value(row, column)) way = (way + 1) & 3;
    if (bottom < map.value(row, column)) way = (way + 3) & 3;
  }
  return total;
}

}  // namespace banrye::bench
