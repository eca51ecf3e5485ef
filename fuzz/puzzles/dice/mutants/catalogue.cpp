// The known bugs of dice solutions.

#include <algorithm>
#include <utility>

#include "fuzz/puzzles/dice/mutants/catalogue.hpp"
#include "fuzz/puzzles/dice/mutants/parts.hpp"

namespace banrye::fuzz {
namespace {

struct List {
  std::vector<MutantOf<SolverDice>> mutants;

  void add(const std::string& id, std::string_view bug, std::string_view advice,
           const PartsDice& parts, std::string_view scope = {}) {
    mutants.push_back({{id, "dice", bug, advice, scope}, assemble("mutant " + id, parts)});
  }
};

// Each ring keeps its own top, and only the bottom is copied across.
HeldDie roll_two_rings(HeldDie die, int heading) {
  if (heading % 2 == 0) return roll_right(die, heading);
  std::swap(die.faces.top, die.other_top);
  die = roll_right(die, heading);
  std::swap(die.faces.top, die.other_top);
  return die;
}

void add_wrong_rolls(List& list) {
  const std::string_view roll_advice = phrase(
      "From the start, a roll east puts 3 at the bottom, south 5, west 4 and north 2. "
      "Check each of the four.");
  list.add(
      "north-south-swapped", phrase("The north and south rolls are swapped"), roll_advice,
      {.roll = [](HeldDie die, int way) { return roll_right(die, way % 2 == 1 ? way ^ 2 : way); }});
  list.add(
      "east-west-swapped", phrase("The east and west rolls are swapped"), roll_advice,
      {.roll = [](HeldDie die, int way) { return roll_right(die, way % 2 == 0 ? way ^ 2 : way); }});
  list.add("rolls-backwards", phrase("Every roll turns the die the opposite way"), roll_advice,
           {.roll = [](HeldDie die, int way) { return roll_right(die, way ^ 2); }});

  const std::string_view start_advice =
      phrase("The die starts with top 1, bottom 6, north 2, south 5, east 3 and west 4.");
  list.add("mirrored-die", phrase("The die starts with its north and south faces swapped"),
           start_advice, {.start = {.north = 5, .south = 2}});
  list.add("mirrored-die-east-west", phrase("The die starts with its east and west faces swapped"),
           start_advice, {.start = {.east = 4, .west = 3}});

  constexpr std::array<std::string_view, 4> names{"east", "south", "west", "north"};
  constexpr std::array<std::string_view, 4> scopes{
      phrase("for the east roll"), phrase("for the south roll"), phrase("for the west roll"),
      phrase("for the north roll")};
  for (int one = 0; one < 4; ++one) {
    list.add(
        format("roll-does-nothing-{}", names[one]), phrase("One roll leaves the faces as they are"),
        roll_advice,
        {.roll = [one](HeldDie die, int way) { return way == one ? die : roll_right(die, way); }},
        scopes[one]);
    list.add(format("roll-reversed-{}", names[one]), phrase("One roll is a copy of its opposite"),
             roll_advice,
             {.roll = [one](HeldDie die,
                            int way) { return roll_right(die, way == one ? way ^ 2 : way); }},
             scopes[one]);
  }
  list.add(
      "bottom-never-updated", phrase("The bottom face stays 6"),
      phrase("Read the bottom from the die after each roll, not from a copy made at the start."),
      {.roll = [](HeldDie die, int way) {
        die = roll_right(die, way);
        die.faces.bottom = 6;
        return die;
      }});
  list.add(
      "two-rings", phrase("The die's two rings of faces share the bottom, but not the top"),
      phrase("Both rings hold the top and the bottom. After a roll, copy both to the other ring."),
      {.roll = roll_two_rings});
}

void add_wrong_walls(List& list) {
  const std::string_view reverse_advice =
      phrase("With the headings in clockwise order, the opposite of d is (d + 2) % 4.");
  list.add("heading-not-reversed",
           phrase("The die rolls back from a wall, but keeps its old heading"),
           phrase("Store the reversed heading: the turn that follows starts from it."),
           {.keeps_bounced_heading = false});
  list.add("reverse-two-minus", phrase("The heading is reversed as 2 - d"), reverse_advice,
           {.bounce = [](int heading) { return (6 - heading) % 4; }});
  list.add("reverse-modulo-two", phrase("The heading is reversed as (d + 2) % 2"), reverse_advice,
           {.bounce = [](int heading) { return heading % 2; }});
  list.add("roll-before-bounce", phrase("The faces are rolled before the wall is tested"),
           phrase("First reverse the heading if there is a wall, and only then roll."),
           {.rolls_before_bounce = true});
  list.add("bounce-takes-a-move", phrase("At a wall the die turns round but does not roll"),
           phrase("The die reverses and rolls in the same move."), {.bounce_takes_a_move = true});
  const std::string_view bounds_advice =
      phrase("Rows run to N and columns to M. Try a map that is not square.");
  list.add("square-bounds", phrase("The wall test uses N for M"), bounds_advice,
           {.bounds = [](int rows, int /*columns*/) { return std::pair(rows, rows); }});
  list.add("swapped-bounds", phrase("The wall test has N and M swapped"), bounds_advice,
           {.bounds = [](int rows, int columns) { return std::pair(columns, rows); }});
  list.add("wall-one-too-far", phrase("The south and east walls are one cell too far"),
           phrase("Counting from 0, the last row is N-1 and the last column M-1."),
           {.bounds = [](int rows, int columns) { return std::pair(rows + 1, columns + 1); }});
}

int turned(const Landing& at, int by) { return (at.heading + 4 + by) % 4; }

template <bool Clockwise, bool Anticlockwise>
int turn_modulo_rows(const Landing& at) {
  const int by = turn_for(at.faces.bottom, at.value);
  const bool slips = by > 0 ? Clockwise : by < 0 && Anticlockwise;
  return slips ? (at.heading + at.rows + by) % at.rows % 4 : turned(at, by);
}

void add_wrong_turns(List& list) {
  const std::string_view turn_advice = phrase(
      "Compare the bottom face with the cell's value: greater turns clockwise, less "
      "anticlockwise, and equal not at all.");
  const std::string_view wraps = phrase("A turn wraps round at N, not at 4");
  const std::string_view wrap_advice =
      phrase("There are four headings whatever the map: use (d + 1) % 4 and (d + 3) % 4.");
  list.add("n-for-four", wraps, wrap_advice, {.turn = turn_modulo_rows<true, true>},
           phrase("for both turns"));
  list.add("n-for-four-clockwise", wraps, wrap_advice, {.turn = turn_modulo_rows<true, false>},
           phrase("for the clockwise turn"));
  list.add("n-for-four-anticlockwise", wraps, wrap_advice, {.turn = turn_modulo_rows<false, true>},
           phrase("for the anticlockwise turn"));
  list.add("turn-spins-die", phrase("A turn spins the die too"),
           phrase("A turn changes only the heading. The faces stay where they are."),
           {.turn_spins_die = true});
  list.add("compares-with-score",
           phrase("The bottom face is compared with the score, not the value"), turn_advice,
           {.turn = [](const Landing& at) {
             return turned(at, turn_for(at.faces.bottom, static_cast<std::int64_t>(at.score)));
           }});
  list.add(
      "compares-top", phrase("The top face is compared, not the bottom"), turn_advice,
      {.turn = [](const Landing& at) { return turned(at, turn_for(at.faces.top, at.value)); }});
  list.add(
      "turns-swapped", phrase("Clockwise and anticlockwise are swapped"), turn_advice,
      {.turn = [](const Landing& at) { return turned(at, -turn_for(at.faces.bottom, at.value)); }});
  list.add(
      "turns-when-equal", phrase("The die turns anticlockwise on equal values too"), turn_advice,
      {.turn = [](const Landing& at) { return turned(at, at.faces.bottom > at.value ? 1 : -1); }});
  const std::string_view order_advice =
      phrase("Each move rolls first, then scores, then turns. Nothing happens on the start cell.");
  list.add("turns-before-rolling", phrase("The die turns on the start cell"), order_advice,
           {.turns_first = true});
  list.add("scores-before-rolling", phrase("The start cell is scored before the first roll"),
           order_advice, {.scores_first = true});
  list.add("one-move-short", phrase("Only K-1 moves are played"),
           phrase("The loop must run K times."), {.extra_moves = -1});
}

void add_wrong_fills(List& list) {
  const std::string_view start_advice =
      phrase("Mark the start cell before the fill, and count it once.");
  list.add("start-not-counted", phrase("The flood fill does not count its start cell"),
           start_advice, {.score = [](auto value, auto size) { return value * (size - 1); }});
  list.add("start-counted-twice", phrase("The flood fill counts its start cell twice"),
           start_advice, {.score = [](auto value, auto size) { return value * (size + 1); }});
  list.add("start-never-marked",
           phrase("The start cell is not marked, so the fill comes back to it"), start_advice,
           {.marking = Marking::not_the_start});
  list.add("lone-cell-scores-nothing", phrase("A region of one cell counts as 0"), start_advice,
           {.score = [](auto value, auto size) { return size == 1 ? 0 : value * size; }});
  list.add("marked-late", phrase("Cells are marked when they leave the queue, so some count twice"),
           phrase("Mark a cell when you put it in the queue."), {.marking = Marking::on_pop});
  list.add("marks-not-cleared", phrase("The visited marks are not cleared between fills"),
           phrase("Clear the marks before each fill, or store each region's size in its cells."),
           {.marking = Marking::kept_between_fills});
  const std::string_view region_advice = phrase(
      "A region is every cell that can be reached by steps north, south, east and west "
      "over equal values, round corners too.");
  list.add("cross-not-region", phrase("Only cells in line with the die are counted"), region_advice,
           {.reach = Reach::cross});
  list.add("neighbours-only", phrase("Only the four neighbours are counted"), region_advice,
           {.reach = Reach::neighbours});
  list.add("diagonal-regions", phrase("Cells that touch by a corner are joined"), region_advice,
           {.reach = Reach::corners_too});
  list.add("counts-whole-map", phrase("Every cell of that value is counted, joined or not"),
           region_advice, {.reach = Reach::whole_map});
}

void add_optimisers_slips(List& list) {
  list.add("regions-wrap", phrase("A region runs off the end of a row into the next"),
           phrase("With one flat index, test the column before you add or subtract 1."),
           {.reach = Reach::across_the_edge});
  list.add("narrow-region", phrase("A region's size is kept in 8 bits"),
           phrase("A region can have 400 cells. Use int."),
           {.score = [](auto value, auto size) { return value * (size % 256); }});
  list.add("narrow-total", phrase("The total is kept in 16 bits"),
           phrase("The total can reach 3,600,000. Use int."), {.total_mask = 0xFFFF});
  const std::string_view cycle_advice =
      phrase("The walk repeats only when the cell, the heading and the whole orientation do.");
  list.add("cycle-ignores-die", phrase("The cycle's key leaves out the die"), cycle_advice,
           {.cycle_key = CycleKey::without_die});
  list.add("cycle-ignores-heading", phrase("The cycle's key leaves out the heading"), cycle_advice,
           {.cycle_key = CycleKey::without_heading});
  list.add("cycle-bottom-only", phrase("The cycle's key has only the die's bottom face"),
           cycle_advice, {.cycle_key = CycleKey::bottom_only});
}

}  // namespace

std::vector<MutantOf<SolverDice>> mutants_dice() {
  List list;
  add_wrong_rolls(list);
  add_wrong_walls(list);
  add_wrong_turns(list);
  add_wrong_fills(list);
  add_optimisers_slips(list);
  return std::move(list.mutants);
}

}  // namespace banrye::fuzz
