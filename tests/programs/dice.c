/* The dice simulation in C. `new` is a name that C++ would refuse. */
#include <stdio.h>
#include <string.h>

int value[22][22], seen[22][22];
const int down[4] = {0, 1, 0, -1};
const int across[4] = {1, 0, -1, 0};

int fill(int row, int column, int wanted) {
  if (seen[row][column] || value[row][column] != wanted) return 0;
  seen[row][column] = 1;
  int sum = wanted;
  for (int way = 0; way < 4; ++way) sum += fill(row + down[way], column + across[way], wanted);
  return sum;
}

int main(void) {
  int rows, columns, moves, sides[4] = {3, 5, 4, 2}, bottom = 6, total = 0;
  if (scanf("%d %d %d", &rows, &columns, &moves) != 3) return 1;
  for (int cell = 0; cell < rows * columns; ++cell) {
    if (scanf("%d", &value[cell / columns + 1][cell % columns + 1]) != 1) return 1;
  }
  for (int row = 1, column = 1, way = 0; moves > 0; --moves) {
    if (!value[row + down[way]][column + across[way]]) way ^= 2;
    row += down[way];
    column += across[way];
    const int new = sides[way];
    sides[way] = 7 - bottom;
    sides[way ^ 2] = bottom;
    bottom = new;
    memset(seen, 0, sizeof seen);
    total += fill(row, column, value[row][column]);
    if (bottom != value[row][column]) way = (way + (bottom > value[row][column] ? 1 : 3)) % 4;
  }
  printf("%d\n", total);
  return 0;
}
