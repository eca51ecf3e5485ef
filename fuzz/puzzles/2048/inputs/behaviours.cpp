#include <algorithm>
#include <bit>

#include "banrye/core/solve_2048.hpp"
#include "fuzz/puzzles/2048/inputs/boards.hpp"
#include "fuzz/puzzles/2048/inputs/inputs.hpp"
#include "fuzz/puzzles/2048/inputs/plans.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz {
namespace {

using Names = std::vector<Behaviour>;

Behaviour::Weight limit_if(bool is_limit) {
  return is_limit ? Behaviour::limit : Behaviour::ordinary;
}

// A cell decides if the answer changes without its tile.
void add_deciding_cells(const Board& board, Tile answer, Names& names) {
  const int last = board.size() - 1;
  for (int row = 0; row <= last; ++row) {
    for (int column = 0; column <= last; ++column) {
      if (board.exponent(row, column) == 0) continue;
      Board without = board;
      without.set_exponent(row, column, 0);
      if (solve(without).tile == answer) continue;
      if (board.size() == contest_side) {
        names.emplace_back(format("row {} decides", row));
        names.emplace_back(format("column {} decides", column));
        if (row == last || column == last)
          names.emplace_back(format("last {} decides", row == last ? "row" : "column"),
                             Behaviour::limit);
      }
      const auto zone = [&](int at) { return at == 0 ? "first" : at == last ? "last" : "inner"; };
      if (board.tile(row, column) == answer) {
        names.emplace_back(
            format("the answer starts in the {} row, {} column", zone(row), zone(column)));
      }
    }
  }
}

// The shape of each stretch of three tiles in the lines that a move slides.
void add_line_shapes(const Board& board, Direction move, std::string_view when, Names& names) {
  int symmetry = 0;
  while (oriented(move, symmetry) != Direction::left) ++symmetry;
  const Board turned = oriented(board, symmetry);
  for (int row = 0; row < board.size(); ++row) {
    std::vector<int> columns;
    for (int column = 0; column < board.size(); ++column) {
      if (turned.exponent(row, column) != 0) columns.push_back(column);
    }
    if (!columns.empty() && columns[0] >= 16)
      names.emplace_back(format("{} slides far", letter(move)));
    for (std::size_t at = 2; at < columns.size(); ++at) {
      const int middle = turned.exponent(row, columns[at - 1]);
      const int before = turned.exponent(row, columns[at - 2]) - middle;
      const int after = turned.exponent(row, columns[at]) - middle;
      if ((before != 0 && after != 0 && before != after) ||
          std::max(std::abs(before), std::abs(after)) > 1)
        continue;
      const bool gaps = columns[at] - columns[at - 2] > 2;
      names.emplace_back(format("{} {} meets {} 0 {}{}", when, letter(move), before, after,
                                gaps ? " with gaps" : ""));
    }
  }
}

}  // namespace

std::vector<Behaviour> behaviours_of(const Board& board) {
  const Solution solution = solve(board);
  const int size = board.size();
  const auto needed = solution.plan.size();
  const int growth = std::countr_zero(solution.tile) - largest_exponent(board);
  const std::string_view scale = size <= 4 ? "small" : size < contest_side ? "middling" : "largest";
  Names names{{format("size {}", size), limit_if(size == 1 || size == contest_side)},
              {format("answer {}", solution.tile), limit_if(solution.tile == 32768)},
              format("{} moves double {} times, {}", needed, growth, scale)};
  if (size == contest_side && tile_count(board) > size * size * 3 / 4)
    names.emplace_back("largest and dense", Behaviour::limit);
  if (const Solution longer = solve(board, contest_moves + 1); longer.tile > solution.tile) {
    names.emplace_back(format("a sixth move wins after {}, {}", needed, scale));
  }

  const std::vector<int> plans = winning_plans(board, std::countr_zero(solution.tile), 9);
  if (plans.size() == 1) {
    const std::string name = plan_name(plans[0]);
    names.emplace_back("plan " + name, Behaviour::once);
    for (int at = 0; at < 3; ++at)
      names.emplace_back(format("only {} at move {}", name.substr(at, 2), at + 1));
  }
  // Only where few plans win does a wrong slide on the winning line show in the answer.
  Board now = board;
  std::string merges;
  for (const Direction move : solution.plan) {
    if (plans.size() <= 8) add_line_shapes(now, move, merges.empty() ? "first" : "later", names);
    const int tiles = tile_count(now);
    now = slide(now, move);
    merges += tile_count(now) < tiles ? 'M' : '-';
  }
  names.emplace_back("merges " + merges);
  // Tiny boards cost any solution next to nothing, and reach corner cases that large ones hide.
  if (size <= 3 && needed > 0) {
    names.emplace_back(
        format("size {} opens with {} and merges {}", size, letter(solution.plan[0]), merges));
  }
  add_deciding_cells(board, solution.tile, names);
  return names;
}

}  // namespace banrye::fuzz
