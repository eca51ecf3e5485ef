#include "fuzz/puzzles/2048/states/observations.hpp"

#include <algorithm>

#include "banrye/core/text.hpp"

namespace banrye::fuzz {
namespace {

enum View : std::uint8_t { as_rows, inside_a_border, as_one_list, view_count };

std::optional<Rows> rows_held_in(const Held& value, std::size_t side, int view) {
  const std::size_t border = view == inside_a_border ? 1 : 0;
  if (value.items.size() < (view == as_one_list ? side * side : side + border)) return std::nullopt;
  Rows rows(side);
  for (std::size_t row = 0; row < side; ++row) {
    const std::vector<Held>& cells =
        view == as_one_list ? value.items : value.items[row + border].items;
    const std::size_t first = view == as_one_list ? row * side : border;
    for (std::size_t at = first; at < first + side; ++at) {
      if (at >= cells.size() || !cells[at].number) return std::nullopt;
      rows[row].push_back(*cells[at].number);
    }
  }
  return reference::largest_tile(rows) == 0 ? std::nullopt : std::optional(rows);
}

}  // namespace

Observations::Observations(const VariableLog& log, int moves)
    : side_(log.input.as<Board>().size()) {
  std::map<std::pair<int, int>, std::vector<std::pair<int, int>>> known;
  for (std::size_t at = 0; at < log.visits.size(); ++at) {
    for (const auto [variable, value] : log.visits[at].variables) {
      for (int view = 0; view < view_count; ++view) {
        const auto [found, is_new] = known.try_emplace({value, view});
        if (is_new) collect(log.values[value], view, found->second);
        for (const auto& [board, form] : found->second)
          all_.push_back({at, {log.visits[at].point, variable, view}, board, form});
      }
    }
  }
  find_possible(reference::rows_of(log.input.as<Board>()), moves);
}

// Boards may be stacked by depth, or wait in a queue.
void Observations::collect(const Held& value, int view, std::vector<std::pair<int, int>>& found) {
  if (const std::optional<Rows> rows = rows_held_in(value, side_, view)) {
    found.emplace_back(boards_.size(), form_of(*rows));
    boards_.push_back(*rows);
    return;
  }
  for (const Held& item : value.items) {
    if (!item.items.empty() && view != as_one_list) collect(item, view, found);
  }
}

int Observations::form_of(const Rows& rows) {
  Rows least = rows;
  Rows turned = rows;
  for (int flips = 1; flips < 8; ++flips) {
    if (flips % 2 == 0) std::reverse(turned.begin(), turned.end());
    for (std::size_t row = 0; row < side_ && flips % 2 == 1; ++row) {
      for (std::size_t column = 0; column < row; ++column)
        std::swap(turned[row][column], turned[column][row]);
    }
    if (turned < least) least = turned;
  }
  const auto [known, is_new] = forms_.emplace(std::move(least), forms_.size());
  if (is_new) examples_.push_back(&known->first);
  return known->second;
}

const std::vector<int>& Observations::children_of(int form) {
  std::vector<int>& children = children_[form];
  if (!children.empty()) return children;
  for (const Direction direction : all_directions)
    children.push_back(form_of(reference::play(*examples_[form], direction)));
  return children;
}

// A program that plays too long still plays by the rules, so what it has reached is followed on.
void Observations::find_possible(const Rows& start, int moves) {
  in_reach_ = {form_of(start)};
  for (int move = 0; move < moves; ++move) {
    for (const int form : std::set(in_reach_))
      in_reach_.insert(children_of(form).begin(), children_of(form).end());
  }
  std::set<int> seen;
  for (const Observation& observation : all_) seen.insert(observation.form);
  possible_ = in_reach_;
  for (std::vector<int> left(in_reach_.begin(), in_reach_.end()); !left.empty();) {
    const int form = left.back();
    left.pop_back();
    for (const int child : children_of(form)) {
      if (possible_.insert(child).second && seen.contains(child)) left.push_back(child);
    }
  }
}

}  // namespace banrye::fuzz
