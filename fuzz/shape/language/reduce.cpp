#include "fuzz/shape/language/reduce.hpp"
#include <algorithm>
#include <map>
#include <set>
#include "fuzz/shape/halving.hpp"
#include "fuzz/shape/language/builder.hpp"
#include "fuzz/shape/language/decimals.hpp"
#include "fuzz/shape/language/drop.hpp"
#include "fuzz/shape/language/reals.hpp"
#include "fuzz/shape/language/runs.hpp"
#include "fuzz/shape/language/text.hpp"

namespace banrye::fuzz::language {
namespace {

// 0, 1, -1, 2, -2, ... for numbers, and the order of their list for words and letters. Of decimals,
// those with fewer places come first.
std::uint64_t complexity(const Field& field, const Domain& domain, Wide value) {
  if (field.kind == Field::reals) return Reals{field.bits}.complexity(value);
  if (field.kind != Field::numbers) return domain.position_of(value);
  if (field.places > 0) {
    constexpr Wide one_place = Wide{1} << 58;
    const int needed = places_needed(value, field.places);
    const Wide digits = value / unit_of(field.places - needed);
    return needed * one_place + std::min(one_place - 1, digits > 0 ? 2 * digits - 1 : -2 * digits);
  }
  if (field.members.empty() && domain.high > INT64_MAX) return value;  // Doubled, it would not fit.
  return std::min<Wide>(UINT64_MAX, value > 0 ? 2 * value - 1 : -2 * value);
}

// Steps that take each value, or each pair, by itself are for cases that are small already.
constexpr std::size_t few_values = 400;
constexpr std::size_t fewer_values = 12;

class Reducer {
 public:
  Reducer(Values values, const Taker& take) : best_(std::move(values)), take_(take) {}

  // Each stage costs more than the last, so it waits until those before it can do no more.
  void run() {
    drop_all(256);
    join_turns();
    for (int field = 0; field < fields(); ++field) simplify_together(field);
    const std::size_t count = all_slots(best_).size();
    if (count > 256 && !improved_) drop_all(8192);
    if (count > few_values) return;
    lower_equal_values();
    for (int field = 0; field < fields(); ++field) simplify_each(field);
    if (count <= fewer_values && !improved_) simplify_across_fields(count);
  }

 private:
  int fields() const { return static_cast<int>(declaration_.fields.size()); }
  Scope top(Values& values) const { return {declaration_, values.record}; }

  bool attempt(const std::function<void(Values&)>& edit) {
    if (take_.spent()) return false;
    Values next = best_;
    edit(next);
    Random random(1);
    if (complete(next, {.pattern = Pattern::simplest}, {}, random) || !take_.takes(Case::of(next)))
      return false;
    best_ = std::move(next);
    return improved_ = true;
  }

  bool attempt_on(int field, const std::function<void(const std::vector<Slot>&)>& edit) {
    return attempt([&](Values& next) { edit(slots_of(top(next), field)); });
  }

  // The turns of the field's block are numbered through the whole case.
  void in_turn(Values& values, int field, std::size_t wanted,
               const std::function<void(const Scope&)>& edit) const {
    std::size_t turn = 0;
    for_each_scope(top(values), [&](const Scope& scope) {
      if (scope.block == declaration_.fields[field].block && turn++ == wanted) edit(scope);
    });
  }

  std::size_t turns_of(int field) const {
    std::size_t turns = 0;
    for_each_field(declaration_, best_.record, 0,
                   [&](int other, const Cells& /*cells*/) { turns += other == field ? 1 : 0; });
    return turns;
  }

  void drop_all(int most_runs) {
    for (int field = 0; field < fields(); ++field) {
      const Field& own = declaration_.fields[field];
      for (std::size_t turn = 0;
           (own.sizes || own.longest) && turn < turns_of(field) && !take_.spent(); ++turn) {
        if (own.sizes) drop_things(field, turn, most_runs);
        if (own.longest) drop_letters(field, turn, most_runs);
      }
    }
  }

