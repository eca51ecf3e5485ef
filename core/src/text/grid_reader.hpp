// The one reader. Both puzzles are a header of numbers and then a grid, which a Format describes.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "banrye/core/text.hpp"

namespace banrye::detail {

struct Field {
  std::string_view name;
  std::uint64_t least;
  std::uint64_t most;
};

struct Format {
  std::string_view header_names;
  std::span<const Field> header;  ///< At most three. The first is the number of rows.
  std::size_t columns_field;
  bool tiles;  ///< Cells are tiles, stored as exponents. Otherwise they are values from 1.
  std::uint64_t largest_cell;
};

struct GridText {
  std::array<std::uint64_t, 3> header{};
  std::vector<std::uint8_t> cells;
  std::size_t header_offset = 0;
  std::vector<std::size_t> skipped_lines;
};

Result<GridText, InputError> read_grid(std::string_view text, const Format& format);

}  // namespace banrye::detail
