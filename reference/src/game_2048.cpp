#include "banrye/reference/game_2048.hpp"

#include <algorithm>
#include <map>

namespace banrye::reference {
namespace {

// The cell of this line that lies `distance` cells from the wall that the tiles move toward.
Tile& cell(Rows& rows, Direction direction, std::size_t line, std::size_t distance) {
  const std::size_t last = rows.size() - 1;
  if (direction == Direction::up) return rows[distance][line];
  if (direction == Direction::down) return rows[last - distance][line];
  if (direction == Direction::left) return rows[line][distance];
  return rows[line][last - distance];
}

}  // namespace

Rows rows_of(const Board& board) {
  Rows rows(board.size(), Line(board.size()));
  for (int row = 0; row < board.size(); ++row) {
    for (int column = 0; column < board.size(); ++column) {
      rows[row][column] = board.tile(row, column);
    }
  }
  return rows;
}

Tile largest_tile(const Rows& rows) {
  Tile largest = 0;
  for (const Line& row : rows) {
    for (const Tile tile : row) largest = std::max(largest, tile);
  }
  return largest;
}

Line slide_line(const Line& line) {
  Line tiles = line;
  std::erase(tiles, 0);

  Line result;
  for (std::size_t next = 0; next < tiles.size();) {
    if (next + 1 < tiles.size() && tiles[next] == tiles[next + 1]) {
      result.push_back(2 * tiles[next]);
      next += 2;
    } else {
      result.push_back(tiles[next]);
      next += 1;
    }
  }
  result.resize(line.size(), 0);
  return result;
}

Rows play(const Rows& rows, Direction direction) {
  Rows after = rows;
  const std::size_t size = rows.size();
  for (std::size_t index = 0; index < size; ++index) {
    Line line(size);
    for (std::size_t at = 0; at < size; ++at) line[at] = cell(after, direction, index, at);
    line = slide_line(line);
    for (std::size_t at = 0; at < size; ++at) cell(after, direction, index, at) = line[at];
  }
  return after;
}

std::vector<Rows> steps(const Board& board, const Plan& plan) {
  std::vector<Rows> boards;
  Rows rows = rows_of(board);
  for (const Direction direction : plan) {
    rows = play(rows, direction);
    boards.push_back(rows);
  }
  return boards;
}

std::vector<Best> best_by_moves(const Board& board, int moves) {
  // Every board that this many moves can give, each with one way to get there.
  std::map<Rows, Plan> boards{{rows_of(board), {}}};
  std::vector<Best> answers{{largest_tile(rows_of(board)), {}}};

  for (int move = 1; move <= moves; ++move) {
    std::map<Rows, Plan> next;
    Best best = answers.back();
    for (const auto& [rows, plan] : boards) {
      for (const Direction direction : all_directions) {
        const Rows after = play(rows, direction);
        Plan longer = plan;
        longer.push_back(direction);
        if (largest_tile(after) > best.tile) best = {largest_tile(after), longer};
        next.emplace(after, longer);
      }
    }
    boards = std::move(next);
    answers.push_back(best);
  }
  return answers;
}

}  // namespace banrye::reference
