import sys
from collections import deque
from functools import lru_cache

# start
rows, columns, moves = map(int, input().split())
value = [list(map(int, sys.stdin.readline().split(" "))) for _ in range(rows)]
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def inside(row, column):
    return 0 <= row < rows and 0 <= column < columns


@lru_cache(None)
def score(row, column):
    seen = {(row, column)}
    queue = deque(seen)
    while queue:
        r, c = queue.popleft()
        for near in ((r + down, c + across) for down, across in STEPS):
            if inside(*near) and near not in seen and value[near[0]][near[1]] == value[row][column]:
                seen.add(near)
                queue.append(near)
    return len(seen) * value[row][column]


row = column = way = total = 0
sides, bottom = [3, 5, 4, 2], 6
for _ in range(moves):
    if not inside(row + STEPS[way][0], column + STEPS[way][1]):
        way ^= 2
    row, column = row + STEPS[way][0], column + STEPS[way][1]
    bottom, sides[way], sides[way ^ 2] = sides[way], 7 - bottom, bottom
    total += score(row, column)
    way = (way + (bottom > value[row][column]) - (bottom < value[row][column])) % 4
# finish
print(total)
