#include "fuzz/puzzles/2048/checks/checks.hpp"

#include <algorithm>

#include "fuzz/puzzles/2048/checks/check_parts.hpp"
#include "fuzz/puzzles/2048/checks/plain_parts.hpp"
#include "fuzz/puzzles/2048/checks/search_trail.hpp"

namespace banrye::fuzz {
namespace {

using reference::Line;
using reference::Rows;
using std::to_string;

constexpr int largest_for_deep_reference = 3;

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
    const Message where = message(
        "move {0} of {1} ({2}), {3}: {4} becomes {5}, not {6}", step + 1, letters_of(plan),
        message(names[static_cast<int>(move)]),
        is_vertical(move) ? message("column {0}", index + 1) : message("row {0}", index + 1),
        text_of(line_of(before, move, index)), text_of(line_of(actual, move, index)),
        text_of(line_of(right[step], move, index)));
    return failed({"move", "reference", text_of(right[step]), solver.name, text_of(actual), where});
  }
  return {};
}

Outcome compare_steps(const Board& board, const Plan& plan, const Solver2048& solver) {
  return compare_steps(board, plan, reference::steps(board, plan), solver);
}

// The first part that departs from its definition on a board along this plan, as one more line.
Message faulty_part(Board board, const Plan& plan, const Solver2048& solver) {
  for (std::size_t played = 0; played <= plan.size(); ++played) {
    if (const Outcome part = check_parts(board, {&solver})) {
      const Message fault =
          message("{0} is {1}, not {2}", part->where, part->actual, part->expected);
      return "\n" + (played == 0 ? fault : message("after move {0}, {1}", played, fault));
    }
    if (played < plan.size()) board = plain_move(board, plan[played]);
  }
  return {};
}

// Each depth of the search builds on the last, so only its first mistake shows the cause.
Message first_mistake(const Board& board, const Solver2048& solver, Answers expected) {
  for (int moves = 0; solver.isa && moves < std::ssize(expected); ++moves) {
    const Solution actual = solver.solve(board, moves);
    const reference::Best& best = expected[moves];
    if (actual.tile == best.tile) continue;
    if (actual.tile > best.tile || moves == 0) return faulty_part(board, actual.plan, solver);
    return "\n" +
           message("'{0}' makes {1}, but {2}", letters_of(best.plan), best.tile,
                   cutting_rule(board, best.plan, *solver.isa)) +
           faulty_part(board, best.plan, solver);
  }
  return {};
}

