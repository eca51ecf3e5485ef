// The known bugs of 2048 solutions.

#include <algorithm>

#include "fuzz/puzzles/2048/mutants/catalogue.hpp"
#include "fuzz/puzzles/2048/mutants/parts.hpp"

namespace banrye::fuzz {
namespace {

constexpr std::array<std::string_view, 4> direction_names{"up", "down", "left", "right"};
constexpr std::array<std::string_view, 4> direction_scopes{
    phrase("for the up move"), phrase("for the down move"), phrase("for the left move"),
    phrase("for the right move")};

struct Bug {
  std::string_view id;
  std::string_view summary;
  std::string_view advice;
};

struct List {
  std::vector<MutantOf<Solver2048>> mutants;

  void add(const Bug& bug, const Parts2048& parts, std::string_view suffix = {},
           std::string_view scope = {}) {
    std::string id = suffix.empty() ? std::string(bug.id) : format("{}-{}", bug.id, suffix);
    Solver2048 solver = assemble("mutant " + id, parts);
    mutants.push_back({{std::move(id), "2048", bug.summary, bug.advice, scope}, std::move(solver)});
  }

  template <class PartsFor>
  void add_for_each_direction(const Bug& bug, PartsFor parts_for) {
    for (const Direction direction : all_directions) {
      const auto index = static_cast<int>(direction);
      add(bug, parts_for(direction), direction_names[index], direction_scopes[index]);
    }
  }

  // For a bug whose effect depends on the order in which the directions are tried.
  void add_for_each_order(const Bug& bug, Parts2048 parts) {
    add(bug, parts, "", phrase("trying up, down, left, right"));
    parts.order = {Direction::left, Direction::right, Direction::up, Direction::down};
    add(bug, parts, "lrud", phrase("trying left, right, up, down"));
    parts.order = {Direction::up, Direction::right, Direction::down, Direction::left};
    add(bug, parts, "urdl", phrase("trying up, right, down, left"));
  }

  void add_slide(const Bug& bug, lines::Rule rule) { add(bug, {.rules = everywhere(rule)}); }

