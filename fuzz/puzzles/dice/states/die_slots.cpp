#include "fuzz/puzzles/dice/states/die_slots.hpp"

#include <algorithm>
#include <set>

#include "banrye/core/text.hpp"

namespace banrye::fuzz {
namespace {

// By heading: down, and across.
constexpr std::array<std::pair<int, int>, 4> unit_steps{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};

// Empty unless the statement runs once for each move, and perhaps once more at the end.
std::vector<Journey> journeys_at(std::span<const VariableLog> logs, int point) {
  constexpr std::size_t most_numbers = 16;  // The map and the like hold no die.
  std::vector<Journey> journeys;
  for (const VariableLog& log : logs) {
    const auto& input = log.input.as<DiceCase>();
    Journey& journey = journeys.emplace_back();
    for (std::size_t at = 0; at < log.visits.size(); ++at) {
      if (log.visits[at].point == point) journey.visits.push_back(at);
    }
    const std::size_t count = journey.visits.size();
    if (count > input.moves + 1 || count < (log.answer ? input.moves : 1)) return {};
    for (const std::size_t at : journey.visits) {
      journey.due.push_back(journey.due.empty()
                                ? reference::State()
                                : reference::next_state(input.map, journey.due.back()));
      for (const auto [variable, value] : log.visits[at].variables) {
        const std::vector<std::int64_t> numbers = numbers_in(log.values[value]);
        for (std::size_t place = 0; place < numbers.size() && numbers.size() <= most_numbers;
             ++place)
          journey.slots[{variable, place}].push_back(numbers[place]);
      }
    }
    std::erase_if(journey.slots, [&](const auto& slot) { return slot.second.size() != count; });
  }
  return journeys;
}

// Those that start alike in every case, and that change. With that first value.
std::map<DieSlot, std::int64_t> moving_slots(const std::vector<Journey>& journeys) {
  std::map<DieSlot, std::int64_t> slots;
  for (const auto& [slot, values] : journeys[0].slots) {
    bool is_alike = true;
    bool changes = false;
    for (const Journey& journey : journeys) {
      const auto found = journey.slots.find(slot);
      is_alike = is_alike && found != journey.slots.end() && found->second[0] == values[0];
      changes = changes || (is_alike && std::count(found->second.begin(), found->second.end(),
                                                   values[0]) < std::ssize(found->second));
    }
    if (is_alike && changes) slots[slot] = values[0];
  }
  return slots;
}

// Zero unless the two walk as a die does: first to the east on every map, and then nearly always by
// one step. A number that looks a move ahead, such as the next row, fails the first test.
std::size_t agreement_of(const DieSlots& die) {
  std::size_t right = 0;
  std::size_t steps = 0;
  std::size_t moves = 0;
  for (std::size_t journey = 0; journey < die.journeys.size(); ++journey) {
    if (die.journeys[journey].visits.size() > 1 && die.right_visits(journey) < 2) return 0;
    right += die.right_visits(journey);
    for (std::size_t move = 0; move + 1 < die.journeys[journey].visits.size(); ++move, ++moves)
      steps += die.way(journey, move) ? 1 : 0;
  }
  return steps * 10 >= moves * 7 && right >= 2 * die.journeys.size() ? right : 0;
}

std::size_t find_cell(DieSlots& die, const std::map<DieSlot, std::int64_t>& slots) {
  std::tuple<std::size_t, DieSlot, DieSlot> best;
  for (const auto& [row, first_row] : slots) {
    for (const auto& [column, first_column] : slots) {
      if (row == column || first_row != first_column || first_row < 0 || first_row > 1) continue;
      std::tie(die.row, die.column) = std::pair(row, column);
      if (const std::size_t right = agreement_of(die); right > std::get<0>(best))
        best = {right, row, column};
    }
  }
  std::tie(std::ignore, die.row, die.column) = best;
  return std::get<0>(best);
}

// Away from the walls, its value foretells the program's own next step.
void find_heading(DieSlots& die, DieSlot slot, std::span<const VariableLog> logs) {
  std::map<std::int64_t, Heading> meanings;
  for (std::size_t journey = 0; journey < logs.size(); ++journey) {
    const std::vector<std::int64_t>& values = die.journeys[journey].slots.at(slot);
    for (std::size_t move = 0; move + 1 < values.size(); ++move) {
      const std::optional<Heading> way = die.way(journey, move);
      if (!way) continue;
      const auto back = static_cast<Heading>(static_cast<int>(*way) ^ 2);
      if (after_bounce(logs[journey].input.as<DiceCase>().map, die.cell(journey, move), back) ==
              back &&
          meanings.emplace(values[move], *way).first->second != *way)
        return;
    }
  }
  std::set<Heading> ways;
  for (const auto& [value, way] : meanings) ways.insert(way);
  if (meanings.size() == 4 && ways.size() == 4)
    std::tie(die.heading, die.headings) = std::pair(slot, meanings);
}

bool is_always_a_face(const DieSlots& die, DieSlot slot) {
  return std::all_of(die.journeys.begin(), die.journeys.end(), [&](const Journey& journey) {
    const std::vector<std::int64_t>& values = journey.slots.at(slot);
    return std::all_of(values.begin(), values.end(),
                       [](std::int64_t value) { return value >= 1 && value <= 6; });
  });
}

// Then a first value is wrong, and does not say which face its slot is.
bool has_a_side_twice_and_lacks_one(const std::map<DieSlot, int>& faces) {
  std::array<int, 7> counts{};
  for (const auto& [slot, first] : faces) ++counts[first];
  const auto [least, most] = std::minmax_element(counts.begin() + 2, counts.begin() + 6);
  return faces.size() >= 6 && *least == 0 && *most > 1;
}

}  // namespace

std::vector<std::int64_t> numbers_in(const Held& value) {
  if (value.number) return {*value.number};
  std::vector<std::int64_t> numbers;
  for (const Held& item : value.items) {
    for (const std::int64_t number : numbers_in(item)) numbers.push_back(number);
  }
  return numbers;
}

Heading after_bounce(const Map& map, std::pair<int, int> cell, Heading heading) {
  const int row = cell.first + unit_steps[static_cast<int>(heading)].first;
  const int column = cell.second + unit_steps[static_cast<int>(heading)].second;
  const bool is_open = row >= 0 && row < map.rows() && column >= 0 && column < map.columns();
  return is_open ? heading : static_cast<Heading>(static_cast<int>(heading) ^ 2);
}

std::pair<int, int> DieSlots::cell(std::size_t journey, std::size_t moves) const {
  const auto part = [&](DieSlot slot) {
    const std::vector<std::int64_t>& values = journeys[journey].slots.at(slot);
    return static_cast<int>(std::clamp<std::int64_t>(values[moves], -999, 999) - values[0]);
  };
  return {part(row), part(column)};
}

std::optional<Heading> DieSlots::way(std::size_t journey, std::size_t moves) const {
  const std::pair from = cell(journey, moves);
  const std::pair to = cell(journey, moves + 1);
  for (const Heading one : all_headings) {
    if (unit_steps[static_cast<int>(one)] ==
        std::pair(to.first - from.first, to.second - from.second))
      return one;
  }
  return std::nullopt;
}

std::size_t DieSlots::right_visits(std::size_t journey) const {
  const std::vector<reference::State>& due = journeys[journey].due;
  std::size_t moves = 0;
  while (moves < due.size() && cell(journey, moves) == std::pair(due[moves].row, due[moves].column))
    ++moves;
  return moves;
}

std::optional<DieSlots> find_die(std::span<const VariableLog> logs) {
  std::optional<DieSlots> best;
  std::size_t most = 0;
  std::set<int> tried;
  // Only a run that ends well shows which statement comes once a move.
  if (std::none_of(logs.begin(), logs.end(), [](const VariableLog& one) { return one.answer; }))
    return best;
  for (const Visit& visit : logs.back().visits) {
    if (!tried.insert(visit.point).second) continue;
    DieSlots die{journeys_at(logs, visit.point)};
    const std::size_t right = die.journeys.empty() ? 0 : find_cell(die, moving_slots(die.journeys));
    if (right > most) std::tie(most, best) = std::pair(right, std::move(die));
  }
  if (!best) return best;
  for (const auto& [slot, first] : moving_slots(best->journeys)) {
    if (slot == best->row || slot == best->column) continue;
    if (!best->heading) find_heading(*best, slot, logs);
    if (best->heading != slot && is_always_a_face(*best, slot))
      best->faces[slot] = static_cast<int>(first);
  }
  if (has_a_side_twice_and_lacks_one(best->faces)) best->faces.clear();
  return best;
}

}  // namespace banrye::fuzz
