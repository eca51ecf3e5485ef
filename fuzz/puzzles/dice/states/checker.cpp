#include "fuzz/puzzles/dice/states/checker.hpp"

#include <algorithm>

#include "fuzz/puzzles/dice/checks/checks.hpp"
#include "fuzz/puzzles/dice/inputs/maps.hpp"
#include "fuzz/puzzles/dice/states/die_slots.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz {
namespace {

// The state after a move is seen before the next, so the counterexample gets more moves.
std::vector<WatchedCase> maps_to_watch(const Case& input) {
  constexpr int longest_watched = 150;
  constexpr int side = 7;
  constexpr int most_visits = 400;
  std::vector<WatchedCase> cases;
  DiceCase longer = input.as<DiceCase>();
  longer.moves += 2;
  if (longer.moves <= longest_watched) cases.push_back({Case::of(longer), side, most_visits});
  Random random(1);
  std::uint64_t moves = 28;
  for (const auto& [rows, columns] : {std::pair{3, 3}, {5, 5}, {4, 6}, {6, 5}}) {
    const auto value = [&](int /*row*/, int /*column*/) { return random.between(1, 6); };
    cases.push_back(
        {Case::of(DiceCase{map_from(rows, columns, value), moves += 3}), side, most_visits});
  }
  return cases;
}

// By the number that each face shows at the start.
constexpr std::array<std::string_view, 6> face_names{phrase("top"),   phrase("north"),
                                                     phrase("east"),  phrase("west"),
                                                     phrase("south"), phrase("bottom")};

int face_of(const reference::Cube& cube, int first_number) {
  return std::array{
      cube.top, cube.north, cube.east, cube.west, cube.south, cube.bottom}[first_number - 1];
}

std::string cell_in_words(std::pair<int, int> cell) {
  return tr("row {0}, column {1}", cell.first + 1, cell.second + 1);
}

State heading_state(std::string key, Heading heading) {
  return {std::move(key),
          std::string(name_of(heading)),
          {},
          {std::string(translate(name_of(heading)))}};
}

State cell_state(std::string key, std::pair<int, int> cell) {
  const auto [row, column] = std::pair(cell.first + 1, cell.second + 1);
  return {std::move(key),
          format("row {} column {}", row, column),
          {},
          {tr("row {0}", row), tr("column {0}", column)}};
}

State total_state(std::string key, std::int64_t total) {
  return {std::move(key), std::to_string(total), {}, {std::to_string(total)}};
}

// One case, in which the die is known.
class DieChecker {
 public:
  DieChecker(const Case& asked, const DieSlots& die, std::span<const VariableLog> logs,
             std::size_t number)
      : asked_(asked),
        die_(die),
        number_(number),
        log_(logs[number]),
        journey_(die.journeys[number]) {}

  // Only a die that leaves the right path is looked at, for faces may be kept in any code.
  std::optional<Divergence> wrong_step() const {
    const std::size_t move = die_.right_visits(number_);
    if (move == journey_.due.size()) return std::nullopt;
    if (auto roll = wrong_roll(move)) return roll;
    if (auto turn = wrong_turn(move - 1)) return turn;
    const std::string from = cell_in_words(die_.cell(number_, move - 1));
    const std::string to = cell_in_words(die_.cell(number_, move));
    const std::string due = cell_in_words({journey_.due[move].row, journey_.due[move].column});
    const auto sentence = [=](const std::string& place) {
      return tr("{0} took the die from {1} to {2} on move {3}; the rules give {4}.", place, from,
                to, move, due);
    };
    return made(last_change({die_.row, die_.column}, move), sentence, move, state_of_cell(move));
  }

  std::optional<Divergence> wrong_score(const StateChecker::Answers& program) const {
    DiceCase shorter = log_.input.as<DiceCase>();
    std::int64_t total = 0;
    for (std::size_t move = 1; move < journey_.due.size(); ++move) {
      shorter.moves = move;
      const std::optional<std::string> printed = program(Case::of(shorter));
      if (!printed) break;
      const auto score_of = [&](const reference::State& state) {
        return static_cast<std::int64_t>(reference::score(map(), state.row, state.column));
      };
      const std::int64_t actual = std::atoi(printed->substr(0, 9).c_str());
      const std::int64_t due = score_of(journey_.due[move]);
      total += due;
      if (actual == total) continue;
      const auto sentence = [=, cell = die_.cell(number_, move)](const std::string& place) {
        return tr(
            "{0}: move {1} rightly takes the die to {2}, which scores {3}. With K = {1} the total "
            "is {4}; the rules give {5}.",
            place, move, cell_in_words(cell), due, actual, total);
      };
      Divergence found = made(stretch_of(move).first, sentence, move,
                              {total_state("actual", actual), total_state("expected", total)});
      found.kind = Divergence::score;
      // These three are faults of the sum or of the loop, and not of the flood fill.
      const std::int64_t one_more =
          total + score_of(reference::next_state(map(), journey_.due[move]));
      if (actual > total - due && actual != due && actual != one_more) found.where = busiest(move);
      return found;
    }
    return std::nullopt;
  }

