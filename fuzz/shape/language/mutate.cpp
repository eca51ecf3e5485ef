#include "fuzz/shape/language/mutate.hpp"
#include <algorithm>
#include <array>
#include "fuzz/shape/language/decimals.hpp"
#include "fuzz/shape/language/drop.hpp"
#include "fuzz/shape/language/runs.hpp"

namespace banrye::fuzz::language {
namespace {

// In one of the turns that the field's block has, if it has any.
void in_any_turn(const Scope& top, int block, Random& random,
                 const std::function<void(const Scope&)>& edit) {
  if (block == 0) return edit(top);
  in_any_turn(top, top.declaration.blocks[block].parent, random, [&](const Scope& outer) {
    std::vector<Record>& turns = outer.turns(block);
    if (!turns.empty())
      edit(outer.inner(block, turns[random.below(static_cast<int>(turns.size()))]));
  });
}

void change_size(const Scope& scope, int field, const Reach& reach, Random& random) {
  Cells& cells = scope.cells(field);
  Wide& value = cells.values.front();
  const Wide step = random.one_in(4) ? random.between(2, 4) : 1;
  if (value > step && value <= INT32_MAX && random.one_in(2)) {
    drop(scope, field, {random.below(static_cast<int>(value - step + 1)), step}, true);
  } else if (value < reach.size || scope.declaration.fields[field].derived) {
    value =
        cells.domain.at(cells.domain.position_of(value) + (value + step > reach.size ? 1 : step));
  }
}

// Mostly short.
std::size_t draw_length(Random& random, std::size_t most) {
  return most == 0 ? 0 : 1 + draw_any_scale(random, draw_any_scale(random, most - 1));
}

void copy_part(const Run& source, const Run& run, const Reach& reach, Random& random) {
  const std::size_t length = draw_length(random, source.size());
  const std::size_t first = draw_up_to(random, source.size() - length);
  const bool beside = source.size() == run.size() && random.one_in(2);
  const std::size_t place = beside ? first : draw_up_to(random, run.size());
  const std::size_t times = beside && length <= 4 ? draw_length(random, 40) : 1;
  for (std::size_t time = 0; time < times && Wide{run.size() + length} <= reach.size; ++time)
    run.insert(place, source, first, length);
}

void change_run(const Run& run, const Reach& reach, Random& random) {
  const int kind = random.below(5);
  if (kind == 0 && run.size() > 0) return copy_part(run, run, reach, random);
  if (kind <= 2 && run.size() > 0) {
    const std::size_t length = draw_length(random, run.size());
    const std::size_t first = draw_up_to(random, run.size() - length);
    return run.edit([&](auto& things) {
      things.erase(things.begin() + first, things.begin() + first + length);
    });
  }
  const std::size_t length = draw_length(random, 8);
  const std::size_t place = random.one_in(3) ? run.size() : draw_up_to(random, run.size());
  if (Wide{run.size() + length} > reach.size) return;
  // An empty turn is filled in afterwards.
  run.edit([&](auto& things) { things.insert(things.begin() + place, length, {}); });
  Pattern pattern(std::nullopt, random);
  for (std::size_t at = place; run.cells != nullptr && at < place + length; ++at)
    run.cells->values[at] = pattern.draw(run.cells->domain, random);
}

void change_turns(const Scope& scope, Random& random) {
  std::vector<Record>& turns = scope.turns(scope.block);
  Record& other = turns[random.below(static_cast<int>(turns.size()))];
  if (&other == &scope.record) return;
  if (random.one_in(2)) {
    std::swap(scope.record, other);
  } else {
    other = scope.record;
  }
}

void change_values(const Scope& top, int field, const Reach& reach, Random& random) {
  const std::vector<Slot> slots = slots_of(top, field);
  if (slots.empty()) return;
  const int count = static_cast<int>(slots.size());
  const int first = random.below(count);
  Wide& value = *slots[first].value;
  const Domain& domain = *slots[first].domain;
  Wide drawn = Pattern(std::nullopt, random).draw(domain, random);
  const bool is_number = domain.listed == nullptr && domain.real_bits == 0;
  if (is_number && random.one_in(3)) {
    const Wide landmark = draw_landmark(random, std::max(domain.high, -domain.low));
    drawn = random.pick(std::array{landmark, domain.low < 0 ? -landmark : landmark,
                                   value + landmark, value - landmark, value ^ landmark});
  }
  if (is_number && reach.magnitude < INT64_MAX) {
    const Wide room = reach.magnitude * unit_of(std::min(domain.places, 18));
    drawn = std::clamp(drawn, -room - 1, room);
  }
  const int end = std::min(count, first + random.between(2, 8));
  switch (random.below(10)) {
    case 0:
    case 1:
      value = domain.at(domain.position_of(value) + (random.one_in(2) ? 1 : -1));
      break;
    case 2:
    case 3:
      std::swap(value, *random.pick(slots).value);
      break;
    case 4: {  // Equal to some other value of the case, which is often what a branch tests.
      const std::vector<Slot> others =
          slots_of(top, random.below(static_cast<int>(top.declaration.fields.size())));
      value = *random.pick(others.empty() || random.one_in(2) ? slots : others).value;
      if (is_number && random.one_in(3)) value += random.one_in(2) ? 1 : random.between(-4, 4);
      break;
    }
    case 5:
      for (int at = first; at < end; ++at) *slots[at].value = drawn;
      break;
    case 6:
      for (int at = first + 1; at < end; ++at) std::swap(*slots[at - 1].value, *slots[at].value);
      break;
    default:
      value = drawn;
  }
}

void change_something(Values& values, const Reach& reach, Random& random) {
  const Declaration& declaration = *values.declaration;
  const Scope top{declaration, values.record};
  if (random.one_in(4)) {
    const std::vector<Run> runs = all_runs(top);
    if (!runs.empty())
      return change_run(random.one_in(3) ? runs.front() : random.pick(runs), reach, random);
  }
  // Of two fields drawn, a list or a grid is preferred: it has more to change.
  int number = random.below(static_cast<int>(declaration.fields.size()));
  if (declaration.fields[number].is_single())
    number = random.below(static_cast<int>(declaration.fields.size()));
  const Field& field = declaration.fields[number];
  const bool reshapes = field.sizes || (field.block != 0 && random.one_in(5));
  if (!reshapes) return change_values(top, number, reach, random);
  in_any_turn(top, field.block, random, [&](const Scope& scope) {
    if (field.sizes) return change_size(scope, number, reach, random);
    change_turns(scope, random);
  });
}

void take_from(const Record& other, Record& record, const Declaration& declaration,
               Random& random) {
  for (const int number : declaration.blocks.front().fields) {
    const Field& field = declaration.fields[number];
    const Cells& from = other.fields[field.slot];
    Cells& to = record.fields[field.slot];
    if (field.sizes || to.values.empty() || random.one_in(3)) continue;
    for (std::size_t at = random.below(static_cast<int>(to.values.size())); at < to.values.size();
         ++at) {
      const std::size_t row = at / to.columns;
      const std::size_t column = at % to.columns;
      if (row < from.rows && column < from.columns)
        to.values[at] = from.values[row * from.columns + column];
    }
  }
  for (std::size_t slot = 0; slot < record.blocks.size(); ++slot) {
    for (Record& turn : record.blocks[slot]) {
      if (!other.blocks[slot].empty() && random.one_in(2)) turn = random.pick(other.blocks[slot]);
    }
  }
}

// Part of a word, a list or a block of the other case goes into its like.
void splice(Values other, Values& values, const Reach& reach, Random& random) {
  const std::vector<Run> runs = all_runs({*values.declaration, values.record});
  if (runs.empty()) return;
  const Run& run = random.pick(runs);
  std::vector<Run> sources = all_runs({*values.declaration, other.record});
  std::erase_if(sources, [&](const Run& source) { return !source.is_like(run); });
  if (!sources.empty()) copy_part(random.pick(sources), run, reach, random);
}

}  // namespace

Values mutated(const Values& values, const Reach& reach, Random& random) {
  const auto once = [&](const Values& from) {
    return edited(from, reach, random,
                  [&](Values& next) { change_something(next, reach, random); });
  };
  Values result = once(values);
  while (random.one_in(3)) result = once(result);
  return result;
}

Values crossed(const Values& one, const Values& other, const Reach& reach, Random& random) {
  return edited(one, reach, random, [&](Values& next) {
    if (random.one_in(2)) return splice(other, next, reach, random);
    take_from(other.record, next.record, *one.declaration, random);
  });
}

}  // namespace banrye::fuzz::language
