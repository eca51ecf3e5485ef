#include <cctype>
#include <cmath>

#include "fuzz/puzzles/2048/checks/checks.hpp"
#include "fuzz/puzzles/2048/trace.hpp"

namespace banrye::fuzz {
namespace {

using reference::Rows;

// Past this many cells in all its boards, the reference needs gigabytes.
constexpr double most_cells = 1 << 25;
constexpr std::size_t longest_play = 1000;

bool is_affordable(const Board& board, int moves) {
  return std::pow(4.0, moves) * static_cast<double>(board.cells().size()) <= most_cells;
}

Plan plan_of(const std::string& play) {
  if (play.size() > longest_play)
    throw JobError(tr("--play takes at most {0} moves", longest_play));
  Plan plan;
  for (const unsigned char move : play) {
    const std::size_t index = std::string_view("UDLR").find(static_cast<char>(std::toupper(move)));
    if (index == std::string_view::npos) {
      throw JobError(tr("--play: move {0} is not one of U, D, L and R", plan.size() + 1));
    }
    plan.push_back(all_directions[index]);
  }
  return plan;
}

// From the wall outward, a tile is merged if it is not simply the next tile of the old line.
std::vector<Mark> merges(const Rows& before, const Rows& after, Direction move) {
  const int size = static_cast<int>(before.size());
  std::vector<Mark> marks;
  for (int line = 0; line < size; ++line) {
    const auto place = [&](int distance) {
      const int at =
          move == Direction::up || move == Direction::left ? distance : size - 1 - distance;
      return is_vertical(move) ? std::pair(at, line) : std::pair(line, at);
    };
    for (int distance = 0, from = 0; distance < size; ++distance) {
      const auto [row, column] = place(distance);
      int pieces = 0;
      for (Tile sum = 0; sum < after[row][column] && from < size; ++from) {
        const Tile piece = before[place(from).first][place(from).second];
        sum += piece;
        pieces += piece != 0 ? 1 : 0;
      }
      if (pieces > 1) marks.push_back({row, column, Mark::merged});
    }
  }
  return marks;
}

Frame frame_of(std::string title, std::string plain, const Rows& rows) {
  for (const reference::Line& row : rows) {
    for (const Tile tile : row) plain += std::to_string(tile) + ' ';
    plain.back() = '\n';
  }
  return {std::move(title),
          std::make_shared<Picture>(rows),
          {},
          {tr("largest {0}", reference::largest_tile(rows))},
          {},
          std::move(plain)};
}

std::vector<Frame> frames_of(const Board& board, const Plan& plan,
                             const std::vector<Rows>& boards) {
  constexpr std::array names{phrase("up"), phrase("down"), phrase("left"), phrase("right")};
  std::vector<Frame> frames{frame_of(tr("start"), "start\n", reference::rows_of(board))};
  for (std::size_t step = 0; step < plan.size(); ++step) {
    const Direction move = plan[step];
    Frame frame = frame_of(tr("move {0}: {1}", step + 1, translate(names[static_cast<int>(move)])),
                           format("move {} {}\n", step + 1, letter(move)), boards[step]);
    frame.marks = merges(*frames.back().cells, boards[step], move);
    frames.push_back(std::move(frame));
  }
  return frames;
}

std::vector<Frame> frames_of(const Board& board, const Plan& plan, const Solver2048& solver) {
  std::vector<Rows> boards;
  for (const Board& step : solver.steps(board, plan)) boards.push_back(reference::rows_of(step));
  return frames_of(board, plan, boards);
}

Tile largest_in(const std::vector<Frame>& frames) {
  Tile largest = 0;
  for (const Frame& frame : frames)
    largest = std::max(largest, reference::largest_tile(*frame.cells));
  return largest;
}

std::string on_other_moves(Tile shown, const Solution& own) {
  if (shown == own.tile) return "";
  if (own.plan.empty())
    return tr("These moves make {0}. The answer, {1}, needs no move.", shown, own.tile);
  return tr("These moves make {0}. The answer, {1}, comes from the moves {2}.", shown, own.tile,
            letters_of(own.plan));
}

// `made` is what the moves that the mutant gives for its answer really make.
std::string remark_on_mutant(Tile shown, const Solution& own, Tile made, int moves) {
  if (made > own.tile) return tr("It reaches {0}, but counts only {1}.", made, own.tile);
  if (made < own.tile) {
    return tr(
        "Its search gives {0} for the moves {1}, which make only {2} from the start. The board "
        "that it plays them on still holds the moves of other branches.",
        own.tile, letters_of(own.plan), made);
  }
  if (shown == own.tile && std::ssize(own.plan) > moves)
    return tr("It needs {0} moves for {1}, and only {2} are allowed.", own.plan.size(), made,
              moves);
  return on_other_moves(shown, own);
}

}  // namespace

Tile reference_answer(const Board& board, int moves) {
  if (!is_affordable(board, moves)) {
    throw JobError(
        tr("the reference stops where 4^moves x N x N passes 2^25; leave out --reference"));
  }
  return reference::best_by_moves(board, moves).back().tile;
}

Trace trace_board(const Board& board, int moves, const std::optional<std::string>& play,
                  const Mutant* mutant) {
  const Solution best = solve(board, moves);
  Plan plan = play ? plan_of(*play) : best.plan;
  Trace trace{to_text(board), {tr("reference"), std::to_string(best.tile), {}}, {}};
  const auto play_right = [&] {
    trace.right.frames = frames_of(board, plan, reference::steps(board, plan));
    trace.right.remark = on_other_moves(largest_in(trace.right.frames), best);
  };
  if (mutant == nullptr) {
    play_right();
    return trace;
  }
  if (!is_affordable(board, moves))
    throw JobError(tr("a mutant stops where 4^moves x N x N passes 2^25"));

  const Solver2048& solver = *solvers_2048(mutant).front();
  const Solution actual = solver.solve(board, moves);
  if (!play) plan = telling_plan(board, solver, actual, {best.tile, best.plan});
  const Tile made = largest_in(frames_of(board, actual.plan, solver));
  const auto play_both = [&](const Plan& wrong_plan) {
    play_right();
    trace.wrong = {mutant->id, std::to_string(actual.tile), frames_of(board, wrong_plan, solver)};
    trace.wrong->remark = remark_on_mutant(largest_in(trace.wrong->frames), actual, made, moves);
    return play || trace.first_difference();
  };
  if (play_both(plan)) return trace;
  if (actual.tile != best.tile) {  // The moves are right and the search is not.
    plan = best.plan;
    trace.same_moves = false;
    play_both(actual.plan);
    return trace;
  }
  for (const Direction move : all_directions) {  // The answer is right, but a move may not be.
    if (play_both(plan = {move})) return trace;
  }
  play_both(plan = best.plan);
  return trace;
}

}  // namespace banrye::fuzz
