// The boards that a program's variables held on one case, and which of them the rules allow.
#pragma once

#include <map>
#include <set>

#include "banrye/reference/game_2048.hpp"
#include "fuzz/problem/state_checker.hpp"

namespace banrye::fuzz {

using reference::Rows;

/// A variable at a statement, read in one way: as rows, as rows inside a border, or as one list.
struct Channel {
  int point;
  int variable;
  int view;

  bool operator==(const Channel&) const = default;
  bool operator<(const Channel& other) const {
    return std::tie(point, variable, view) < std::tie(other.point, other.variable, other.view);
  }
};

struct Observation {
  std::size_t visit;
  Channel channel;
  int board;
  int form;  ///< Boards that are turns or mirrors of each other have the same.
};

class Observations {
 public:
  Observations(const VariableLog& log, int moves);

  /// In order.
  const std::vector<Observation>& all() const { return all_; }
  const Rows& board(const Observation& observation) const { return boards_[observation.board]; }
  int form_of(const Rows& rows);
  const std::vector<int>& children_of(int form);

  /// It can be reached from the start, in however many moves.
  bool is_possible(int form) const { return possible_.contains(form); }
  /// In no more moves than the puzzle allows.
  bool is_in_reach(int form) const { return in_reach_.contains(form); }

 private:
  void collect(const Held& value, int view, std::vector<std::pair<int, int>>& found);
  void find_possible(const Rows& start, int moves);

  std::size_t side_;
  std::vector<Observation> all_;
  std::vector<Rows> boards_;
  std::map<Rows, int> forms_;
  std::vector<const Rows*> examples_;  ///< By form.
  std::map<int, std::vector<int>> children_;
  std::set<int> possible_;
  std::set<int> in_reach_;
};

}  // namespace banrye::fuzz
