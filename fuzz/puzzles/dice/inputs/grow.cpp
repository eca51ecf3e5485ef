#include "fuzz/puzzles/dice/inputs/grow.hpp"

#include <algorithm>
#include <array>

#include "banrye/reference/dice.hpp"
#include "fuzz/puzzles/dice/inputs/maps.hpp"

namespace banrye::fuzz {
namespace {

// Areas above `least`, up to `most`. No input may take long enough to pass for a hang on a slow and
// busy machine, so the largest maps have only small regions, and are never scored whole.
struct AreaClass {
  int least;
  int most;
  int one_in;
  int large_regions_in_8;
};

constexpr std::array<AreaClass, 4> area_classes{{{1 << 23, 1 << 24, 1024, 0},
                                                 {1 << 18, 1 << 21, 512, 4},
                                                 {large_area, 1 << 18, 48, 4},
                                                 {largest_area_to_grow, 1 << 14, 24, 6}}};

int edge_side(Random& random) {
  if (random.one_in(4)) return random.between(Map::min_side, Map::max_side);
  const int power = 1 << random.between(1, 12);
  return std::clamp(power + (random.one_in(2) ? 0 : random.between(-1, 1)), Map::min_side,
                    Map::max_side);
}

// Core has a method of its own for maps of up to this side. A map may grow to either side of that.
constexpr int small_side = 30;
constexpr int least_side_near_small = small_side - 2;

int side_near_small(Random& random) {
  return random.one_in(2) ? small_side : random.between(least_side_near_small, small_side + 4);
}

// The small map repeated, or with each cell stretched into a block.
Map enlarged(const Map& small, int rows, int columns, bool stretched) {
  const auto source = [&](int at, int length, int small_length) {
    return stretched ? at * small_length / length : at % small_length;
  };
  const Map wide = map_from(small.rows(), columns, [&](int row, int column) {
    return small.value(row, source(column, columns, small.columns()));
  });
  std::vector<std::uint8_t> cells;
  cells.reserve(static_cast<std::size_t>(rows) * columns);
  for (int row = 0; row < rows; ++row) {
    const auto line = wide.cells().subspan(source(row, rows, small.rows()) * columns, columns);
    cells.insert(cells.end(), line.begin(), line.end());
  }
  return {rows, columns, std::move(cells)};
}

Map background(const Map& small, int rows, int columns, bool large_regions, Random& random) {
  if (large_regions && !random.one_in(3)) return enlarged(small, rows, columns, random.one_in(2));
  const int light = random.between(1, Map::max_value);
  const int dark =
      large_regions ? light : (light + random.below(Map::max_value - 1)) % Map::max_value + 1;
  const Map tile =
      map_from(2, 2, [&](int row, int column) { return row == column ? light : dark; });
  return enlarged(tile, rows, columns, false);
}

// How much nearer this heading goes to a place that is so far to the south and the east.
int gain(Heading heading, int south, int east) {
  return std::array{east, south, -east, -south}[static_cast<int>(heading)];
}

// The value that sends the die on toward that place: its own bottom face lets it go straight.
int steering_value(int bottom, Heading heading, int south, int east) {
  if (gain(heading, south, east) > 0) return bottom;
  const auto clockwise = static_cast<Heading>((static_cast<int>(heading) + 1) % 4);
  if (gain(clockwise, south, east) <= 0) return Map::max_value;
  return 1;  // Under a bottom face of 1, the die goes straight, and turns on the next cell.
}

// Gives each cell its value when the die first comes to it. Its first goal is the last cell.
void steer(Map& map, Random& random) {
  std::vector<bool> visited(map.cells().size());
  const bool long_tail = map.cells().size() > large_area && random.one_in(16);
  int goals = long_tail ? 1000 : random.between(1, 4);
  int row = map.rows() - 1;
  int column = map.columns() - 1;
  reference::State state;
  for (int moves = 0, on_old_cells = 0; moves < 80'000 && on_old_cells < 50; ++moves) {
    const reference::State next = reference::next_state(map, state);
    const int cell = next.row * map.columns() + next.column;
    on_old_cells = visited[cell] ? on_old_cells + 1 : 0;
    if (!visited[cell]) {
      visited[cell] = true;
      const Heading heading = next.column > state.column   ? Heading::east
                              : next.column < state.column ? Heading::west
                              : next.row > state.row       ? Heading::south
                                                           : Heading::north;
      map.set_value(
          next.row, next.column,
          steering_value(next.cube.bottom, heading, row - next.row, column - next.column));
    }
    state = reference::next_state(map, state);
    if (std::abs(row - state.row) + std::abs(column - state.column) > 1) continue;
    if (--goals == 0) return;
    row = long_tail ? random.below(map.rows()) : edge_coordinate(map.rows(), random);
    column = long_tail ? random.below(map.columns()) : edge_coordinate(map.columns(), random);
  }
}

// A large map can keep the die from repeating for millions of moves, which would take seconds.
bool repeats_soon(const Map& map) {
  reference::State state;
  for (int length = 1; length <= 1 << 18; length *= 2) {
    const reference::State mark = state;
    for (int move = 0; move < length; ++move) {
      state = reference::next_state(map, state);
      if (state == mark) return true;
    }
  }
  return false;
}

std::uint64_t many_moves(Random& random) {
  if (random.one_in(2)) return DiceCase::max_moves - random.below(1000);
  const std::uint64_t power = std::uint64_t{1} << random.between(12, 59);
  return power + random.next() % power % (DiceCase::max_moves - power);
}

// Nothing, if its walk would take too long.
std::optional<DiceCase> grown_to(int rows, int columns, int large_regions_in_8,
                                 const DiceCase& input, MapUse use, Random& random) {
  const bool large_regions = random.below(8) < large_regions_in_8;
  DiceCase large{background(input.map, rows, columns, large_regions, random), input.moves};
  if (use != MapUse::walk) return large;
  if (!random.one_in(4)) steer(large.map, random);
  large.moves = many_moves(random);
  return repeats_soon(large.map) ? std::optional(std::move(large)) : std::nullopt;
}

}  // namespace

int edge_coordinate(int side, Random& random) {
  const std::array places{0, side - 1, side - 1, random.below(side),
                          edge_side(random) - random.below(2)};
  return std::min(side - 1, random.pick(places));
}

std::optional<DiceCase> grown(const DiceCase& input, MapUse use) {
  if (input.map.cells().size() > largest_area_to_grow ||
      std::min(input.map.rows(), input.map.columns()) >= least_side_near_small)
    return std::nullopt;
  Random random(hash_of(input.map.cells()), input.moves * Map::max_side + input.map.rows());
  for (const AreaClass& areas :
       std::span(area_classes).subspan(use == MapUse::every_cell ? 1 : 0)) {
    if (!random.one_in(areas.one_in * (use == MapUse::walk ? 1 : 4))) continue;
    int rows = 0;
    int columns = 0;
    while (rows * columns <= areas.least || rows * columns > areas.most) {
      rows = edge_side(random);
      columns = edge_side(random);
    }
    if (auto large = grown_to(rows, columns, areas.large_regions_in_8, input, use, random))
      return large;
  }
  if (use == MapUse::some_cells || !random.one_in(12)) return std::nullopt;
  const int rows = side_near_small(random);
  return grown_to(rows, side_near_small(random), 6, input, use, random);
}

}  // namespace banrye::fuzz