  /// Whether the slot is right after the first move, or else decides the turns as a bottom would.
  bool acts_as_a_face(DieSlot slot) const {
    const std::size_t astray = die_.right_visits(number_);
    if (astray < 2 || !is_wrong(slot, 1)) return true;
    return is_top_or_bottom(slot) && steers(slot, std::min(astray, journey_.due.size() - 1));
  }

 private:
  using States = std::vector<State>;

  const Map& map() const { return log_.input.as<DiceCase>().map; }
  std::int64_t value_of(DieSlot slot, std::size_t moves) const {
    return journey_.slots.at(slot)[moves];
  }
  Stretch stretch_of(std::size_t move) const {
    return {number_, journey_.visits[move - 1], journey_.visits[move] - 1};
  }

  Divergence made(std::size_t visit, std::function<std::string(const std::string&)> sentence,
                  std::size_t move, States states) const {
    states.push_back({"move", std::to_string(move)});
    Divergence found{Divergence::move,
                     {number_, visit, visit},
                     std::move(sentence),
                     std::move(states),
                     {stretch_of(move)}};
    for (std::size_t earlier = 1; earlier < move; ++earlier)
      found.right_steps.push_back(stretch_of(earlier));
    if (const auto& asked = asked_.as<DiceCase>(); asked.map == map() && move <= asked.moves)
      found.input = asked_;
    return found;
  }

  States state_of_cell(std::size_t move) const {
    return {cell_state("before", die_.cell(number_, move - 1)),
            cell_state("actual", die_.cell(number_, move)),
            cell_state("expected", {journey_.due[move].row, journey_.due[move].column})};
  }

  // The statement that last changed the first of these slots to change in this move.
  std::size_t last_change(const std::vector<DieSlot>& slots, std::size_t move) const {
    const Stretch stretch = stretch_of(move);
    for (const DieSlot& slot : slots) {
      std::optional<std::size_t> found;
      std::int64_t held = value_of(slot, move - 1);
      for (std::size_t at = stretch.first + 1; at <= stretch.last + 1; ++at) {
        for (const auto [variable, value] : log_.visits[at].variables) {
          if (variable != slot.first) continue;
          const std::vector<std::int64_t> numbers = numbers_in(log_.values[value]);
          if (slot.second < numbers.size() && std::exchange(held, numbers[slot.second]) != held)
            found = at - 1;
        }
      }
      if (found) return *found;
    }
    return stretch.first;
  }

  // The flood fill, if there is one: from the first to the last visit to the busiest statement.
  Stretch busiest(std::size_t move) const {
    std::map<int, std::vector<std::size_t>> visits;
    const std::vector<std::size_t>* best = nullptr;
    for (std::size_t at = stretch_of(move).first; at <= stretch_of(move).last; ++at) {
      std::vector<std::size_t>& own = visits[log_.visits[at].point];
      own.push_back(at);
      if (best == nullptr || own.size() > best->size()) best = &own;
    }
    return {number_, best->front(), best->back()};
  }

  // Whether a bottom face of this number explains each step up to the one that went astray.
  bool steers(DieSlot slot, std::size_t astray) const {
    for (std::size_t move = 1; move < astray; ++move) {
      const std::pair cell = die_.cell(number_, move);
      const std::int64_t shown = value_of(slot, move);
      const std::int64_t bottom = die_.faces.at(slot) == 1 ? 7 - shown : shown;
      const int under = map().value(cell.first, cell.second);
      const int turn = bottom > under ? 1 : bottom < under ? 3 : 0;
      const auto heading =
          static_cast<Heading>((static_cast<int>(*die_.way(number_, move - 1)) + turn) % 4);
      if (die_.way(number_, move) != after_bounce(map(), cell, heading)) return false;
    }
    return true;
  }

  bool is_top_or_bottom(DieSlot slot) const {
    return die_.faces.at(slot) == 1 || die_.faces.at(slot) == 6;
  }

  bool is_wrong(DieSlot slot, std::size_t move) const {
    return value_of(slot, move) != face_of(journey_.due[move].cube, die_.faces.at(slot));
  }

