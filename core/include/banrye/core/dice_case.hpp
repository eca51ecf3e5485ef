// The input of the dice puzzle.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "banrye/core/result.hpp"

namespace banrye {

/// In clockwise order.
enum class Heading : std::uint8_t { east, south, west, north };

inline constexpr std::array<Heading, 4> all_headings{Heading::east, Heading::south, Heading::west,
                                                     Heading::north};

/// A total score. It can reach 9 * 4096^2 * 10^18, which needs 87 bits.
__extension__ using Total = unsigned __int128;

std::string to_string(Total total);

/// A rectangle of values from 1 to 9. Row 0 is the northernmost, and column 0 the westernmost.
class Map {
 public:
  static constexpr int min_side = 2;
  static constexpr int max_side = 4096;
  static constexpr int max_value = 9;

  /// A map of ones. Each constructor throws std::invalid_argument for a side or value out of range.
  Map(int rows, int columns);
  Map(int rows, int columns, std::vector<std::uint8_t> cells);

  int rows() const { return rows_; }
  int columns() const { return columns_; }
  int value(int row, int column) const { return cells_[row * columns_ + column]; }

  /// Throws std::invalid_argument for a cell off the map, or a value out of range.
  void set_value(int row, int column, int value) {
    detail::require(detail::is_index(row, rows_), "row out of range");
    detail::require(detail::is_index(column, columns_), "column out of range");
    detail::require(static_cast<unsigned>(value) - 1 < max_value, "a value is 1 to 9");
    cells_[row * columns_ + column] = static_cast<std::uint8_t>(value);
  }

  /// Every value, row after row.
  std::span<const std::uint8_t> cells() const { return cells_; }

  bool operator==(const Map&) const = default;

 private:
  int rows_;
  int columns_;
  std::vector<std::uint8_t> cells_;
};

struct DiceCase {
  static constexpr std::uint64_t max_moves = 1'000'000'000'000'000'000;

  Map map;
  std::uint64_t moves = 0;  ///< K

  bool operator==(const DiceCase&) const = default;
};

}  // namespace banrye
