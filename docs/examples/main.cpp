// 2048: the largest tile within five moves. It has a bug: a tile walks on after it has merged.

#include <algorithm>
#include <iostream>
#include <vector>

using Board = std::vector<std::vector<int>>;

void push_left(std::vector<int>& row) {
  std::vector<bool> merged(row.size());
  for (int start = 1; start < static_cast<int>(row.size()); ++start) {
    for (int at = start; at > 0 && row[at] != 0; --at) {
      if (row[at - 1] == 0) {
        std::swap(row[at - 1], row[at]);
      } else if (row[at - 1] == row[at] && !merged[at - 1]) {
        row[at - 1] *= 2;
        row[at] = 0;
        merged[at - 1] = true;
      } else {
        break;
      }
    }
  }
}

Board turned(const Board& board) {
  const int size = board.size();
  Board result = board;
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column)
      result[column][size - 1 - row] = board[row][column];
  }
  return result;
}

int search(Board board, int moves) {
  int best = 0;
  for (const auto& row : board) best = std::max(best, *std::max_element(row.begin(), row.end()));
  for (int way = 0; way < 4 && moves > 0; ++way) {
    Board next = board;
    for (auto& row : next) push_left(row);
    best = std::max(best, search(next, moves - 1));
    board = turned(board);
  }
  return best;
}

int main() {
  int size = 0;
  std::cin >> size;
  Board board(size, std::vector<int>(size));
  for (auto& row : board) {
    for (int& cell : row) std::cin >> cell;
  }
  std::cout << search(board, 5) << '\n';
}
