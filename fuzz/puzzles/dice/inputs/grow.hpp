// Large dice cases made from a small one, aimed at the widths of the solver's integers.
#pragma once

#include <optional>

#include "banrye/core/dice_case.hpp"
#include "fuzz/support/random.hpp"

namespace banrye::fuzz {

/// No map of a larger area is grown, and nor is any map that growth can give.
inline constexpr std::size_t largest_area_to_grow = 1024;
/// Past this area, a cell's number needs more than 16 bits.
inline constexpr std::size_t large_area = 65'536;

/// What a check does with a map, which decides how large a one it can afford and how often.
enum class MapUse : std::uint8_t { every_cell, some_cells, walk };

/// Mostly nothing, since large maps are slow. For a walk, the die is steered across the map: left
/// to itself, it soon circles near its start.
std::optional<DiceCase> grown(const DiceCase& input, MapUse use);

/// A row or a column below `side`, mostly at a wall or beside a power of two.
int edge_coordinate(int side, Random& random);

}  // namespace banrye::fuzz
