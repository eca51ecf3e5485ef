// The search is run on kernels that note each call and pass it on. For a move, it calls `census`,
// then perhaps `forecast`, then `slide`, and a rule stands before each. So the last call that it
// makes along the plan shows which rule stopped it.

#include "fuzz/puzzles/2048/checks/search_trail.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "banrye/core/solve_2048.hpp"
#include "core/src/2048/kernel.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz {
namespace {

enum class Stage : std::uint8_t { arrived, counted, played_opposite, foreseen, played };

class Trail {
 public:
  /// The first `calls_to_ignore` belong to the search for fewer moves.
  Trail(const detail::Kernel& kernel, const Plan& plan, std::size_t calls_to_ignore)
      : kernel_(kernel), plan_(plan), calls_to_ignore_(calls_to_ignore) {}

  void follow(const Board& board, int moves) {
    using Grid = const std::uint8_t*;
    static thread_local Trail* trail;
    trail = this;
    detail::Kernel spy = kernel_;
    spy.transpose = [](Grid from, std::uint8_t* to) {
      View turned = trail->views_[from];
      std::swap(turned.toward_row_0, turned.toward_lane_0);
      trail->views_[to] = turned;
      trail->kernel_.transpose(from, to);
    };
    spy.census = [](Grid grid, std::uint8_t exponent) {
      trail->note(grid, Stage::counted);
      return trail->kernel_.census(grid, exponent);
    };
    spy.forecast = [](Grid grid, std::uint8_t half, detail::Forecast& result) {
      trail->note(grid, Stage::foreseen);
      trail->kernel_.forecast(grid, half, result);
    };
    spy.slide = [](Grid from, std::uint8_t* to, int size, bool reversed) {
      return trail->slide(from, to, size, reversed);
    };
    detail::KernelSet spies{"spy", {}};
    spies.by_size.fill(spy);
    solve(board, moves, Isa(spies));
  }

  std::size_t calls() const { return calls_; }
  std::uint64_t slides() const { return slides_; }
  /// How many of the plan's moves it played, and how far it got with the next.
  std::pair<std::size_t, Stage> furthest() const { return furthest_; }

 private:
  // What a grid shows. The default is the board at the start.
  struct View {
    std::size_t followed = 0;  // Moves of the plan, or more than it has after any other move.
    Direction toward_row_0 = Direction::up;
    Direction toward_lane_0 = Direction::left;
  };

  bool on_plan(const View& view) const {
    return view.followed < plan_.size() &&
           is_vertical(view.toward_row_0) == is_vertical(plan_[view.followed]);
  }

  void note(const std::uint8_t* grid, Stage stage) {
    const View& view = views_[grid];
    if (++calls_ > calls_to_ignore_ && on_plan(view))
      furthest_ = std::max(furthest_, {view.followed, stage});
  }

  detail::Moved slide(const std::uint8_t* from, std::uint8_t* to, int size, bool reversed) {
    const detail::Moved moved = kernel_.slide(from, to, size, reversed);
    ++slides_;
    View next = views_[from];
    if (reversed) next.toward_row_0 = opposite(next.toward_row_0);
    const bool follows = on_plan(next) && next.toward_row_0 == plan_[next.followed];
    note(from, follows ? Stage::played : Stage::played_opposite);
    next.followed = follows ? next.followed + 1 : plan_.size() + 1;
    views_[to] = next;
    if (follows && moved.changed && calls_ > calls_to_ignore_)
      furthest_ = std::max(furthest_, {next.followed, Stage::arrived});
    return moved;
  }

  const detail::Kernel& kernel_;
  const Plan& plan_;
  std::size_t calls_to_ignore_;
  std::size_t calls_ = 0;
  std::uint64_t slides_ = 0;
  std::map<const std::uint8_t*, View> views_;
  std::pair<std::size_t, Stage> furthest_{0, Stage::arrived};
};

Message rule_at(std::size_t followed, Stage stage, const Plan& plan) {
  if (followed >= plan.size()) return {};
  const bool same_axis =
      followed > 0 && is_vertical(plan[followed - 1]) == is_vertical(plan[followed]);
  if (stage == Stage::counted || (stage == Stage::arrived && followed == 0))
    return message("the weight bound (`may_reach`)");
  if (stage == Stage::arrived && same_axis) return message("the same-axis rule (`merged`)");
  if (stage == Stage::foreseen) return message("the endgame (`forecast`, `may_finish`)");
  if (stage == Stage::played) return message("the no-change rule (`changed`)");
  return {};
}

}  // namespace

Message cutting_rule(const Board& board, const Plan& plan, Isa isa) {
  const detail::Kernel& kernel = isa.kernels().for_size(board.size());
  const int moves = static_cast<int>(plan.size());
  Trail shorter(kernel, plan, 0);
  shorter.follow(board, moves - 1);
  Trail trail(kernel, plan, shorter.calls());
  trail.follow(board, moves);

  const auto [followed, stage] = trail.furthest();
  const Message rule = rule_at(followed, stage, plan);
  if (rule.empty()) return message("the search stops after {0} of its moves, by no rule", followed);
  return message("{0} cuts its move {1} ({2})", rule, followed + 1, letter(plan[followed]));
}

std::uint64_t moves_played(const Board& board, int moves, Isa isa) {
  const Plan none;
  Trail trail(isa.kernels().for_size(board.size()), none, 0);
  trail.follow(board, moves);
  return trail.slides();
}

}  // namespace banrye::fuzz