  // People copy the slide for each direction, so the slip may be in all four or in one.
  void add_copied_slide(const Bug& bug, lines::Rule rule) {
    add_slide(bug, rule);
    add_for_each_direction(bug, [&](Direction one) { return Parts2048{.rules = only(one, rule)}; });
  }
};

void add_missing_break(List& list) {
  const Bug bug{"missing-break",
                phrase("No break after a merge: the new tile walks on and merges again"),
                phrase("Leave the loop that walks a tile as soon as it merges. `0 4 2 2` moved "
                       "left must give `4 4 0 0`, not `8 0 0 0`.")};
  // The documented program lacked it in the left move, so that one has the plain name.
  for (const Direction one : {Direction::left, Direction::up, Direction::down, Direction::right}) {
    const auto index = static_cast<int>(one);
    list.add(bug, {.rules = only(one, lines::walk_without_break)},
             one == Direction::left ? "" : direction_names[index], direction_scopes[index]);
  }
  list.add(bug, {.rules = everywhere(lines::walk_without_break)}, "everywhere",
           phrase("for all four moves"));
}

void add_wrong_slides(List& list) {
  list.add_copied_slide(
      {"merges-twice", phrase("A tile made by a merge merges with the next one too"),
       phrase("Mark a merged tile, or move past it. `2 2 4` moved left must give `4 4`, not 8.")},
      lines::merge_without_flag);
  list.add_copied_slide(
      {"far-end-first", phrase("Of three equal tiles, the two far from the wall merge"),
       phrase("Scan each line from the wall that the tiles move toward. `2 2 2` moved "
              "left must give `4 2`, and moved right `2 4`.")},
      lines::merge_from_far_end);
  list.add_copied_slide(
      {"skips-last-cell", phrase("The cell farthest from the wall never moves"),
       phrase("Check the loop's end: a loop that counts down must reach 0, and one "
              "that counts up must reach N-1.")},
      lines::skip_last_cell);
  list.add_slide(
      {"merges-across-gap", phrase("A merged tile merges again with a tile beyond a gap"),
       phrase(
           "An empty cell must not clear the merged mark. `2 2 0 4` moved left must give `4 4`.")},
      lines::merge_again_across_gap);
  list.add_slide({"gaps-before-only", phrase("Gaps are closed before merging, but not after"),
                  phrase("A merge leaves a hole. Close the gaps once more after merging.")},
                 lines::close_gaps_before_only);
  list.add_slide({"gaps-after-only", phrase("Gaps are closed after merging, but not before"),
                  phrase("Equal tiles merge across empty cells. `2 0 2` moved left must give 4.")},
                 lines::close_gaps_after_only);
  list.add_slide(
      {"zeros-as-tiles", phrase("Empty cells are kept in the line as if they were tiles"),
       phrase("Leave the zeros out when you collect a line's tiles.")},
      lines::keep_zeros);
  list.add_slide(
      {"compares-old-board", phrase("A tile is compared with the board as it was before the move"),
       phrase("Compare with the last tile that you placed, in the array that you write to.")},
      lines::compare_with_old_line);
  list.add_slide(
      {"merges-past-tiles", phrase("Equal tiles merge although another tile lies between"),
       phrase(
           "Stop looking for a partner at the first tile that differs. `2 4 2` does not merge.")},
      lines::merge_past_other_tiles);
  list.add_slide(
      {"one-merge-a-line", phrase("Only the first pair in a line merges"),
       phrase("Go on along the line after a merge. `2 2 4 4` moved left must give `4 8`.")},
      lines::merge_once);
  list.add_slide({"moves-one-cell", phrase("Tiles move one cell, not as far as they can"),
                  phrase("Repeat the step until the tile meets the wall or another tile.")},
                 lines::move_one_cell);
  list.add_slide(
      {"old-tail-kept", phrase("Cells behind the moved tiles keep their old values"),
       phrase("Clear a cell when you take its tile, or fill the rest of the line with 0.")},
      lines::leave_old_tail);
  list.add_slide({"last-tile-lost", phrase("The last tile of a line is lost unless it merges"),
                  phrase("After the loop, write the tile that you are still holding.")},
                 lines::drop_held_tile);
  list.add({"skips-last-line", phrase("The last row or column is never moved"),
            phrase("The loop over lines must run N times, not N-1.")},
           {.lines_moved = [](int size) { return size - 1; }});
  list.add({"flags-not-cleared", phrase("The merged flags are not cleared between moves"),
            phrase("Reset the flags at the start of every move.")},
           {.rules = everywhere(lines::walk_with_flags), .clears_flags = false});
}

Cells whole_board(const Cells& cells, int /*moves_left*/) { return cells; }

void add_wrong_searches(List& list) {
  list.add({"never-repeats", phrase("The search never plays a direction twice running"),
            phrase("A second move the same way can merge what the first one made. Allow it.")},
           {.follows = [](const Turn& turn) { return turn.previous != turn.direction; }});
  list.add({"never-reverses", phrase("The search never plays a direction and then its opposite"),
            phrase("A move back does not undo a move: it can merge and shift. Allow it.")},
           {.follows = [](const Turn& turn) { return turn.previous != opposite(turn.direction); }});
  list.add_for_each_direction(
      {"never-plays", phrase("One of the four moves is never played"),
       phrase("Check the loop over directions, and that no two branches do the same move.")},
      [](Direction one) {
        return Parts2048{.follows = [one](const Turn& turn) { return turn.direction != one; }};
      });
  list.add({"one-direction-only", phrase("No real search: each direction is only repeated"),
            phrase("Try all four directions at every move, not only at the first.")},
           {.follows = [](const Turn& turn) {
             return turn.previous.value_or(turn.direction) == turn.direction;
           }});
  list.add(
      {"only-merging-moves", phrase("Moves that merge nothing are skipped"),
       phrase(
           "A move without a merge can line tiles up. Skip one only if the board is unchanged.")},
      {.follows = [](const Turn& turn) { return turn.largest_merge() > 0; }});
  const std::string_view count_advice =
      phrase("Check where the depth starts and where the search stops.");
  list.add({"too-many-moves", phrase("The search plays one move too many"), count_advice},
           {.extra_moves = 1});
  list.add({"too-few-moves", phrase("The search plays one move too few"), count_advice},
           {.extra_moves = -1});

  const Bug visited{
      "visited-ignores-depth", phrase("The visited set ignores how many moves are left"),
      phrase("A board first met late must be searched again when met earlier. Store the "
             "depth with it, or search breadth first.")};
  const Bug inner{
      "visited-ignores-depth-inner",
      phrase("The visited set, which leaves out the last boards, ignores how many moves are left"),
      visited.advice};
  list.add_for_each_order(visited, {.visited_key = whole_board});
  list.add_for_each_order(inner, {.visited_key = whole_board, .visits_last_boards = false});

  list.add_for_each_order(
      {"board-not-restored", phrase("The board is not restored between branches, so moves pile up"),
       phrase("Give each direction its own copy of the board. In Python, copy each row too.")},
      {.backup = Backup::none});
  list.add_for_each_order(
      {"one-copy-for-four", phrase("The four moves of a call share one copy of the board"),
       phrase("Copy the board inside the loop over directions, not before it.")},
      {.backup = Backup::one_copy});
  list.add_for_each_order(
      {"shared-backup", phrase("All depths share one backup of the board"),
       phrase(
           "A deeper call overwrites a global backup. Make it local, or keep one for each depth.")},
      {.backup = Backup::shared});
}

int merges_and_line_ends(const Turn& turn) {
  int best = turn.largest_merge();
  for (int index = 0; index < turn.size; ++index) {
    for (const int end : {0, turn.size - 1}) {
      const int cell =
          is_vertical(turn.direction) ? end * turn.size + index : index * turn.size + end;
      best = std::max<int>(best, turn.after[cell]);
    }
  }
  return best;
}

void add_wrong_scores(List& list) {
  const std::string_view scan_advice =
      phrase("The largest tile may be there from the start and never move. Scan the whole board.");
  list.add({"maximum-from-merges", phrase("The maximum is taken only from merges"), scan_advice},
           {.scores_start = false, .score = [](const Turn& turn) { return turn.largest_merge(); }});
  list.add({"interior-maximum",
            phrase("The maximum is taken only from merges and the ends of lines"), scan_advice},
           {.scores_start = false, .score = merges_and_line_ends});
  list.add(
      {"stuck-board", phrase("Idle moves are skipped, but only the full depth is scored"),
       phrase("A board can get stuck before the last move. Update the maximum at every depth.")},
      {.follows = [](const Turn& turn) { return turn.before != turn.after; },
       .scores_start = false,
       .score =
           [](const Turn& turn) { return turn.moves_left == 0 ? largest_in(turn.after) : 0; }});
  list.add_for_each_direction(
      {"maximum-only", phrase("The maximum is updated by one direction's merges only"),
       phrase("Update it in all four moves, or scan the board after each move.")},
      [](Direction one) {
        return Parts2048{.score = [one](const Turn& turn) {
          return turn.direction == one ? turn.largest_merge() : 0;
        }};
      });
}

void add_optimisers_slips(List& list) {
  list.add({"narrow-tiles", phrase("Tiles are signed 16-bit integers, which cannot hold 32768"),
            phrase("Five moves can turn tiles of 1024 into 32768. Use int.")},
           {.score = [](const Turn& turn) { return std::min(largest_in(turn.after), 14); }});
  const std::string_view wide_advice =
      phrase("N goes up to 20. Check every vector, bit mask and counter that holds 16.");
  list.add_slide(
      {"lane-boundary", phrase("Tiles do not merge across the 16th cell of a line"), wide_advice},
      lines::split_at_16);
  list.add_slide({"short-slide", phrase("A tile slides at most 15 cells"), wide_advice},
                 lines::count_gaps_in_4_bits);
  list.add({"sixteen-lines", phrase("Only the first 16 rows or columns are moved"), wide_advice},
           {.lines_moved = [](int size) { return std::min(size, 16); }});
  list.add({"tight-bound", phrase("The pruning bound is one move too tight"),
            phrase("With d moves left, the largest tile can still double d times.")},
           {.follows = [](const Turn& turn) {
             return largest_in(turn.after) + std::max(turn.moves_left - 1, 0) > turn.best;
           }});
  list.add({"weak-memo-key", phrase("The memo's key says where tiles are, but not which"),
            phrase("Different boards share a key. Compare the whole board.")},
           {.visited_key = [](const Cells& cells, int moves_left) {
             Cells key = cells;
             for (char& cell : key) cell = static_cast<char>(cell != 0);
             return key + static_cast<char>(moves_left);
           }});
}

}  // namespace

std::vector<MutantOf<Solver2048>> mutants_2048() {
  List list;
  add_missing_break(list);
  add_wrong_slides(list);
  add_wrong_searches(list);
  add_wrong_scores(list);
  add_optimisers_slips(list);
  return std::move(list.mutants);
}

}  // namespace banrye::fuzz
