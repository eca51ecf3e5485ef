#include "fuzz/checks/checks_dice.hpp"

#include <algorithm>

#include "fuzz/checks/second_methods.hpp"

namespace banrye::fuzz {
namespace {

// The reference fills a region afresh for each cell or move. This keeps the contest's largest
// case (400 cells, 1000 moves) within its reach.
constexpr std::uint64_t reference_cells = 400'000;

Faces faces_of(const reference::Cube& cube) {
  return {cube.top, cube.bottom, cube.north, cube.south, cube.east, cube.west};
}

std::string text_of(const Faces& faces) {
  return compose("top {}, bottom {}, north {}, south {}, east {}, west {}", faces.top, faces.bottom,
                 faces.north, faces.south, faces.east, faces.west);
}

std::string place_of(const DiceStep& step) {
  return compose("row {}, column {}, heading {}; {}", step.row + 1, step.column + 1,
                 name_of(step.heading), text_of(step.faces));
}

DiceStep step_of(const reference::State& state) {
  DiceStep step{state.row, state.column, state.heading, faces_of(state.cube), {}, 0, 0};
  for (const Heading heading : all_headings) {
    step.rolled[static_cast<int>(heading)] = faces_of(reference::roll(state.cube, heading));
  }
  return step;
}

bool same_place(const DiceStep& one, const DiceStep& other) {
  return one.row == other.row && one.column == other.column && one.heading == other.heading &&
         one.faces == other.faces;
}

DiceCase cut(const DiceCase& input, std::uint64_t most_moves) {
  return {input.map, std::min(input.moves, most_moves)};
}

std::uint64_t reference_moves(const Map& map) {
  return std::min<std::uint64_t>(1000, reference_cells / map.cells().size());
}

std::string locate(const DiceCase& input, const SolverDice& solver) {
  const DiceCase start = cut(input, reference_moves(input.map));
  const std::vector<DiceStep> right = reference_steps(start);
  const std::vector<DiceStep> wrong = solver.steps(start);
  for (std::size_t move = 0; move < right.size(); ++move) {
    if (!same_place(right[move], wrong[move])) {
      return compose("first after move {}:\n{}, not\n{}", move + 1, place_of(wrong[move]),
                     place_of(right[move]));
    }
    if (right[move].total != wrong[move].total) {
      return compose("first after move {}, on row {}, column {}: the total is {}, not {}", move + 1,
                     right[move].row + 1, right[move].column + 1, to_string(wrong[move].total),
                     to_string(right[move].total));
    }
  }
  return compose("the first {} moves agree one by one, but not their sum", right.size());
}

template <Outcome (*Check)(const DiceCase&, const SolverDice&)>
Outcome on_text(std::string_view bytes, const Mutant* mutant) {
  const auto reading = read_dice(bytes);
  return reading ? Check(reading->input, solver_dice(mutant)) : Outcome();
}

}  // namespace

std::string_view name_of(Heading heading) {
  constexpr std::array<std::string_view, 4> names{phrase("east"), phrase("south"), phrase("west"),
                                                  phrase("north")};
  return names[static_cast<int>(heading)];
}

std::vector<DiceStep> reference_steps(const DiceCase& input) {
  std::vector<DiceStep> steps;
  for (const reference::Step& step : reference::steps(input)) {
    steps.push_back(step_of(step.state));
    steps.back().score = step.score;
    steps.back().total = step.total;
  }
  return steps;
}

Outcome check_rolls(const DiceCase& input, const SolverDice& solver) {
  reference::State state;
  int move = 0;
  for (const DiceStep& actual : solver.steps(cut(input, 1000))) {
    state = reference::next_state(input.map, state);
    const DiceStep expected = step_of(state);
    ++move;
    if (!same_place(expected, actual)) {
      return Failure{"step",      "reference",      place_of(expected),
                     solver.name, place_of(actual), compose("first after move {}", move)};
    }
    for (const Heading heading : all_headings) {
      const auto way = static_cast<int>(heading);
      if (expected.rolled[way] == actual.rolled[way]) continue;
      return Failure{"roll",
                     "reference",
                     text_of(expected.rolled[way]),
                     solver.name,
                     text_of(actual.rolled[way]),
                     compose("after move {}, a roll {} from {}", move, name_of(heading),
                             text_of(expected.faces))};
    }
  }
  return {};
}

Outcome check_scores(const DiceCase& input, const SolverDice& solver) {
  const Map& map = input.map;
  const std::vector<std::uint64_t> actual = solver.scores(map);
  const std::vector<std::uint64_t> by_union = scores_by_union(map);
  // Union-find answers for every cell, and the reference too until it has filled this many.
  std::uint64_t filled = 0;
  for (int cell = 0; cell < static_cast<int>(actual.size()); ++cell) {
    const int row = cell / map.columns();
    const int column = cell % map.columns();
    filled += by_union[cell] / map.value(row, column);
    const bool direct = filled <= reference_cells / 100 && actual[cell] == by_union[cell];
    const std::uint64_t expected = direct ? reference::score(map, row, column) : by_union[cell];
    if (expected == actual[cell]) continue;
    return Failure{"score",
                   direct ? "reference" : "union-find",
                   std::to_string(expected),
                   solver.name,
                   std::to_string(actual[cell]),
                   compose("first on row {}, column {}", row + 1, column + 1)};
  }
  return {};
}

Outcome check_totals(const DiceCase& input, const SolverDice& solver) {
  const std::uint64_t moves = std::min(input.moves, solver.most_moves);
  const CycleTotals cycles(input.map);
  // After the tail and two cycles, the reference would only fill the same regions again.
  const std::uint64_t cheap = std::max<std::uint64_t>(50, cycles.tail() + 2 * cycles.cycle());
  const auto steps =
      reference::steps(cut(input, std::min({moves, cheap, reference_moves(input.map)})));

  std::vector<std::uint64_t> counts{moves};
  for (std::uint64_t count = 0; count <= 50; ++count) counts.push_back(count);
  for (std::uint64_t laps = 0; laps <= 3; ++laps) {
    const std::uint64_t end = cycles.tail() + laps * cycles.cycle();
    counts.insert(counts.end(), {end - 1, end, end + 1});
  }
  counts.push_back(moves - 1);

  DiceCase shorter = input;
  for (std::size_t index = 0; index < counts.size(); ++index) {
    const std::uint64_t count = shorter.moves = counts[index];
    if (index > 0 && count >= moves) continue;
    const bool direct = count > 0 && count <= steps.size();
    const Total expected = direct ? steps[count - 1].total : cycles.total(count);
    const Total actual = solver.total(shorter);
    if (actual == expected) continue;
    return Failure{count == input.moves ? "answer" : "answer for another K",
                   direct ? "reference" : "reference, with the cycle found by Floyd's method",
                   to_string(expected),
                   solver.name,
                   to_string(actual),
                   compose("with K = {}, {}", count, locate(shorter, solver))};
  }
  return {};
}

const std::array<Target, 3> targets_dice{{
    {"dice_solve", "dice", on_text<check_totals>, true, 12},
    {"dice_roll", "dice", on_text<check_rolls>, true, 8},
    {"dice_score", "dice", on_text<check_scores>, true, 8},
}};

}  // namespace banrye::fuzz
