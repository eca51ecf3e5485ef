#include "fuzz/puzzles/dice/checks/checks.hpp"

#include <algorithm>
#include <utility>

#include "fuzz/puzzles/dice/checks/second_methods.hpp"
#include "fuzz/puzzles/dice/inputs/grow.hpp"

namespace banrye::fuzz {
namespace {

// The reference fills a region afresh for each cell or move. This keeps the contest's largest
// case (400 cells, 1000 moves) within its reach.
constexpr std::uint64_t reference_cells = 400'000;

Faces faces_of(const reference::Cube& cube) {
  return {cube.top, cube.bottom, cube.north, cube.south, cube.east, cube.west};
}

Message text_of(const Faces& faces) {
  return message("top {0}, bottom {1}, north {2}, south {3}, east {4}, west {5}", faces.top,
                 faces.bottom, faces.north, faces.south, faces.east, faces.west);
}

Message place_of(const DiceStep& step) {
  return message("row {0}, column {1}, heading {2}; {3}", step.row + 1, step.column + 1,
                 message(name_of(step.heading)), text_of(step.faces));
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

// The first move on which the solver's place or running total is not the reference's.
std::optional<Message> first_wrong_step(const DiceCase& start, const SolverDice& solver) {
  const std::vector<DiceStep> right = reference_steps(start);
  const std::vector<DiceStep> wrong = solver.steps(start);
  for (std::size_t move = 0; move < right.size(); ++move) {
    if (move == wrong.size()) return message("the last move is not played");
    if (!same_place(right[move], wrong[move])) {
      return message("first after move {0}:", move + 1) + "\n" +
             message("{0}, not", place_of(wrong[move])) + "\n" + place_of(right[move]);
    }
    if (right[move].total != wrong[move].total) {
      return message("first after move {0}, on row {1}, column {2}: the total is {3}, not {4}",
                     move + 1, right[move].row + 1, right[move].column + 1,
                     to_string(wrong[move].total), to_string(right[move].total));
    }
  }
  return std::nullopt;
}

Message cycle_of(const CycleTotals& cycles) {
  return message("the walk repeats every {0} moves after the first {1}", cycles.cycle(),
                 cycles.tail());
}

// Where a total goes wrong whose first moves are right one by one.
Message locate_in_sum(DiceCase input, const SolverDice& solver, const CycleTotals& cycles) {
  const std::uint64_t moves = input.moves;
  const auto right_for = [&](std::uint64_t count) {
    input.moves = count;
    return solver.total(input) == cycles.total(count);
  };
  if (!solver.solution) {
    const std::uint64_t compared = std::min(moves, reference_moves(input.map));
    Message agree = message("the first {0} moves agree one by one, but not their sum", compared);
    if (compared <= cycles.tail() + cycles.cycle() || !right_for(1)) return agree;
    return message("{0}; {1}, so look at any cycle skip", agree, cycle_of(cycles));
  }
  const DiceSolution solution = solver.solution(input);
  std::uint64_t bad = std::min(solution.steps, moves);
  if (bad < moves && right_for(bad)) {
    return message(
        "the fault is in the cycle skip: the {0} moves that are played add up, and the other {1} "
        "are skipped in laps of {2}; {3}",
        bad, moves - bad, solution.period, cycle_of(cycles));
  }
  for (std::uint64_t good = 0; bad - good > 1;) {
    const std::uint64_t middle = good + (bad - good) / 2;
    (right_for(middle) ? good : bad) = middle;
  }
  reference::State state;
  for (std::uint64_t move = 0; move < bad; ++move) state = reference::next_state(input.map, state);
  return message(
      "the total goes wrong at move {0}, on row {1}, column {2}, before any move is skipped", bad,
      state.row + 1, state.column + 1);
}

Message locate(const DiceCase& input, const SolverDice& solver, const CycleTotals& cycles) {
  const auto step = first_wrong_step(cut(input, reference_moves(input.map)), solver);
  return step ? *step : locate_in_sum(input, solver, cycles);
}

// What DiceSolution promises beside the total, and the total's digits.
Outcome check_account(const DiceCase& input, const SolverDice& solver, const DiceSolution& solution,
                      const CycleTotals& cycles) {
  if (const std::string digits = format("{}", solution.total);
      digits != to_string(solution.total)) {
    return failed({"digits", "fmt", digits, solver.name, to_string(solution.total),
                   message("the total, written out")});
  }
  // The first repeat comes one lap after the tail, and less than a lap is then left over.
  const std::uint64_t most = solver.stops_at_first_repeat && solver.stops_at_first_repeat(input.map)
                                 ? cycles.tail() + 2 * cycles.cycle()
                                 : cycles.tail() + 3 * cycles.cycle() + 100;
  const bool whole_laps = solution.period == 0
                              ? solution.steps == input.moves
                              : (input.moves - solution.steps) % solution.period == 0;
  if (whole_laps && solution.steps <= std::min(most, input.moves) &&
      solution.period % cycles.cycle() == 0)
    return {};
  return failed(
      {"cycle skip", message("the rule"),
       message("at most {0} moves played, and whole laps skipped", std::min(most, input.moves)),
       solver.name, message("{0} moves played, and laps of {1}", solution.steps, solution.period),
       message("with K = {0}; {1}", input.moves, cycle_of(cycles))});
}

// A walk from the start seldom gets far, so single moves are also tried at the map's edges.
Outcome check_rolls_elsewhere(const Map& map, const SolverDice& solver) {
  Random random(map.rows(), map.columns());
  for (int start = 0; start < 16; ++start) {
    Position at;
    at.row = edge_coordinate(map.rows(), random);
    at.column = edge_coordinate(map.columns(), random);
    at.heading = random.pick(all_headings);
    for (int rolls = 0; rolls < 4; ++rolls) at.die = at.die.rolled(random.pick(all_headings));
    const auto [top, bottom, north, south, east, west] = at.die.faces();
    reference::State state{at.row, at.column, at.heading, {top, bottom, north, south, east, west}};
    for (int move = 0; move < 4; ++move) {
      const reference::State before = std::exchange(state, reference::next_state(map, state));
      at = solver.advance(map, at);
      const DiceStep expected{state.row, state.column, state.heading, faces_of(state.cube)};
      const DiceStep actual{at.row, at.column, at.heading, at.die.faces()};
      if (same_place(expected, actual)) continue;
      return failed({"step from elsewhere", "reference", place_of(expected), solver.name,
                     place_of(actual), message("one move from {0}", place_of(step_of(before)))});
    }
  }
  return {};
}

// On a small map: each K up to 50, those around the cycle's ends, and those that a narrow integer
// takes for 0. A large one affords two, and a huge one only its own.
std::vector<std::uint64_t> counts_to_try(const Map& map, std::uint64_t moves,
                                         const CycleTotals& cycles) {
  std::vector<std::uint64_t> counts;
  if (map.cells().size() > largest_area_to_grow) {
    if (map.cells().size() <= 1 << 18) counts = {cycles.tail() + cycles.cycle()};
  } else {
    for (std::uint64_t count = 0; count <= 50; ++count) counts.push_back(count);
    for (std::uint64_t laps = 0; laps <= 3; ++laps) {
      const std::uint64_t end = cycles.tail() + laps * cycles.cycle();
      counts.insert(counts.end(), {end - 1, end, end + 1});
    }
    counts.insert(counts.end(), {moves - 1, 1ULL << 16, 1ULL << 32});
  }
  std::erase_if(counts, [&](std::uint64_t count) { return count >= moves; });
  counts.insert(counts.begin(), moves);
  return counts;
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
      return failed({"step", "reference", place_of(expected), solver.name, place_of(actual),
                     message("first after move {0}", move)});
    }
    for (const Heading heading : all_headings) {
      const auto way = static_cast<int>(heading);
      if (expected.rolled[way] == actual.rolled[way]) continue;
      return failed({"roll", "reference", text_of(expected.rolled[way]), solver.name,
                     text_of(actual.rolled[way]),
                     message("after move {0}, a roll {1} from {2}", move, message(name_of(heading)),
                             text_of(expected.faces))});
    }
  }
  return solver.advance ? check_rolls_elsewhere(input.map, solver) : Outcome();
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
    return failed({"score", direct ? "reference" : "union-find", std::to_string(expected),
                   solver.name, std::to_string(actual[cell]),
                   message("first on row {0}, column {1}", row + 1, column + 1)});
  }
  return {};
}

