// The search for one-plan boards.
//
// A round picks a plan and builds a board backward from the winning tile, undoing each of the
// plan's moves at random, so that the plan is sure to win. It then changes the board a little at a
// time, and keeps a change if the plan still wins and no more other plans do.

#include "fuzz/puzzles/2048/inputs/plan_search.hpp"

#include <algorithm>
#include <map>

#include "fuzz/puzzles/2048/inputs/boards.hpp"
#include "fuzz/puzzles/2048/inputs/line_plans.hpp"
#include "fuzz/puzzles/2048/inputs/mutate.hpp"
#include "fuzz/puzzles/2048/inputs/plans.hpp"
#include "fuzz/puzzles/2048/puzzle.hpp"

namespace banrye::fuzz {
namespace {

// Five moves from this leave room for tiles both too small and too large to matter.
constexpr int goal = 8;

class PlanSearch {
 public:
  explicit PlanSearch(std::uint64_t seed) : random_(seed) {}

  void offer(const Board& board, int plan) {
    int symmetry = 0;
    while (oriented_plan(plan, symmetry) != plan_class(plan)) ++symmetry;
    const auto bulk = [](const Board& of) { return std::pair(of.size(), tile_count(of)); };
    const auto known = best_.find(plan_class(plan));
    if (known == best_.end() || bulk(board) < bulk(known->second)) {
      best_.insert_or_assign(plan_class(plan), oriented(board, symmetry));
    }
  }

  int plans() const {
    int count = 0;
    for (int plan = 0; plan < plan_count; ++plan) count += best_.contains(plan_class(plan)) ? 1 : 0;
    return count;
  }

  void round() {
    const bool wants_new = !random_.one_in(4);
    int plan = 0;
    for (int tries = 0;
         tries == 0 || !can_win_alone(plan) || (wants_new && best_.contains(plan) && tries < 500);
         ++tries) {
      plan = plan_class(random_.below(plan_count));
    }
    if (best_.contains(plan) && !random_.one_in(3)) return climb(best_.at(plan), plan, true);
    if (!best_.contains(plan) && random_.one_in(2))
      return climb(from_exact_line(plan), plan, false);
    const int most = best_.contains(plan) ? best_.at(plan).size() : contest_side;
    const int size = random_.between(std::min(4, most), most);
    climb(built_backward(random_, size, goal, moves_of_plan(plan)), plan, false);
  }

  std::vector<NamedCase> boards() const {
    std::vector<NamedCase> cases;
    for (const auto& [plan, board] : best_) cases.push_back({plan_name(plan), Case::of(board)});
    return cases;
  }

 private:
  // Chance hardly ever finds the long runs that a plan needs if it ends with many moves on one
  // axis. The line for that ending is worked out exactly, and only the moves before it are undone.
  Board from_exact_line(int plan) {
    const int symmetry = plan % 2 == 0 ? 4 : 0;  // Transposed, the ending is horizontal.
    Plan opening = moves_of_plan(oriented_plan(plan, symmetry));
    opening.pop_back();
    std::string ending;
    for (; !opening.empty() && !is_vertical(opening.back()); opening.pop_back()) {
      ending.insert(ending.begin(), letter(opening.back()));
    }
    if (!lines_.contains(ending)) {
      lines_[ending] = shortest_line_won_only_by(ending, contest_side).value_or(std::vector<int>());
    }
    const std::vector<int>& line = lines_[ending];
    Board board(random_.between(std::max(4, static_cast<int>(line.size())), contest_side));
    const int row = !opening.empty() && opening.back() == Direction::down ? board.size() - 1 : 0;
    for (int at = 0; at < std::ssize(line); ++at)
      board.set_exponent(row, at, line[at] + goal - winning_level);
    const int floor = goal - 1 - static_cast<int>(ending.size());
    return oriented(with_moves_undone(board, random_, floor, opening), symmetry);
  }

  void climb(Board board, int plan, bool shrinking) {
    constexpr int patience = 4000;
    std::size_t fewest = plan_count;
    std::size_t record = plan_count;
    for (int idle = 0; idle < patience; ++idle) {
      Board next = changed(board, shrinking);
      const std::size_t allowed = fewest + (random_.one_in(100) ? 2 : 0);
      const std::vector<int> plans = winning_plans(next, goal, allowed + 1);
      if (plans.size() == 1) offer(next, plans[0]);
      if (plans.size() > allowed || std::find(plans.begin(), plans.end(), plan) == plans.end())
        continue;
      if (plans.size() < record || next.size() < board.size()) idle = 0;
      record = std::min(record, plans.size());
      fewest = plans.size();
      shrinking = shrinking || fewest == 1;
      board = std::move(next);
    }
  }

  Board changed(const Board& board, bool shrinking) {
    const int size = board.size();
    const int row = random_.below(size);
    const int column = random_.below(size);
    if (shrinking && size > 3 && random_.one_in(6)) return without_lines(board, row, column);
    Board next = board;
    for (int count = random_.between(1, 3); count > 0; --count) nudge(next, random_, 1, goal - 1);
    return next;
  }

  Random random_;
  std::map<int, Board> best_;
  std::map<std::string, std::vector<int>> lines_;
};

}  // namespace

const std::vector<NamedCase>& one_plan_boards() {
  static const std::vector<NamedCase> boards =
      read_case_list(stored_2048_file("one-plan.txt"), board_case);
  return boards;
}

std::vector<NamedCase> search_one_plan_boards(const std::vector<NamedCase>& known,
                                              std::uint64_t seed,
                                              const std::function<bool(int plans)>& go_on) {
  PlanSearch search(seed);
  for (const NamedCase& one : known) {
    const auto& board = one.input.as<Board>();
    if (const auto plan = only_plan(board)) search.offer(board, *plan);
  }
  while (go_on(search.plans())) search.round();
  return search.boards();
}

}  // namespace banrye::fuzz
