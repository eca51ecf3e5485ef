#include "fuzz/checks/checks_2048.hpp"

#include <algorithm>

#include "fuzz/checks/second_methods.hpp"

namespace banrye::fuzz {
namespace {

using reference::Line;
using reference::Rows;
using std::to_string;

std::string text_of(const Line& line) {
  std::vector<std::string> cells;
  for (const Tile tile : line) cells.push_back(to_string(tile));
  return join(cells, " ");
}

std::string text_of(const Rows& rows) {
  std::vector<std::string> lines;
  for (const Line& row : rows) lines.push_back(text_of(row));
  return join(lines, "\n");
}

Line line_of(const Rows& rows, Direction direction, std::size_t index) {
  if (!is_vertical(direction)) return rows[index];
  Line column;
  for (const Line& row : rows) column.push_back(row[index]);
  return column;
}

bool same(const Rows& rows, const Board& board) {
  for (int row = 0; row < board.size(); ++row) {
    for (int column = 0; column < board.size(); ++column) {
      if (rows[row][column] != board.tile(row, column)) return false;
    }
  }
  return true;
}

// The first move of a plan on which a solver's board is not the reference's.
Outcome compare_steps(const Board& board, const Plan& plan, const std::vector<Rows>& right,
                      const Solver2048& solver) {
  constexpr std::array names{"up", "down", "left", "right"};
  const std::vector<Board> wrong = solver.steps(board, plan);
  for (std::size_t step = 0; step < plan.size(); ++step) {
    if (same(right[step], wrong[step])) continue;
    const Direction move = plan[step];
    const Rows before = step == 0 ? reference::rows_of(board) : right[step - 1];
    const Rows actual = reference::rows_of(wrong[step]);
    std::size_t index = 0;
    while (line_of(right[step], move, index) == line_of(actual, move, index)) ++index;
    const std::string where =
        compose("move {} of {} ({}), {} {}: {} becomes {}, not {}", step + 1, letters_of(plan),
                names[static_cast<int>(move)], is_vertical(move) ? "column" : "row", index + 1,
                text_of(line_of(before, move, index)), text_of(line_of(actual, move, index)),
                text_of(line_of(right[step], move, index)));
    return Failure{"move", "reference", text_of(right[step]), solver.name, text_of(actual), where};
  }
  return {};
}

Outcome compare_steps(const Board& board, const Plan& plan, const Solver2048& solver) {
  return compare_steps(board, plan, reference::steps(board, plan), solver);
}

std::string locate(const Board& board, int moves, const Solver2048& solver, const Solution& actual,
                   const reference::Best& expected) {
  const std::string depth = compose("with the move limit at {}, ", moves);
  if (Outcome step = compare_steps(board, telling_plan(board, solver, actual, expected), solver)) {
    return depth + "first at " + step->where;
  }
  if (actual.tile > expected.tile) {
    return depth + compose("the search claims {} by '{}'", actual.tile, letters_of(actual.plan));
  }
  return depth + compose("the moves agree, but the search misses {} by '{}'", expected.tile,
                         letters_of(expected.plan));
}

Outcome compare_answer(const Board& board, int moves, const Solver2048& solver,
                       const reference::Best& expected, const std::string& oracle) {
  const Solution actual = solver.solve(board, moves);
  if (actual.tile != expected.tile) {
    return Failure{moves == contest_moves ? "answer" : "answer for another number of moves",
                   oracle,
                   to_string(expected.tile),
                   solver.name,
                   to_string(actual.tile),
                   locate(board, moves, solver, actual, expected)};
  }
  if (!solver.plan_is_shortest) return {};
  const Rows last =
      actual.plan.empty() ? reference::rows_of(board) : reference::steps(board, actual.plan).back();
  const Tile made = reference::largest_tile(last);
  if (made == expected.tile && actual.plan.size() == expected.plan.size()) return {};
  return Failure{"plan",
                 oracle,
                 compose("'{}' makes {}", letters_of(expected.plan), expected.tile),
                 solver.name,
                 compose("'{}' makes {}", letters_of(actual.plan), made),
                 compose("with the move limit at {}, the plan is not a shortest way there", moves)};
}

// The deepest comes first, so that a wrong contest answer is reported as that.
Outcome compare_answers(const Board& board, const std::vector<const Solver2048*>& solvers,
                        const std::vector<reference::Best>& expected, int fewest,
                        const std::string& oracle) {
  for (int moves = static_cast<int>(expected.size()) - 1; moves >= fewest; --moves) {
    for (const Solver2048* solver : solvers) {
      if (Outcome outcome = compare_answer(board, moves, *solver, expected[moves], oracle)) {
        return outcome;
      }
    }
  }
  return {};
}

template <Outcome (*Check)(const Board&, const std::vector<const Solver2048*>&)>
Outcome on_text(std::string_view bytes, const Mutant* mutant) {
  const auto reading = read_board(bytes);
  return reading ? Check(reading->input, solvers_2048(mutant)) : Outcome();
}

}  // namespace

std::string letters_of(const Plan& plan) {
  std::string letters(plan.size(), ' ');
  std::transform(plan.begin(), plan.end(), letters.begin(), letter);
  return letters;
}

Plan telling_plan(const Board& board, const Solver2048& solver, const Solution& actual,
                  const reference::Best& expected) {
  const bool higher = actual.tile > expected.tile;
  const Plan& first = higher ? actual.plan : expected.plan;
  const Plan& second = higher ? expected.plan : actual.plan;
  return !compare_steps(board, first, solver) && compare_steps(board, second, solver) ? second
                                                                                      : first;
}

Outcome check_moves(const Board& board, const std::vector<const Solver2048*>& solvers) {
  for (const Direction direction : all_directions) {
    const Plan plan{direction};
    const std::vector<Rows> right = reference::steps(board, plan);
    for (const Solver2048* solver : solvers) {
      if (Outcome outcome = compare_steps(board, plan, right, *solver)) return outcome;
    }
  }
  return {};
}

Outcome check_answers(const Board& board, const std::vector<const Solver2048*>& solvers) {
  return compare_answers(board, solvers, reference::best_by_moves(board), 0, "reference");
}

Outcome check_deep_answers(const Board& board, const std::vector<const Solver2048*>& solvers) {
  constexpr int largest_for_reference = 3;
  constexpr std::size_t most_cells = 600'000;
  const bool small = board.size() <= largest_for_reference;
  const auto expected = small
                            ? reference::best_by_moves(board, max_moves)
                            : unpruned_answers(board, max_moves, most_cells / board.cells().size());
  return compare_answers(board, solvers, expected, contest_moves + 1,
                         small ? "reference" : "unpruned search");
}

const std::array<Target, 3> targets_2048{{
    {"2048_solve", "2048", on_text<check_answers>, true, 200},
    {"2048_move", "2048", on_text<check_moves>, true, 8},
    {"2048_deep", "2048", on_text<check_deep_answers>, false, 20},
}};

}  // namespace banrye::fuzz
