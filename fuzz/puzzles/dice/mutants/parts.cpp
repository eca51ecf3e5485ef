#include "fuzz/puzzles/dice/mutants/parts.hpp"

#include <map>
#include <tuple>
#include <utility>

#include "fuzz/puzzles/dice/mutants/fill.hpp"

namespace banrye::fuzz {
namespace {

constexpr std::array row_step{0, 1, 0, -1};
constexpr std::array column_step{1, 0, -1, 0};

// The simulation that most people write. Off the map it reads 0, as their global arrays do.
class Walk {
 public:
  Walk(const PartsDice& parts, const Map& map)
      : parts_(parts),
        map_(map),
        fill_(map, parts.marking, parts.reach),
        die_{parts.start, parts.start.top},
        heading_(parts.start_heading) {
    if (parts.scores_first) total_ = score();
    if (parts.turns_first) turn();
  }

  void move() {
    int way = heading_;
    const auto [rows, columns] = parts_.bounds(map_.rows(), map_.columns());
    const bool blocked = !within(row_ + row_step[way], column_ + column_step[way], rows, columns);
    if (blocked) way = parts_.bounce(way);
    if (!blocked || !parts_.bounce_takes_a_move) {
      die_ = parts_.roll(die_, parts_.rolls_before_bounce ? heading_ : way);
      row_ += row_step[way];
      column_ += column_step[way];
    }
    if (parts_.keeps_bounced_heading) heading_ = way;
    last_score_ = score();
    total_ += last_score_;
    turn();
  }

  DiceStep step() const {
    DiceStep step{row_,        column_, static_cast<Heading>(heading_), die_.faces, {},
                  last_score_, total()};
    for (int way = 0; way < 4; ++way) step.rolled[way] = parts_.roll(die_, way).faces;
    return step;
  }

  Total total() const { return total_ & parts_.total_mask; }

  auto key() const {
    const CycleKey kind = parts_.cycle_key;
    const int bottom = kind == CycleKey::without_die ? 0 : die_.faces.bottom;
    return std::tuple(row_, column_, kind == CycleKey::without_heading ? 0 : heading_, bottom,
                      kind == CycleKey::without_heading ? die_.faces.east : 0);
  }

 private:
  static bool within(int row, int column, int rows, int columns) {
    return row >= 0 && row < rows && column >= 0 && column < columns;
  }

  int value() const {
    return within(row_, column_, map_.rows(), map_.columns()) ? map_.value(row_, column_) : 0;
  }

  std::uint64_t score() {
    return value() == 0 ? 0 : parts_.score(value(), fill_.size(row_, column_));
  }

  void turn() {
    const int next = parts_.turn({heading_, die_.faces, value(), last_score_, map_.rows()});
    for (; parts_.turn_spins_die && heading_ != next; heading_ = (heading_ + 1) % 4) {
      const Faces old = die_.faces;
      die_.faces = {old.top, old.bottom, old.west, old.east, old.north, old.south};
    }
    heading_ = next;
  }

  const PartsDice& parts_;
  const Map& map_;
  Fill fill_;
  HeldDie die_;
  int heading_;
  int row_ = 0;
  int column_ = 0;
  std::uint64_t last_score_ = 0;
  Total total_ = 0;
};

std::uint64_t moves_of(const PartsDice& parts, const DiceCase& input) {
  return std::max<std::int64_t>(0, static_cast<std::int64_t>(input.moves) + parts.extra_moves);
}

struct Sum {
  Total total;
  std::optional<Lap> lap;
};

Sum sum_of(const PartsDice& parts, const DiceCase& input) {
  const std::uint64_t moves = moves_of(parts, input);
  Walk walk(parts, input.map);
  std::map<decltype(walk.key()), std::uint64_t> seen;
  std::vector<Total> totals;
  for (std::uint64_t done = 0; done < moves; ++done) {
    if (parts.cycle_key != CycleKey::none) {
      totals.push_back(walk.total());
      const std::uint64_t first = seen.emplace(walk.key(), done).first->second;
      if (const std::uint64_t length = done - first; length > 0) {
        return {totals[first + (moves - first) % length] +
                    (totals[done] - totals[first]) * ((moves - first) / length),
                Lap{first, done}};
      }
    }
    walk.move();
  }
  return {walk.total()};
}

}  // namespace

HeldDie roll_right(HeldDie die, int heading) {
  Faces& faces = die.faces;
  const std::array sides{&faces.east, &faces.south, &faces.west, &faces.north};
  int& front = *sides[heading];
  int& back = *sides[heading ^ 2];
  std::tie(front, faces.bottom, back, faces.top) = std::tuple(faces.top, front, faces.bottom, back);
  return die;
}

SolverDice assemble(std::string name, const PartsDice& parts) {
  const auto steps = [parts](const DiceCase& input) {
    std::vector<DiceStep> all;
    for (Walk walk(parts, input.map); all.size() < moves_of(parts, input);
         all.push_back(walk.step())) {
      walk.move();
    }
    return all;
  };
  const auto scores = [parts](const Map& map) {
    std::vector<std::uint64_t> all;
    Fill fill(map, parts.marking, parts.reach);
    for (int row = 0; row < map.rows(); ++row) {
      for (int column = 0; column < map.columns(); ++column) {
        all.push_back(parts.score(map.value(row, column), fill.size(row, column)));
      }
    }
    return all;
  };
  constexpr std::uint64_t most_moves = 10'000;
  return {.name = std::move(name),
          .steps = steps,
          .scores = scores,
          .total = [parts](const DiceCase& input) { return sum_of(parts, input).total; },
          .most_moves = most_moves,
          .start = [parts](const Map& map) { return Walk(parts, map).step(); },
          .lap = [parts](const DiceCase& input) { return sum_of(parts, input).lap; }};
}

}  // namespace banrye::fuzz
