var STEPS = [[0, 1], [1, 0], [0, -1], [-1, 0]];

function solve(text) {
  const [[, , moves], ...value] = text.trim().split('\n').map((line) => line.split(' ').map(Number));
  const at = (row, column) => (value[row] || [])[column];
  const fill = (row, column, wanted, seen) => {
    if (at(row, column) !== wanted || seen.has(row * 20 + column)) return 0;
    seen.add(row * 20 + column);
    return STEPS.reduce((sum, step) => sum + fill(row + step[0], column + step[1], wanted, seen), wanted);
  };
  const sides = [3, 5, 4, 2];
  let [row, column, way, total, bottom] = [0, 0, 0, 0, 6];
  for (let move = 0; move < moves; move++) {
    if (!at(row + STEPS[way][0], column + STEPS[way][1])) way ^= 2;
    row += STEPS[way][0];
    column += STEPS[way][1];
    [bottom, sides[way], sides[way ^ 2]] = [sides[way], 7 - bottom, bottom];
    total += fill(row, column, at(row, column), new Set());
    way = (way + 4 + Math.sign(bottom - at(row, column))) % 4;
  }
  return total;
}

console.log(solve(require('fs').readFileSync('/dev/stdin').toString()));
