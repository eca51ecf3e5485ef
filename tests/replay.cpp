// Replays a corpus on core and reference alone, for builds that cannot have the harness: g++, and
// NEON under qemu.

#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>

#include "banrye/core/solve_2048.hpp"
#include "banrye/core/solve_dice.hpp"
#include "banrye/core/text.hpp"
#include "banrye/reference/dice.hpp"
#include "banrye/reference/game_2048.hpp"

namespace {

using namespace banrye;

bool agrees(const Board& board) {
  const auto best = reference::best_by_moves(board, board.size() <= 3 ? max_moves : contest_moves);
  bool same = true;
  for (const Isa isa : supported_isas()) {
    for (const Direction move : all_directions) {
      same =
          same && reference::rows_of(slide(board, move, isa)) == reference::steps(board, {move})[0];
    }
    for (int moves = 0; moves < std::ssize(best); ++moves) {
      same = same && solve(board, moves, isa).tile == best[moves].tile;
    }
  }
  return same;
}

bool agrees(DiceCase input) {
  input.moves = std::min<std::uint64_t>(input.moves, 200);
  return solve(input).total == reference::total(input);
}

}  // namespace

int main(int count, char** words) {  // NOLINT(bugprone-exception-escape): it may just end.
  int cases = 0;
  int failures = 0;
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator(count > 1 ? words[1] : "corpus")) {
    if (entry.path().extension() != ".in") continue;
    std::ostringstream bytes;
    bytes << std::ifstream(entry.path()).rdbuf();
    const auto board = read_board(bytes.str());
    const auto dice = read_dice(bytes.str());
    if (!board && !dice) continue;
    ++cases;
    if (board ? agrees(board->input) : agrees(dice->input)) continue;
    ++failures;
    std::cout << "differs: " << entry.path() << '\n';
  }
  for (const Isa isa : supported_isas()) std::cout << isa.name() << ' ';
  std::cout << "on " << cases << " cases: " << failures << " differ\n";
  return cases > 0 && failures == 0 ? 0 : 1;
}
