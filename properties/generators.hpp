// Generators that reach the limits, and shrink toward small cases.
#pragma once

#include <rapidcheck.h>

#include <ostream>

#include "banrye/core/text.hpp"

namespace banrye {

inline void showValue(const Board& board, std::ostream& out) { out << to_text(board); }
inline void showValue(const DiceCase& input, std::ostream& out) { out << to_text(input); }
inline void showValue(Direction direction, std::ostream& out) { out << letter(direction); }
inline void showValue(Heading heading, std::ostream& out) {
  out << "ESWN"[static_cast<int>(heading)];
}

namespace generate {

/// A bare inRange is scaled by the test's size, and so hardly ever gives its upper end.
template <class Number>
rc::Gen<Number> between(Number least, Number most) {
  return rc::gen::resize(rc::kNominalSize, rc::gen::inRange<Number>(least, most + 1));
}

/// Mostly small, and the limit itself one time in ten. It shrinks to `least`.
inline rc::Gen<int> side(int least, int most) {
  const auto drawn = rc::gen::weightedOneOf<int>({{6, between(least, std::min(most, 6))},
                                                  {3, between(least, most)},
                                                  {1, rc::gen::just(most)}});
  return rc::gen::shrink(rc::gen::noShrink(drawn),
                         [least](int value) { return rc::shrink::towards(value, least); });
}

/// A narrow range of tiles, so that they merge, anywhere up to the reader's limit of 2^30.
inline rc::Gen<Board> board(int largest_side) {
  return rc::gen::exec([largest_side] {
    const int size = *side(1, largest_side);
    const int values = *between(1, 6);
    const int below = *side(0, 30 - values);
    auto cells = *rc::gen::container<std::vector<std::uint8_t>>(
        static_cast<std::size_t>(size) * size, rc::gen::cast<std::uint8_t>(between(0, values)));
    for (std::uint8_t& cell : cells) cell += cell == 0 ? 0 : below;
    return Board(size, cells);
  });
}

inline rc::Gen<DiceCase> dice(int largest_side, std::uint64_t most_moves) {
  return rc::gen::exec([=] {
    const int rows = *side(2, largest_side);
    const int columns = *side(2, largest_side);
    const int values = *between(1, Map::max_value);
    const int below = *between(0, Map::max_value - values);
    auto cells = *rc::gen::container<std::vector<std::uint8_t>>(
        static_cast<std::size_t>(rows) * columns,
        rc::gen::cast<std::uint8_t>(between(below + 1, below + values)));
    const auto moves =
        *rc::gen::weightedOneOf<std::uint64_t>({{4, between<std::uint64_t>(0, 30)},
                                                {4, between<std::uint64_t>(0, most_moves)},
                                                {1, rc::gen::just(most_moves)}});
    return DiceCase{Map(rows, columns, cells), moves};
  });
}

inline rc::Gen<Direction> direction() { return rc::gen::elementOf(all_directions); }
inline rc::Gen<Heading> heading() { return rc::gen::elementOf(all_headings); }

}  // namespace generate
}  // namespace banrye
