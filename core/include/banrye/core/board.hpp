// The input of the 2048 puzzle.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "banrye/core/result.hpp"

namespace banrye {

enum class Direction : std::uint8_t { up, down, left, right };

inline constexpr std::array<Direction, 4> all_directions{Direction::up, Direction::down,
                                                         Direction::left, Direction::right};

constexpr Direction opposite(Direction direction) {
  return static_cast<Direction>(static_cast<unsigned>(direction) ^ 1U);
}
constexpr bool is_vertical(Direction direction) { return direction <= Direction::down; }
constexpr char letter(Direction direction) { return "UDLR"[static_cast<int>(direction)]; }

/// A tile's value: a power of two, or 0 for an empty cell.
using Tile = std::uint64_t;

/// Moves, in the order in which they are played.
using Plan = std::vector<Direction>;

inline constexpr int contest_moves = 5;
inline constexpr int max_moves = 10;

/// A square of cells. Each holds an exponent: 0 is empty, and e is the tile 2^e.
class Board {
 public:
  static constexpr int max_size = 64;
  /// The reader stops at 2^30, and 64 x 64 such tiles sum to 2^42. The rest is headroom.
  static constexpr int max_exponent = 50;

  /// An empty board. Throws std::invalid_argument unless 1 <= size <= max_size.
  explicit Board(int size);
  /// From exponents, row after row. Throws also for a wrong count or an exponent out of range.
  Board(int size, std::vector<std::uint8_t> exponents);

  int size() const { return size_; }
  int exponent(int row, int column) const { return cells_[row * size_ + column]; }
  Tile tile(int row, int column) const { return tile_of(exponent(row, column)); }

  /// Throws std::invalid_argument for a cell off the board, or unless 0 <= exponent <=
  /// max_exponent.
  void set_exponent(int row, int column, int exponent) {
    detail::require(detail::is_index(row, size_), "row out of range");
    detail::require(detail::is_index(column, size_), "column out of range");
    detail::require(static_cast<unsigned>(exponent) <= max_exponent, "exponent out of range");
    cells_[row * size_ + column] = static_cast<std::uint8_t>(exponent);
  }

  /// Every exponent, row after row.
  std::span<const std::uint8_t> cells() const { return cells_; }

  static constexpr Tile tile_of(int exponent) { return (Tile{1} << exponent) & ~Tile{1}; }

  bool operator==(const Board&) const = default;

 private:
  int size_;
  std::vector<std::uint8_t> cells_;
};

}  // namespace banrye
