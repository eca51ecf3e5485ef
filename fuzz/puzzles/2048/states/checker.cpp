#include "fuzz/puzzles/2048/states/checker.hpp"

#include "banrye/core/solve_2048.hpp"
#include "fuzz/puzzles/2048/inputs/boards.hpp"
#include "fuzz/puzzles/2048/states/board_checker.hpp"
#include "fuzz/support/random.hpp"

namespace banrye::fuzz {
namespace {

// A counterexample has few tiles, and so shows few boards. Others tell the variables apart, and
// show a wrong move whose result on the counterexample another move could have given.
std::vector<WatchedCase> boards_to_watch(const Case& input) {
  constexpr int largest_watched = 8;
  constexpr int whole_search = 6000;
  constexpr int start_of_search = 1200;
  std::vector<WatchedCase> cases;
  const int size = input.as<Board>().size();
  if (size <= largest_watched) cases.push_back({input, size + 2, whole_search});
  Random random(1);
  for (const auto& [side, kinds] : {std::pair{3, 3}, {4, 2}, {4, 4}, {3, 2}, {5, 3}}) {
    const auto exponent = [&, most = kinds](int /*row*/, int /*column*/) {
      return random.one_in(4) ? 0 : random.between(1, most);
    };
    cases.push_back({Case::of(board_from(side, exponent)), side + 2, start_of_search});
  }
  return cases;
}

}  // namespace

std::optional<StateChecker> state_checker_2048(int moves) {
  if (moves > contest_moves) return std::nullopt;
  return StateChecker{.cases = boards_to_watch,
                      .read = [moves](const Case& input, std::span<const VariableLog> logs,
                                      const StateChecker::Answers& program) {
                        return check_boards(input, logs, program, moves);
                      }};
}

}  // namespace banrye::fuzz
