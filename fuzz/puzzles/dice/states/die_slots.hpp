// Finds the numbers in which a program keeps the die: its cell, its heading and its faces.
#pragma once

#include <map>

#include "banrye/reference/dice.hpp"
#include "fuzz/problem/state_checker.hpp"

namespace banrye::fuzz {

/// A variable, and which of the numbers in it.
using DieSlot = std::pair<int, std::size_t>;

/// The numbers in a value, in order.
std::vector<std::int64_t> numbers_in(const Held& value);

/// One case, as it was seen at a statement that runs once before each move.
struct Journey {
  std::vector<std::size_t> visits;
  std::vector<reference::State> due;  ///< At each of those visits.
  std::map<DieSlot, std::vector<std::int64_t>> slots;
};

struct DieSlots {
  std::vector<Journey> journeys;  ///< One for each log.
  DieSlot row;
  DieSlot column;
  std::optional<DieSlot> heading;
  std::map<std::int64_t, Heading> headings;  ///< What the heading's values mean.
  std::map<DieSlot, int> faces;              ///< With the number that each shows at the start.

  /// Counted from 0.
  std::pair<int, int> cell(std::size_t journey, std::size_t moves) const;
  /// The way that it rolled on the move after so many, if that was one step.
  std::optional<Heading> way(std::size_t journey, std::size_t moves) const;
  /// So many of its first visits are on the right cell.
  std::size_t right_visits(std::size_t journey) const;
};

std::optional<DieSlots> find_die(std::span<const VariableLog> logs);

/// The heading, or its opposite if the map ends there.
Heading after_bounce(const Map& map, std::pair<int, int> cell, Heading heading);

}  // namespace banrye::fuzz
