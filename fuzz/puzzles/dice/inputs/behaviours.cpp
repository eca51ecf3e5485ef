#include <bit>

#include "banrye/core/regions.hpp"
#include "banrye/core/solve_dice.hpp"
#include "fuzz/puzzles/dice/checks/second_methods.hpp"
#include "fuzz/puzzles/dice/inputs/inputs.hpp"
#include "fuzz/puzzles/dice/inputs/maps.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz {
namespace {

Heading way_between(const Position& from, const Position& to) {
  if (from.row == to.row) return to.column > from.column ? Heading::east : Heading::west;
  return to.row > from.row ? Heading::south : Heading::north;
}

template <class Visit>
void for_each_move(const DiceCase& input, Visit visit) {
  Position from;
  for (std::uint64_t move = 0; move < input.moves; ++move) {
    const Position to = advance(input.map, from);
    visit(move, from, to, static_cast<int>(way_between(from, to)));
    from = to;
  }
}

}  // namespace

std::bitset<96> rolls_made(const DiceCase& input) {
  std::bitset<96> made;
  for_each_move(input, [&](auto /*move*/, const Position& from, const Position& /*to*/, int way) {
    made.set(from.die.index() * 4 + way);
  });
  return made;
}

std::vector<Behaviour> behaviours_of(const DiceCase& input) {
  const Map& map = input.map;
  const CycleTotals cycles(map);
  const auto side = [](int length) { return length == 2 ? "2" : length == 20 ? "20" : "some"; };
  const std::string shape = format("{} by {}", side(map.rows()), side(map.columns()));
  const auto total = static_cast<std::uint64_t>(solve(input).total);
  std::vector<Behaviour> names{
      {shape, contains(shape, "some") ? Behaviour::ordinary : Behaviour::limit},
      format("{} rows", map.rows()),
      format("{} columns", map.columns()),
      format("K near 2^{}", std::bit_width(input.moves)),
      format("total near 2^{}", std::bit_width(total)),
      format("tail near 2^{}", std::bit_width(std::min(cycles.tail(), input.moves))),
      format("cycle near 2^{}", std::bit_width(std::min(cycles.cycle(), input.moves)))};
  if (input.moves == 1 || input.moves == contest_dice_moves)
    names.emplace_back(format("K is {}", input.moves), Behaviour::limit);
  if (std::max(map.rows(), map.columns()) <= 6) {
    names.emplace_back(format("exactly {} by {}", map.rows(), map.columns()));
  }
  if (input.moves <= 20) names.emplace_back(format("K is just {}", input.moves));
  if (total == 3'600'000) names.emplace_back("largest total", Behaviour::limit);
  if (rolls_made(input).all()) names.emplace_back("all 96 rolls", Behaviour::limit);

  Regions regions(map);
  const int lean =
      static_cast<int>(map.rows() > map.columns()) - static_cast<int>(map.rows() < map.columns());
  const auto zone = [](int at, int length) {
    return at == 0 ? "first" : at == length - 1 ? "last" : "inner";
  };
  for_each_move(input, [&](std::uint64_t move, const Position& from, const Position& to, int way) {
    if (move > cycles.tail() + cycles.cycle()) return;
    const int turn = (static_cast<int>(to.heading) - way + 4) % 4;
    const bool bounced = static_cast<int>(from.heading) != way;
    const std::string place =
        format("{} row, {} column", zone(to.row, map.rows()), zone(to.column, map.columns()));
    names.emplace_back(format("orientation {} rolls {}", from.die.index(), way));
    names.emplace_back(
        format("bottom {} on {}", to.die.faces().bottom, map.value(to.row, to.column)));
    names.emplace_back(
        format("{} {} turns {}, lean {}", bounced ? "bounce" : "roll", way, turn, lean));
    names.emplace_back(format("{} of {} by {}", place, shape, way));
    names.emplace_back(
        format("region near 2^{} from {}", std::bit_width(regions.size(to.row, to.column)), place));
    if (to.row == 19 && to.column == 19) names.emplace_back("far corner", Behaviour::limit);
    if (move + 1 == input.moves)
      names.emplace_back(format("ends with {} {}", bounced ? "bounce" : "roll", way));
  });
  return names;
}

}  // namespace banrye::fuzz
