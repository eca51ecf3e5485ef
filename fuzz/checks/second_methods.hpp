// Independent answers for the cases that the reference is too slow for.
#pragma once

#include <cstdint>
#include <vector>

#include "banrye/reference/dice.hpp"
#include "banrye/reference/game_2048.hpp"

namespace banrye::fuzz {

/// The best for 0, 1, ... moves, from every distinct board at each depth: no bound, no symmetry.
/// It shares only the single move with the fast search. It always does six moves, and goes on to
/// `moves` while a depth has at most `most_boards` boards.
std::vector<reference::Best> unpruned_answers(const Board& board, int moves,
                                              std::size_t most_boards);

/// Each cell's score, row after row, by union-find.
std::vector<std::uint64_t> scores_by_union(const Map& map);

/// Totals for any K, from the reference's moves and Floyd's way of finding the cycle.
class CycleTotals {
 public:
  explicit CycleTotals(const Map& map);

  Total total(std::uint64_t moves) const;
  std::uint64_t tail() const { return tail_; }
  std::uint64_t cycle() const { return cycle_; }

 private:
  Total walk(reference::State state, std::uint64_t moves) const;

  const Map& map_;
  std::vector<std::uint64_t> scores_;
  reference::State entry_;  // The first state on the cycle.
  std::uint64_t tail_ = 0;
  std::uint64_t cycle_ = 0;
};

}  // namespace banrye::fuzz
