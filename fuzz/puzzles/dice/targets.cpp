// Which check each dice target runs, on the case and on the map that it may grow into.

#include "fuzz/puzzles/dice/targets.hpp"
#include "fuzz/puzzles/dice/checks/checks.hpp"
#include "fuzz/puzzles/dice/inputs/grow.hpp"

namespace banrye::fuzz {
namespace {

using DiceCheck = Outcome (*)(const DiceCase&, const SolverDice&);

template <DiceCheck Check>
Outcome check_map(std::string_view bytes, const Mutant* mutant) {
  const auto reading = read_dice(bytes);
  if (!reading) return {};
  if (reading->input.map.cells().size() > large_area) count_large_case(hash_of(bytes));
  if (Outcome outcome = Check(reading->input, solver_dice(mutant))) return outcome;
  const SolverDice* const second = second_solver_for(reading->input.map);
  // The two share their single moves.
  if (second == nullptr || mutant != nullptr || Check == check_rolls) return {};
  return Check(reading->input, *second);
}

std::optional<DiceCase> grown_from(std::string_view bytes, MapUse use) {
  const auto reading = read_dice(bytes);
  return reading ? grown(reading->input, use) : std::nullopt;
}

template <DiceCheck Check, MapUse Use>
Outcome check_grown_map(std::string_view bytes) {
  const std::optional<DiceCase> large = grown_from(bytes, Use);
  if (!large) return {};
  if (large->map.cells().size() > large_area) count_large_case(hash_of(bytes));
  Outcome outcome = Check(*large, solver_dice(nullptr));
  if (outcome) {
    outcome->where = message("on a {0} x {1} map that the case grows into, {2}", large->map.rows(),
                             large->map.columns(), outcome->where);
  }
  return outcome;
}

template <MapUse Use>
std::vector<std::string> grown_maps(std::string_view bytes) {
  std::vector<std::string> texts;
  if (const auto large = grown_from(bytes, Use)) texts.push_back(to_text(*large));
  return texts;
}

template <DiceCheck Check, MapUse Use>
Target map_target(const char* name, int large_one_in, int shares) {
  return {name,
          "dice",
          check_map<Check>,
          true,
          large_one_in,
          shares,
          {check_grown_map<Check, Use>, grown_maps<Use>}};
}

}  // namespace

const std::array<Target, 3> targets_dice{
    map_target<check_totals, MapUse::walk>("dice_solve", 12, 10),
    map_target<check_rolls, MapUse::some_cells>("dice_roll", 8, 5),
    map_target<check_scores, MapUse::every_cell>("dice_score", 8, 5)};

}  // namespace banrye::fuzz