  // A failure may need so many things in all, wherever they are. So a turn hands its words, lists
  // and turns to the one before it, and goes.
  void join_turns() {
    const auto join = [&](Values& values, const Run& block, std::size_t turn) {
      std::vector<Run> into;
      std::vector<Run> from;
      for_each_scope(top(values), [&](const Scope& scope) {
        if (&scope.record == &(*block.turns)[turn - 1]) into = own_runs(scope);
        if (&scope.record == &(*block.turns)[turn]) from = own_runs(scope);
      });
      for (std::size_t at = 0; at < into.size(); ++at)
        into[at].insert(into[at].size(), from[at], 0, from[at].size());
      block.edit([&](auto& turns) { turns.erase(turns.begin() + turn); });
    };
    for (std::size_t number = 0; number < few_values && !take_.spent(); ++number) {
      const std::vector<Run> runs = all_runs(top(best_));
      if (number >= runs.size() || runs.size() > few_values) return;
      const Run& run = runs[number];
      if (run.turns == nullptr || run.count == nullptr || !holds_runs(run.owner)) continue;
      for (std::size_t turn = run.size(); turn-- > 1;) {
        attempt([&](Values& next) {
          const std::vector<Run> own = all_runs(top(next));
          if (number < own.size() && own[number].turns != nullptr && turn < own[number].size())
            join(next, own[number], turn);
        });
      }
    }
  }

  bool holds_runs(int number) const {
    const Block& block = declaration_.blocks[number];
    return std::any_of(block.fields.begin(), block.fields.end(), [&](int field) {
      return declaration_.fields[field].counts || declaration_.fields[field].longest;
    });
  }

  void drop_things(int field, std::size_t turn, int most_runs) {
    Wide least = 0;
    const auto count = [&] {
      Wide value = 0;
      in_turn(best_, field, turn, [&](const Scope& scope) {
        value = std::min<Wide>(scope.cells(field).values.front(), Reach().values);
        least = scope.cells(field).domain.at(0);
      });
      return std::max<Wide>(value, 0);
    };
    const bool indexed = has_indices(declaration_, field);
    drop_in_halves(
        count, take_,
        [&](Wide first, Wide length) {
          const auto dropping = [&](bool renumber) {
            return attempt([&](Values& next) {
              in_turn(next, field, turn, [&](const Scope& scope) {
                drop(scope, field, {first, length}, renumber);
              });
            });
          };
          return count() - length >= least && ((indexed && dropping(true)) || dropping(false));
        },
        most_runs);
  }

  void drop_letters(int field, std::size_t turn, int most_runs) {
    const auto count = [&] {
      Wide letters = 0;
      in_turn(best_, field, turn,
              [&](const Scope& scope) { letters = std::ssize(scope.cells(field).values); });
      return letters;
    };
    drop_in_halves(
        count, take_,
        [&](Wide first, Wide length) {
          return attempt([&](Values& next) {
            in_turn(next, field, turn, [&](const Scope& scope) {
              Cells& word = scope.cells(field);
              word.values.erase(word.values.begin() + first, word.values.begin() + first + length);
              word.columns = word.values.size();
            });
          });
        },
        most_runs);
  }

  std::vector<Slot> all_slots(Values& values) const {
    std::vector<Slot> all;
    for (int field = 0; field < fields(); ++field) {
      if (declaration_.fields[field].sizes || declaration_.fields[field].literal) continue;
      const std::vector<Slot> own = slots_of(top(values), field);
      all.insert(all.end(), own.begin(), own.end());
    }
    return all;
  }

  static void renumber_in_order(const std::vector<Slot>& slots) {
    std::map<Wide, Wide> places;
    for (const Slot& slot : slots) places[*slot.value];
    Wide next = -std::distance(places.begin(), places.lower_bound(0));
    for (auto& entry : places) entry.second = next++;
    for (const Slot& slot : slots) {
      const Domain& domain = *slot.domain;
      *slot.value = domain.at(domain.position_of(domain.simplest()) +
                              places[*slot.value] * unit_of(domain.places));
    }
  }

