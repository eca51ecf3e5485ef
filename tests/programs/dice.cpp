// The dice simulation: the die as two rings of four faces, and a search for each score.
#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>

int rows, columns, moves;
int value[20][20];
int west_east[4] = {1, 3, 6, 4};    // Top, east, bottom, west.
int north_south[4] = {1, 5, 6, 2};  // Top, south, bottom, north.
const int down[4] = {0, 1, 0, -1};
const int across[4] = {1, 0, -1, 0};

bool inside(int row, int column) {
  return row >= 0 && row < rows && column >= 0 && column < columns;
}

void roll(int way) {
#ifdef SWAPPED_ROLLS
  if (way % 2 == 1) way ^= 2;
#endif
  int* ring = way % 2 == 0 ? west_east : north_south;
  int* other = way % 2 == 0 ? north_south : west_east;
  std::rotate(ring, ring + (way < 2 ? 3 : 1), ring + 4);
  other[2] = ring[2];
#ifndef TOP_NOT_SHARED
  other[0] = ring[0];
#endif
}

int score(int row, int column) {
  std::vector<std::vector<bool>> seen(rows, std::vector<bool>(columns));
  std::queue<std::pair<int, int>> queue;
  queue.emplace(row, column);
  seen[row][column] = true;
  int count = 0;
  for (; !queue.empty(); queue.pop(), ++count) {
    for (int way = 0; way < 4; ++way) {
      const int r = queue.front().first + down[way];
      const int c = queue.front().second + across[way];
      if (!inside(r, c) || seen[r][c] || value[r][c] != value[row][column]) continue;
      seen[r][c] = true;
      queue.emplace(r, c);
    }
  }
  return count * value[row][column];
}

int main() {
  std::cin >> rows >> columns >> moves;
  for (int cell = 0; cell < rows * columns; ++cell)
    std::cin >> value[cell / columns][cell % columns];
  int total = 0;
  for (int row = 0, column = 0, way = 0; moves > 0; --moves) {
    bool open = inside(row + down[way], column + across[way]);
#ifdef SQUARE_BOUNDS
    open = inside(row + down[way], 0) && column + across[way] >= 0 && column + across[way] < rows;
#endif
    if (!open) way ^= 2;
    row += down[way];
    column += across[way];
    roll(way);
    if (inside(row, column)) total += score(row, column);
    if (west_east[2] > value[row][column]) way = (way + 1) % 4;
    if (west_east[2] < value[row][column]) way = (way + 3) % 4;
  }
  std::cout << total;
}
