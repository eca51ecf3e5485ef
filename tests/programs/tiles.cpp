// 2048 by walking each tile, with a flag on each cell that has merged.
#include <algorithm>
#include <cstdio>
#include <cstring>

struct Board {
  int cell[20][20];
};

int size;
const int down[4] = {-1, 1, 0, 0};
const int across[4] = {0, 0, -1, 1};

void walk(Board& board, bool merged[20][20], int row, int column, int way) {
  while (board.cell[row][column] != 0) {
    const int r = row + down[way];
    const int c = column + across[way];
    if (r < 0 || r >= size || c < 0 || c >= size) break;
    const bool merges = board.cell[r][c] == board.cell[row][column] && !merged[r][c];
    if (!merges && board.cell[r][c] != 0) break;
    board.cell[r][c] += board.cell[row][column];
    board.cell[row][column] = 0;
    row = r;
    column = c;
    if (!merges) continue;
    merged[r][c] = true;
#ifdef MISSING_BREAK
    if (way == 2) continue;
#endif
    break;
  }
}

int search(const Board& board, int depth, int last) {
  int best = 0;
  for (int row = 0; row < size; ++row) {
    best = std::max(best, *std::max_element(board.cell[row], board.cell[row] + size));
  }
  for (int way = 0; way < 4 && depth < 5; ++way) {
#ifdef NEVER_REPEATS
    if (way == last) continue;
#endif
    Board next = board;
    bool merged[20][20] = {};
    for (int i = 0; i < size; ++i) {
      for (int j = 0; j < size; ++j) {
        walk(next, merged, way == 1 ? size - 1 - i : i, way == 3 ? size - 1 - j : j, way);
      }
    }
    best = std::max(best, search(next, depth + 1, way));
  }
  return best;
}

int main() {
  Board board = {};
  // start
  if (scanf("%d", &size) != 1) size = 0;
  for (int cell = 0; cell < size * size; ++cell) {
    if (scanf("%d", &board.cell[cell / size][cell % size]) != 1) return 1;
  }
  int answer = search(board, 0, -1);
  // finish
  printf("%d\n", answer);
}