  void simplify_together(int field) {
    if (declaration_.fields[field].sizes) return;
    const std::size_t count = slots_of(top(best_), field).size();
    if (count == 0) return;
    const auto flatten = [&](std::size_t first, std::size_t end) {
      attempt_on(field, [&](const std::vector<Slot>& slots) {
        for (std::size_t at = first; at < std::min(end, slots.size()); ++at)
          *slots[at].value = slots[at].domain->simplest();
      });
    };
    flatten(0, count);
    if (declaration_.fields[field].kind == Field::numbers && count > 1) {
      attempt_on(field, renumber_in_order);
      while (attempt_on(field, [](const std::vector<Slot>& slots) {
        for (const Slot& slot : slots) *slot.value /= 2;
      })) {
      }
    }
    attempt_on(field, [&](const std::vector<Slot>& slots) {
      std::vector<std::pair<std::uint64_t, Wide>> sorted;
      sorted.reserve(slots.size());
      for (const Slot& slot : slots)
        sorted.emplace_back(complexity(declaration_.fields[field], *slot.domain, *slot.value),
                            *slot.value);
      std::sort(sorted.begin(), sorted.end());
      for (std::size_t at = 0; at < slots.size(); ++at) *slots[at].value = sorted[at].second;
    });
    for (std::size_t chunk = count / 2; chunk > 1 && chunk * few_values > count; chunk /= 2) {
      for (std::size_t first = 0; first < count && !take_.spent(); first += chunk)
        flatten(first, first + chunk);
    }
  }

  // Moves the slots that `choose` picks, all by the same amount, toward the first one's simplest.
  void lower(const std::function<std::vector<Slot>(Values&)>& choose) {
    const std::vector<Slot> chosen = choose(best_);
    if (chosen.empty()) return;
    const Domain domain = *chosen.front().domain;
    if (domain.real_bits != 0) {
      return Reals{domain.real_bits}.simplify(*chosen.front().value, [&](Wide key) {
        return attempt([&](Values& next) {
          for (const Slot& slot : choose(next)) *slot.value = key;
        });
      });
    }
    Wide value = *chosen.front().value;
    const auto place = [&](Wide position) {
      return attempt([&](Values& next) {
        const std::vector<Slot> slots = choose(next);
        if (slots.empty()) return;
        const Wide shift = position - domain.position_of(*slots.front().value);
        for (const Slot& slot : slots)
          *slot.value = slot.domain->at(slot.domain->position_of(*slot.value) + shift);
      });
    };
    // A decimal is first rounded, either way, to as few places as will do, and then keeps those.
    Wide step = unit_of(domain.places);
    const auto round_to = [&](Wide other) {
      if (domain.nearest(other) == other && place(domain.position_of(other))) value = other;
      return value == other;
    };
    while (value % step != 0 && !round_to(value - value % step) &&
           !round_to(value - value % step + (value < 0 ? -step : step)))
      step /= 10;
    const Wide centre = domain.position_of(
        domain.places > 0 ? domain.in_steps_of(step)->nearest(0) * step : domain.simplest());
    const Wide start = domain.position_of(value) - centre;
    const int side =
        start < 0 && !(centre - start <= domain.last() && place(centre - start)) ? -1 : 1;
    lower_by_halves(static_cast<std::uint64_t>((start < 0 ? -start : start) / step),
                    [&](std::uint64_t distance) { return place(centre + side * step * distance); });
  }

  void lower_at(const std::vector<std::size_t>& indices) {
    lower([&](Values& values) {
      const std::vector<Slot> all = all_slots(values);
      std::vector<Slot> chosen;
      for (const std::size_t index : indices) {
        if (index < all.size()) chosen.push_back(all[index]);
      }
      return chosen;
    });
  }

  // A failure often needs two values to stay equal, or all to stay as far apart as they are.
  void lower_equal_values() {
    std::map<Wide, std::vector<std::size_t>> places;
    std::vector<std::size_t> positive;
    const std::vector<Slot> all = all_slots(best_);
    for (std::size_t index = 0; index < all.size(); ++index)
      places[*all[index].value].push_back(index);
    for (const auto& [value, indices] : places) {
      if (value > 9 && all[indices.front()].domain->real_bits == 0)
        positive.insert(positive.end(), indices.begin(), indices.end());
    }
    if (positive.size() > 1) lower_at(positive);
    for (const auto& [value, indices] : places) {
      if (indices.size() > 1) lower_at(indices);
    }
  }

  void simplify_each(int field) {
    if (declaration_.fields[field].sizes) return;
    const std::size_t count = slots_of(top(best_), field).size();
    for (std::size_t at = 0; at < count && !take_.spent(); ++at) {
      lower([&](Values& values) {
        const std::vector<Slot> slots = slots_of(top(values), field);
        return at < slots.size() ? std::vector{slots[at]} : std::vector<Slot>();
      });
    }
    const auto on_pair = [&](std::size_t one, std::size_t other, auto edit) {
      attempt_on(field, [&](const std::vector<Slot>& slots) {
        if (std::max(one, other) < slots.size()) edit(slots[one], slots[other]);
      });
    };
    for (std::size_t one = 0; one < count; ++one) {
      for (std::size_t other = one + 1; other < (count <= fewer_values ? count : one + 2);
           ++other) {
        on_pair(one, other, swap_values);
        on_pair(one, other, pour);
      }
    }
  }

