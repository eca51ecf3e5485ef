#include "banrye/reference/dice.hpp"

#include <set>
#include <tuple>
#include <utility>

namespace banrye::reference {
namespace {

using Cell = std::pair<int, int>;  // Row and column.

Cell ahead(Cell cell, Heading heading) {
  const auto [row, column] = cell;
  if (heading == Heading::east) return {row, column + 1};
  if (heading == Heading::west) return {row, column - 1};
  if (heading == Heading::south) return {row + 1, column};
  return {row - 1, column};
}

bool on_map(const Map& map, Cell cell) {
  const auto [row, column] = cell;
  return 0 <= row && row < map.rows() && 0 <= column && column < map.columns();
}

Heading clockwise(Heading heading) {
  if (heading == Heading::north) return Heading::east;
  if (heading == Heading::east) return Heading::south;
  if (heading == Heading::south) return Heading::west;
  return Heading::north;
}

Heading reversed(Heading heading) { return clockwise(clockwise(heading)); }
Heading anticlockwise(Heading heading) { return clockwise(reversed(heading)); }

}  // namespace

Cube roll(const Cube& cube, Heading heading) {
  Cube after = cube;
  if (heading == Heading::east) {
    after.east = cube.top;
    after.bottom = cube.east;
    after.west = cube.bottom;
    after.top = cube.west;
  } else if (heading == Heading::west) {
    after.west = cube.top;
    after.bottom = cube.west;
    after.east = cube.bottom;
    after.top = cube.east;
  } else if (heading == Heading::south) {
    after.south = cube.top;
    after.bottom = cube.south;
    after.north = cube.bottom;
    after.top = cube.north;
  } else {
    after.north = cube.top;
    after.bottom = cube.north;
    after.south = cube.bottom;
    after.top = cube.south;
  }
  return after;
}

State next_state(const Map& map, State state) {
  const Cell here{state.row, state.column};
  if (!on_map(map, ahead(here, state.heading))) state.heading = reversed(state.heading);

  std::tie(state.row, state.column) = ahead(here, state.heading);
  state.cube = roll(state.cube, state.heading);

  const int value = map.value(state.row, state.column);
  if (state.cube.bottom > value) state.heading = clockwise(state.heading);
  if (state.cube.bottom < value) state.heading = anticlockwise(state.heading);
  return state;
}

std::uint64_t score(const Map& map, int row, int column) {
  const int value = map.value(row, column);
  std::set<Cell> region{{row, column}};
  std::vector<Cell> to_visit{{row, column}};
  while (!to_visit.empty()) {
    const Cell cell = to_visit.back();
    to_visit.pop_back();
    for (const Heading heading : all_headings) {
      const Cell next = ahead(cell, heading);
      const bool joined = on_map(map, next) && map.value(next.first, next.second) == value;
      if (joined && region.insert(next).second) to_visit.push_back(next);
    }
  }
  return value * region.size();
}

std::vector<Step> steps(const DiceCase& input) {
  std::vector<Step> all;
  Step step;
  for (std::uint64_t move = 0; move < input.moves; ++move) {
    step.state = next_state(input.map, step.state);
    step.score = score(input.map, step.state.row, step.state.column);
    step.total += step.score;
    all.push_back(step);
  }
  return all;
}

Total total(const DiceCase& input) { return input.moves == 0 ? 0 : steps(input).back().total; }

}  // namespace banrye::reference
