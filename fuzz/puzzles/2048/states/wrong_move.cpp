#include "fuzz/puzzles/2048/states/wrong_move.hpp"

#include <algorithm>
#include <numeric>

#include "fuzz/support/words.hpp"

namespace banrye::fuzz {
namespace {

using reference::Line;

Line line_along(const Rows& rows, Direction direction, std::size_t number) {
  if (!is_vertical(direction)) return rows[number];
  Line line;
  for (const Line& row : rows) line.push_back(row[number]);
  return line;
}

std::string text_of_line(const Line& line) {
  std::vector<std::string> cells;
  for (const Tile tile : line) cells.push_back(std::to_string(static_cast<std::int64_t>(tile)));
  return join(cells, " ");
}

bool have_one_sum(const Line& one, const Line& other) {
  return std::reduce(one.begin(), one.end()) == std::reduce(other.begin(), other.end());
}

// Few bugs change the sum of a line, so that tells the axis even when many cells differ.
int unlikeness(const Rows& due, const Rows& made, Direction direction) {
  int cost = 0;
  for (std::size_t number = 0; number < due.size(); ++number) {
    const Line one = line_along(due, direction, number);
    const Line other = line_along(made, direction, number);
    for (std::size_t at = 0; at < one.size(); ++at) cost += one[at] == other[at] ? 0 : 1;
    if (!have_one_sum(one, other)) cost += 2;
  }
  return cost;
}

// A move that copies or loses tiles may look like another direction's, so no guess is made of it.
bool could_come_from(const Rows& before, const Rows& made, Direction direction) {
  for (std::size_t number = 0; number < before.size(); ++number) {
    if (!have_one_sum(line_along(before, direction, number), line_along(made, direction, number)))
      return false;
  }
  return true;
}

// Even a wrong move takes the tiles toward its wall. Lines that stay as they were may happen to
// suit the opposite move, but they do not show that it was played.
bool goes_toward(const Rows& before, const Rows& made, Direction direction) {
  double shift = 0;  // Of the tiles' centre of mass, away from the first row or column.
  for (std::size_t number = 0; number < before.size(); ++number) {
    const Line from = line_along(before, direction, number);
    const Line to = line_along(made, direction, number);
    for (std::size_t at = 0; at < from.size(); ++at)
      shift +=
          static_cast<double>(at) * (static_cast<double>(to[at]) - static_cast<double>(from[at]));
  }
  return direction == Direction::up || direction == Direction::left ? shift < 0 : shift > 0;
}

}  // namespace

State board_state(std::string key, const Rows& rows) {
  State state{std::move(key), "", rows};
  for (const Line& row : rows) state.text += text_of_line(row) + "\n";
  return state;
}

WrongMove describe_move(const std::vector<Rows>& parents, const Rows& made) {
  struct Guess {
    int cost;
    const Rows* before;
    Direction direction;
    Rows due;
  };
  std::vector<Guess> guesses;
  for (const Rows& before : parents) {
    for (const Direction direction : all_directions) {
      Rows due = reference::play(before, direction);
      guesses.push_back({unlikeness(due, made, direction), &before, direction, std::move(due)});
    }
  }
  std::stable_sort(guesses.begin(), guesses.end(),
                   [](const Guess& one, const Guess& other) { return one.cost < other.cost; });
  const auto is_a_rival = [&](const Guess& other) {
    return other.cost <= guesses[0].cost + 1 &&
           (*other.before != *guesses[0].before || other.direction != guesses[0].direction);
  };
  // A board that is far from every right move may lie nearest to one that was not played.
  if (guesses.empty() || guesses[0].cost > std::ssize(made) ||
      !could_come_from(*guesses[0].before, made, guesses[0].direction) ||
      !goes_toward(*guesses[0].before, made, guesses[0].direction) ||
      std::any_of(guesses.begin(), guesses.end(), is_a_rival)) {
    const auto sentence = [](const std::string& place) {
      return tr("{0} made a board that no moves can make.", place);
    };
    return {{.sentence = sentence, .states = {board_state("actual", made)}}};
  }
  const Guess& best = guesses[0];
  std::size_t number = 0;
  const auto text_in = [&](const Rows& rows) {
    return text_of_line(line_along(rows, best.direction, number));
  };
  while (text_in(best.due) == text_in(made)) ++number;
  const auto sentence = [before = text_in(*best.before), actual = text_in(made),
                         due = text_in(best.due), way = best.direction](const std::string& place) {
    return is_vertical(way)
               ? tr("{0} turned the column `{1}` into `{2}` on the move {3}; the rules give `{4}`.",
                    place, before, actual, letter(way), due)
               : tr("{0} turned the row `{1}` into `{2}` on the move {3}; the rules give `{4}`.",
                    place, before, actual, letter(way), due);
  };
  return {{.sentence = sentence,
           .states = {board_state("before", *best.before),
                      board_state("actual", made),
                      board_state("expected", best.due),
                      {"move", std::string(1, letter(best.direction))}}},
          true};
}

}  // namespace banrye::fuzz