  static void swap_values(const Slot& first, const Slot& second) {
    std::swap(*first.value, *second.value);
  }

  // The sum stays, and one of the two may then be dropped.
  static void pour(const Slot& first, const Slot& second) {
    const Wide place = second.domain->position_of(*second.value);
    const Wide moved =
        std::clamp(*first.value - first.domain->simplest(), -place, second.domain->last() - place);
    *first.value -= moved;
    *second.value = second.domain->at(place + moved);
  }

  // The same, for a sum that wraps round.
  static void pour_over(const Slot& first, const Slot& second) {
    const Wide period = second.domain->last() + 1;
    const Wide moved = *first.value - first.domain->simplest();
    *first.value -= moved;
    *second.value = second.domain->at(
        ((second.domain->position_of(*second.value) + moved) % period + period) % period);
  }

  void simplify_across_fields(std::size_t count) {
    const auto on_slots = [&](std::size_t one, std::size_t other, auto edit) {
      attempt([&](Values& next) {
        const std::vector<Slot> all = all_slots(next);
        if (std::max(one, other) < all.size()) edit(all[one], all[other]);
      });
    };
    for (std::size_t one = 0; one < count; ++one) {
      // The other sign may be simpler, as -1 is than 2.
      for (const int step : {-1, 1, -2, 2, -3, 3}) {
        on_slots(one, one, [step](const Slot& slot, const Slot& /*same*/) {
          const Domain& domain = *slot.domain;
          *slot.value = domain.real_bits != 0 ? Reals{domain.real_bits}.key_of(step)
                                              : domain.simplest() + step * unit_of(domain.places);
        });
      }
      // Only its low bits may count.
      for (int bit = 63; bit > 0; --bit) {
        const std::vector<Slot> all = all_slots(best_);
        if (one >= all.size() || *all[one].value < 0 || (*all[one].value >> bit & 1) == 0) continue;
        on_slots(one, one,
                 [bit](const Slot& slot, const Slot& /*same*/) { *slot.value ^= Wide{1} << bit; });
      }
      for (std::size_t other = one + 1; other < count; ++other) {
        for (const auto edit : {swap_values, pour, pour_over}) on_slots(one, other, edit);
        on_slots(other, one, pour_over);
        lower_at({one, other});
      }
    }
    swap_lists();
  }

  void swap_lists() {
    const std::size_t count = std::min(fewer_values, all_runs(top(best_)).size());
    for (std::size_t pair = 0; pair < count * count; ++pair) {
      attempt([&](Values& next) {
        const std::vector<Run> runs = all_runs(top(next));
        if (pair % count >= std::min(pair / count, runs.size()) || pair / count >= runs.size())
          return;
        const Run& one = runs[pair / count];
        const Run& other = runs[pair % count];
        if (one.cells == nullptr || other.cells == nullptr) return;
        one.cells->values.swap(other.cells->values);
        one.update_count();
        other.update_count();
      });
    }
  }

  Values best_;
  DeclarationPointer owner_ = best_.declaration;
  const Declaration& declaration_ = *owner_;
  const Taker& take_;
  bool improved_ = false;
};

}  // namespace

Rank rank_of(const Values& values) {
  const Declaration& declaration = *values.declaration;
  Rank rank(4);  // The last two are the halves of one sum.
  Wide total = 0;
  for_each_field(declaration, values.record, 0, [&](int number, const Cells& cells) {
    const Field& field = declaration.fields[number];
    rank[0] += cells.values.size();
    for (const Wide value : cells.values) {
      total += rank.emplace_back(complexity(field, cells.domain, value));
      if (field.sizes) rank[1] += std::min<std::uint64_t>(rank.back(), UINT32_MAX);
    }
  });
  rank[2] = static_cast<std::uint64_t>(total >> 64);
  rank[3] = static_cast<std::uint64_t>(total);
  return rank;
}

void reduce(const Values& values, const Taker& take) { Reducer(values, take).run(); }

}  // namespace banrye::fuzz::language