Outcome check_totals(const DiceCase& input, const SolverDice& solver) {
  const std::uint64_t moves = std::min(input.moves, solver.most_moves);
  const CycleTotals cycles(input.map);
  // After the tail and two cycles, the reference would only fill the same regions again.
  const std::uint64_t cheap = std::max<std::uint64_t>(50, cycles.tail() + 2 * cycles.cycle());
  const bool small = input.map.cells().size() <= largest_area_to_grow;
  const auto steps =
      small ? reference::steps(cut(input, std::min({moves, cheap, reference_moves(input.map)})))
            : std::vector<reference::Step>();

  const std::optional<DiceSolution> solution =
      solver.solution ? std::optional(solver.solution(input)) : std::nullopt;
  DiceCase shorter = input;
  for (const std::uint64_t count : counts_to_try(input.map, moves, cycles)) {
    shorter.moves = count;
    const bool direct = count > 0 && count <= steps.size();
    const Total expected = direct ? steps[count - 1].total : cycles.total(count);
    const Total actual = solution && count == input.moves ? solution->total : solver.total(shorter);
    if (actual == expected) continue;
    return failed(
        {count == input.moves ? "answer" : "answer for another K",
         direct ? "reference" : message("reference, with the cycle found by Floyd's method"),
         to_string(expected), solver.name, to_string(actual),
         message("with K = {0}, {1}", count, locate(shorter, solver, cycles))});
  }
  return solution ? check_account(input, solver, *solution, cycles) : Outcome();
}

}  // namespace banrye::fuzz
