// Each puzzle's format and limits.

#include <algorithm>
#include <utility>

#include "banrye/core/text.hpp"
#include "core/src/text/grid_reader.hpp"
#include "core/src/text/scanner.hpp"

namespace banrye {
namespace {

using detail::error_at;
using detail::Field;
using detail::Format;
using detail::phrase;

constexpr std::array<Field, 1> board_header{{{"N", 1, Board::max_size}}};
constexpr std::array<Field, 1> contest_board_header{{{"N", 1, 20}}};
constexpr std::array<Field, 3> dice_header{{{"N", Map::min_side, Map::max_side},
                                            {"M", Map::min_side, Map::max_side},
                                            {"K", 0, DiceCase::max_moves}}};
constexpr std::array<Field, 3> contest_dice_header{{{"N", 2, 20}, {"M", 2, 20}, {"K", 1, 1000}}};

// By Limits.
constexpr std::array<Format, 2> board_formats{
    {{"N", board_header, 0, true, 1U << 30}, {"N", contest_board_header, 0, true, 1024}}};
constexpr std::array<Format, 2> dice_formats{
    {{"N M K", dice_header, 1, false, 9}, {"N M K", contest_dice_header, 1, false, 9}}};

// No text is a case of both puzzles: N^2 + 1 = NM + 3 has no solution with M >= 2.
InputError explain(InputError error, std::string_view text, const Format& other,
                   std::string_view pattern) {
  const auto grid = detail::read_grid(text, other);
  return grid ? error_at(text, grid->header_offset, pattern) : std::move(error);
}

}  // namespace

Result<Reading<Board>, InputError> read_board(std::string_view bytes, Limits limits) {
  std::string storage;
  const std::string_view text = detail::decode(bytes, storage);
  auto grid = detail::read_grid(text, board_formats[static_cast<int>(limits)]);
  if (!grid) {
    return explain(grid.error(), text, dice_formats[0],
                   phrase("this is a case of the dice puzzle, not of 2048"));
  }
  if (limits == Limits::contest && *std::max_element(grid->cells.begin(), grid->cells.end()) == 0) {
    return error_at(text, grid->header_offset, phrase("the board needs at least one tile"));
  }
  return Reading<Board>{Board(static_cast<int>(grid->header[0]), std::move(grid->cells)),
                        std::move(grid->skipped_lines)};
}

Result<Reading<DiceCase>, InputError> read_dice(std::string_view bytes, Limits limits) {
  std::string storage;
  const std::string_view text = detail::decode(bytes, storage);
  auto grid = detail::read_grid(text, dice_formats[static_cast<int>(limits)]);
  if (!grid) {
    return explain(grid.error(), text, board_formats[0],
                   phrase("this is a case of 2048, not of the dice puzzle"));
  }
  const auto [rows, columns, moves] = grid->header;
  Map map(static_cast<int>(rows), static_cast<int>(columns), std::move(grid->cells));
  return Reading<DiceCase>{{std::move(map), moves}, std::move(grid->skipped_lines)};
}

}  // namespace banrye
