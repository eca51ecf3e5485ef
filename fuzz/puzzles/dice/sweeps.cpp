#include <bitset>

#include "fuzz/puzzles/dice/checks/checks.hpp"
#include "fuzz/puzzles/dice/inputs/maps.hpp"
#include "fuzz/puzzles/dice/sweeps.hpp"
#include "fuzz/search/digits.hpp"

namespace banrye::fuzz {
namespace {

using Found = std::optional<std::string>;

// The check tries all four rolls wherever the die stands, so it needs walks that between them
// stand in all 24 orientations.
Sweep all_rolls() {
  const auto run = [](std::uint64_t /*batch*/, const Mutant* mutant) -> Found {
    std::bitset<Die::orientation_count> seen;
    for (Random random(1); !seen.all();) {
      const DiceCase input{map_from(5, 5, [&](int, int) { return random.between(1, 6); }), 50};
      if (check_rolls(input, solver_dice(mutant))) return to_text(input);
      Position at;
      for (std::uint64_t move = 0; move < input.moves; ++move) {
        at = advance(input.map, at);
        seen.set(at.die.index());
      }
    }
    return std::nullopt;
  };
  return {"dice: rolls of each orientation", 1, 96, "dice_roll", run};
}

// The check for K = 50 also compares the total for every smaller K.
Sweep small_maps(int rows, int columns) {
  const std::uint64_t maps = power(Map::max_value, rows * columns);
  const auto run = [=](std::uint64_t batch, const Mutant* mutant) -> Found {
    Digits digits{batch, Map::max_value};
    const DiceCase input{map_from(rows, columns, [&](int, int) { return digits.next() + 1; }), 50};
    return check_totals(input, solver_dice(mutant)) ? Found(to_text(input)) : std::nullopt;
  };
  return {format("dice: {}x{} maps, K up to 50", rows, columns), maps, maps, "dice_solve", run};
}

}  // namespace

std::vector<Sweep> sweeps_dice(bool full) {
  std::vector<Sweep> sweeps{all_rolls(), small_maps(2, 2)};
  if (full) sweeps.insert(sweeps.end(), {small_maps(2, 3), small_maps(3, 2)});
  return sweeps;
}

}  // namespace banrye::fuzz