Message locate(const Board& board, const Solver2048& solver, const Solution& actual,
               Answers expected) {
  const reference::Best& best = expected.back();
  if (Outcome step = compare_steps(board, telling_plan(board, solver, actual, best), solver)) {
    return message("first at {0}", step->where);
  }
  return (actual.tile > best.tile
              ? message("the search claims {0} by '{1}'", actual.tile, letters_of(actual.plan))
              : message("the moves agree, but the search misses {0} by '{1}'", best.tile,
                        letters_of(best.plan))) +
         first_mistake(board, solver, expected);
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

Outcome compare_answer(const Board& board, const Solver2048& solver, Answers expected,
                       const Message& oracle) {
  const int moves = static_cast<int>(expected.size()) - 1;
  const reference::Best& best = expected.back();
  const Solution actual = solver.solve(board, moves);
  if (actual.tile != best.tile) {
    return failed({moves == contest_moves ? "answer" : "answer for another number of moves", oracle,
                   to_string(best.tile), solver.name, to_string(actual.tile),
                   message("with the move limit at {0}, {1}", moves,
                           locate(board, solver, actual, expected))});
  }
  if (!solver.plan_is_shortest) return {};
  const Tile made = Board::tile_of(exponent_after(board, actual.plan));
  if (made == best.tile && actual.plan.size() == best.plan.size()) return {};
  return failed(
      {"plan", oracle, message("'{0}' makes {1}", letters_of(best.plan), best.tile), solver.name,
       message("'{0}' makes {1}", letters_of(actual.plan), made),
       message("with the move limit at {0}, the plan is not a shortest way there", moves) +
           first_mistake(board, solver, expected)});
}

// The deepest comes first, so that a wrong contest answer is reported as that.
Outcome compare_answers(const Board& board, const std::vector<const Solver2048*>& solvers,
                        Answers expected, int fewest, const Message& oracle) {
  for (; std::ssize(expected) > fewest; expected = expected.first(expected.size() - 1)) {
    for (const Solver2048* solver : solvers) {
      if (Outcome outcome = compare_answer(board, *solver, expected, oracle)) return outcome;
    }
  }
  return {};
}

Outcome check_answers(const Board& board, const std::vector<const Solver2048*>& solvers) {
  return compare_answers(board, solvers, reference::best_by_moves(board), 0, "reference");
}

Outcome check_reach(const Board& board, const Reachable& reach, int moves) {
  const std::vector<reference::Best> right = reference::best_by_moves(board, moves);
  for (int limit = 0; limit <= moves; ++limit) {
    if (right[limit].tile == Board::tile_of(reach[limit])) continue;
    return failed({"unpruned search", "reference", to_string(right[limit].tile), "unpruned search",
                   to_string(Board::tile_of(reach[limit])),
                   message("with the move limit at {0}; see 2048_parts for the kernels that it "
                           "uses on grown boards",
                           limit)});
  }
  return {};
}

Outcome check_against_reach(const Board& board, const std::vector<const Solver2048*>& solvers,
                            const Reachable& reach, int moves) {
  const int best = reach[moves];
  const auto shortest = std::find(reach.begin(), reach.end(), best) - reach.begin();
  std::optional<Plan> winning;  // The solvers mostly give the same plan, which is played once.
  const auto agrees = [&](const Solver2048& solver) {
    Solution actual = solver.solve(board, moves);
    if (actual.tile != Board::tile_of(best)) return false;
    if (!solver.plan_is_shortest || actual.plan == winning) return true;
    if (std::ssize(actual.plan) != shortest || exponent_after(board, actual.plan) != best)
      return false;
    winning = std::move(actual.plan);
    return true;
  };
  for (const Solver2048* solver : solvers) {
    if (agrees(*solver)) continue;
    // Only the reference accuses anyone.
    if (Outcome outcome =
            compare_answer(board, *solver, reference::best_by_moves(board, moves), "reference"))
      return outcome;
    if (Outcome outcome = check_reach(board, reach, moves)) return outcome;
    return failed({"unsteady", "reference", to_string(Board::tile_of(best)), solver->name,
                   message("that, but not every time"),
                   message("with the move limit at {0}, two runs differ", moves)});
  }
  return {};
}

std::vector<reference::Best> deep_answers(const Board& board) {
  constexpr std::size_t most_cells = 600'000;
  return board.size() <= largest_for_deep_reference
             ? reference::best_by_moves(board, max_moves)
             : unpruned_answers(board, max_moves, most_cells / board.cells().size());
}

Outcome check_deep_answers(const Board& board, const std::vector<const Solver2048*>& solvers) {
  return compare_answers(
      board, solvers, deep_answers(board), contest_moves + 1,
      board.size() <= largest_for_deep_reference ? "reference" : "unpruned search");
}

Outcome check_deep_on_kernels(const Board& board, const Solver2048& solver) {
  const int moves = deepest_on_kernels(board);
  const std::vector<reference::Best> expected = unpruned_plans(board, moves, *solver.isa);
  if (Outcome outcome = compare_answer(board, solver, expected, message("unpruned search")))
    return outcome;
  const std::uint64_t played = moves_played(board, moves, *solver.isa);
  const std::uint64_t nodes = solver.solve(board, moves).nodes;
  if (nodes == played) return {};
  return failed({"nodes", message("the slides counted"), to_string(played), solver.name,
                 to_string(nodes),
                 message("with the move limit at {0}, {1}", moves, "`Solution::nodes`")});
}

}  // namespace banrye::fuzz