  State faces_after(std::string key, std::size_t move, bool due) const {
    State state{std::move(key)};
    for (const auto& [slot, first] : die_.faces) {
      const std::int64_t value =
          due ? face_of(journey_.due[move].cube, first) : value_of(slot, move);
      state.text += format("{}{} {}", state.text.empty() ? "" : " ", face_names[first - 1], value);
      state.facts.push_back(format("{} {}", translate(face_names[first - 1]), value));
    }
    return state;
  }

  std::optional<Divergence> wrong_roll(std::size_t astray) const {
    const bool is_to_blame =
        std::any_of(die_.faces.begin(), die_.faces.end(), [&](const auto& face) {
          return is_top_or_bottom(face.first) && is_wrong(face.first, astray - 1) &&
                 steers(face.first, astray);
        });
    for (std::size_t move = 1; move < astray && is_to_blame; ++move) {
      std::vector<DieSlot> slots;
      for (const auto& [slot, first] : die_.faces)
        slots.insert(is_wrong(slot, move) ? slots.begin() : slots.end(), slot);
      if (!is_wrong(slots[0], move)) continue;
      const int first = die_.faces.at(slots[0]);
      const auto sentence =
          [=, way = *die_.way(number_, move - 1), shown = value_of(slots[0], move),
           due = face_of(journey_.due[move].cube, first)](const std::string& place) {
            return tr(
                "{0} rolled the die {1} on move {2}, and left {3} on its {4} face; the rules give "
                "{5}.",
                place, translate(name_of(way)), move, shown, translate(face_names[first - 1]), due);
          };
      return made(last_change(slots, move), sentence, move,
                  {faces_after("before", move - 1, false), faces_after("actual", move, false),
                   faces_after("expected", move, true)});
    }
    return std::nullopt;
  }

  std::optional<Divergence> wrong_turn(std::size_t move) const {
    if (!die_.heading || move == 0) return std::nullopt;
    const auto meant = die_.headings.find(value_of(*die_.heading, move));
    const reference::State& due = journey_.due[move];
    const std::pair cell{due.row, due.column};
    if (meant == die_.headings.end() ||
        after_bounce(map(), cell, meant->second) == after_bounce(map(), cell, due.heading))
      return std::nullopt;
    const Heading before = *die_.way(number_, move - 1);
    const auto sentence = [=, now = meant->second,
                           under = map().value(due.row, due.column)](const std::string& place) {
      return tr(
          "{0} left the die heading {1} after move {2}. It had rolled {3}, and by the rules its "
          "bottom face is {4} on a cell of {5}, so it heads {6}.",
          place, translate(name_of(now)), move, translate(name_of(before)), due.cube.bottom, under,
          translate(name_of(due.heading)));
    };
    return made(last_change({*die_.heading}, move), sentence, move,
                {heading_state("before", before), heading_state("actual", meant->second),
                 heading_state("expected", due.heading)});
  }

  const Case& asked_;  // The counterexample.
  const DieSlots& die_;
  std::size_t number_;
  const VariableLog& log_;
  const Journey& journey_;
};

// A count or a heading also stays between 1 and 6. So a number that is not one of a list of faces
// must act as a face in every case.
void drop_false_faces(const Case& input, DieSlots& die, std::span<const VariableLog> logs) {
  constexpr int fewest_in_a_list = 4;
  std::map<int, int> counts;
  for (const auto& [slot, first] : die.faces) ++counts[slot.first];
  std::erase_if(die.faces, [&](const auto& face) {
    bool acts = true;
    for (std::size_t number = 0; number < logs.size(); ++number)
      acts = acts && DieChecker(input, die, logs, number).acts_as_a_face(face.first);
    return !acts && counts[face.first.first] < fewest_in_a_list;
  });
}

Discovery check_die(const Case& input, std::span<const VariableLog> logs,
                    const StateChecker::Answers& program) {
  std::optional<DieSlots> die = find_die(logs);
  if (!die) return {};
  drop_false_faces(input, *die, logs);
  Discovery seen{{die->row.first, die->column.first}};
  if (die->heading) seen.variables.push_back(die->heading->first);
  for (const auto& [slot, first] : die->faces) seen.variables.push_back(slot.first);
  for (std::size_t number = 0; number < logs.size() && !seen.divergence; ++number)
    seen.divergence = DieChecker(input, *die, logs, number).wrong_step();
  if (!seen.divergence) seen.divergence = DieChecker(input, *die, logs, 0).wrong_score(program);
  return seen;
}

}  // namespace

StateChecker state_checker_dice() {
  return {.needs_numbers = true, .cases = maps_to_watch, .read = check_die};
}

}  // namespace banrye::fuzz
