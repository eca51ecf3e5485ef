// Ties the parts for 2048 to the interface that the engines use.

#include "fuzz/puzzles/2048/puzzle.hpp"
#include <cmath>
#include "banrye/reference/game_2048.hpp"
#include "fuzz/puzzles/2048/checks/checks.hpp"
#include "fuzz/puzzles/2048/inputs/boards.hpp"
#include "fuzz/puzzles/2048/inputs/inputs.hpp"
#include "fuzz/puzzles/2048/inputs/mutate.hpp"
#include "fuzz/puzzles/2048/inputs/plan_search.hpp"
#include "fuzz/puzzles/2048/inputs/plans.hpp"
#include "fuzz/puzzles/2048/mutants/catalogue.hpp"
#include "fuzz/puzzles/2048/states/checker.hpp"
#include "fuzz/puzzles/2048/sweeps.hpp"
#include "fuzz/puzzles/2048/targets.hpp"
#include "fuzz/puzzles/2048/trace.hpp"
#include "fuzz/puzzles/stored_suite.hpp"
#include "fuzz/shape/case_list.hpp"
#include "fuzz/shape/language/declaration.hpp"

namespace banrye::fuzz {
namespace {

const Board& board_in(const Case& input) { return input.as<Board>(); }

Case mutated_board(const Case& input, Random& random) {
  const Board& board = board_in(input);
  if (!random.one_in(400)) return Case::of(mutated(board, random));
  // Each kernel size has edges of its own, up to the solver's limit.
  const int size = random.between(contest_side + 1, Board::max_size);
  return Case::of(board_from(size, [&](int row, int column) {
    return board.exponent(row % board.size(), column % board.size());
  }));
}

std::vector<Case> orientations(const Case& input) {
  std::vector<Case> all(8);
  for (int symmetry = 0; symmetry < 8; ++symmetry)
    all[symmetry] = Case::of(oriented(board_in(input), symmetry));
  return all;
}

std::vector<std::string> traits_of(const Board& board, int moves) {
  const Solution best = solve(board, moves);
  std::vector<std::string> facts{tr("N is {0}", board.size()), tr("the answer is {0}", best.tile),
                                 tr("the best play takes {0} moves", best.plan.size())};
  for (int least = board.size(); least > 2; --least) facts.push_back(tr("N is {0} or more", least));
  if (tile_count(board) == board.size() * board.size()) facts.push_back(tr("the board is full"));
  return facts;
}

Shape board_shape(int moves) {
  return {.read = [](std::string_view bytes,
                     Limits limits) { return as_case(read_board(bytes, limits)); },
          .declaration = *language::parse_declaration(
              "N:1..20; tiles[N][N]:{0,2,4,8,16,32,64,128,256,512,1024}"),
          .families = families_2048(moves),
          .largest_size = contest_side,
          .size = [](const Case& input) { return board_in(input).size(); },
          .work =
              [moves](const Case& input) {
                return std::pow(4.0, moves) * std::pow(board_in(input).size(), 2);
              },
          .mutate = mutated_board,
          .cross =
              [](const Case& one, const Case& other, Random& random) {
                return Case::of(crossed(board_in(one), board_in(other), random));
              },
          .symmetries = orientations,
          .rank = [](const Case& input) { return rank_of(board_in(input)); },
          .reductions = [](const Case& input, const Taker& take) { reduce(board_in(input), take); },
          .smallest_cases = smallest_boards,
          .traits = [moves](const Case& input) { return traits_of(board_in(input), moves); }};
}

std::vector<const Mutant*> mutants_and_drills() {
  static const std::array lists{mutants_2048(), drills()};
  std::vector<const Mutant*> all;
  for (const auto& list : lists) {
    for (const Mutant& mutant : list) all.push_back(&mutant);
  }
  return all;
}

std::vector<NamedCase> rare_boards() {
  std::vector<NamedCase> cases = one_plan_boards();
  for (NamedCase& one : cases) one.name = "one-plan";
  return cases;
}

std::vector<NamedCase> search_rare_boards(std::uint64_t seed, const Deadline& deadline,
                                          const Progress& progress) {
  return search_one_plan_boards(one_plan_boards(), seed, [&](int plans) {
    progress(format("{} of {} plans, {:.0f} s left", plans, plan_count, deadline.left()));
    return !deadline.passed();
  });
}

std::vector<std::string> plans_needed(const Case& input) {
  const std::optional<int> plan = only_plan(board_in(input));
  return plan ? std::vector{plan_name(*plan)} : std::vector<std::string>();
}

std::string best_play(const Board& board, int moves) {
  const Solution best = solve(board, moves);
  if (best.plan.empty())
    return tr("No play beats {0}, which is on the board from the start.", best.tile);
  return tr("The moves {0} make {1}, and no play of up to {2} moves makes more.",
            letters_of(best.plan), best.tile, moves);
}

Tile best_without(Direction banned, const reference::Rows& rows, int moves) {
  Tile best = reference::largest_tile(rows);
  for (const Direction direction : all_directions) {
    if (direction != banned && moves > 0)
      best = std::max(best, best_without(banned, reference::play(rows, direction), moves - 1));
  }
  return best;
}

// The rules treat all eight turns and mirrors of a board alike.
std::string turn_and_mirror(const Case& input, const Solver& program, int moves) {
  if (moves > contest_moves) return "";  // The plain search below would take too long.
  const Tile best = solve(input.as<Board>(), moves).tile;
  int right = 0;
  std::string blamed = "UDLR";
  for (int symmetry = 0; symmetry < 8; ++symmetry) {
    const Board board = oriented(input.as<Board>(), symmetry);
    const bool is_right = program(Case::of(board)) == std::to_string(best);
    right += is_right ? 1 : 0;
    for (const Direction direction : all_directions) {
      if (is_right == (best_without(direction, reference::rows_of(board), moves) < best))
        std::erase(blamed, letter(direction));
    }
  }
  if (right == 0 || right == 8) return "";
  return blamed.size() == 1
             ? tr("Of the eight turns and mirrors of this board, it fails on just those that need "
                  "the move {0}.",
                  blamed)
             : tr("It is right on {0} of the eight turns and mirrors of this board, so it does not "
                  "treat all directions alike.",
                  right);
}

std::map<std::string, std::string> package_of_2048() {
  return {{"input_validators/validate.py", std::string(stored_2048_file("validate.py"))},
          {"submissions/accepted/solution.cpp", std::string(stored_2048_file("accepted.cpp"))}};
}

std::vector<Retelling> retellings_of_2048(int moves) {
  const auto rows_of = [](const Case& input) {
    return input.text().substr(input.text().find('\n') + 1);
  };
  return {{phrase("its first line holds the number of moves after N"),
           [=](const Case& input) {
             return format("{} {}\n{}", board_in(input).size(), moves, rows_of(input));
           }},
          {phrase("its board is always 4 x 4, with no line for N"), [=](const Case& input) {
             return board_in(input).size() == 4 ? std::optional(rows_of(input)) : std::nullopt;
           }}};
}

KnownBugs known_bugs_of_2048(int moves) {
  return {.mutants = mutants_and_drills,
          .answer =
              [moves](const Mutant& mutant, const Case& input) {
                return std::to_string(
                    solvers_2048(&mutant).front()->solve(board_in(input), moves).tile);
              },
          .corner =
              [](const Mutant& /*mutant*/, const Case& input) {
                return board_in(input).size() == 1 ? tr("N is {0}", 1) : "";
              }};
}

Tracer tracer_of_2048(int moves) {
  return {.trace =
              [moves](const Case& input, const auto& play, const Mutant* mutant) {
                return trace_board(board_in(input), moves, play, mutant);
              },
          .locate =
              [moves](const Case& input, const Solver& program) {
                std::string turned = turn_and_mirror(input, program, moves);
                if (program(input) == std::to_string(solve(board_in(input), moves).tile))
                  return turned;
                const std::string play = best_play(board_in(input), moves);
                return turned.empty() ? play : play + " " + turned;
              }};
}

}  // namespace

ProblemPointer make_2048(int moves) {
  return std::make_shared<Problem>(Problem{
      .about = {.name = "2048",
                .number = moves == max_moves ? "12094" : "12100",
                .title = "2048",
                .seconds = 1,
                .arguments = moves == contest_moves ? "2048" : format("2048 --moves {}", moves),
                .key = "2048",
                .statement = format(stored_2048_file("statement.md"), moves),
                .korean_statement = format(stored_2048_file("statement.ko.md"), moves)},
      .shape = board_shape(moves),
      .reference =
          [moves](const Case& input) {
            return std::to_string(reference_answer(board_in(input), moves));
          },
      .compare = same_number,
      .fast =
          [moves](const Case& input) { return std::to_string(solve(board_in(input), moves).tile); },
      .options = {{"--moves", "D", "2048: allow D moves (default 5)", 0, max_moves, make_2048}},
      .suite =
          [](const Progress& /*progress*/) {
            return Suite{read_case_list(stored_2048_file("2048.txt"), board_case), essential_cases};
          },
      .packaging = {package_of_2048},
      .checks = {targets_2048, sweeps_2048},
      .retellings = retellings_of_2048(moves),
      .known_bugs = known_bugs_of_2048(moves),
      .tracer = tracer_of_2048(moves),
      .state_checker = state_checker_2048(moves),
      .suite_goals = SuiteGoals{[](const Case& input) { return behaviours_of(board_in(input)); },
                                rare_boards, search_rare_boards, plans_needed}});
}

}  // namespace banrye::fuzz
