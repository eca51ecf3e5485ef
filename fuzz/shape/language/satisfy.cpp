// A local search. A condition that fails has a *distance*, such as how far apart the two sides of
// its == are. One value at a time moves in halving steps for as long as that falls. The many values
// of a sum first move together.

#include "fuzz/shape/language/satisfy.hpp"
#include <algorithm>
#include <map>
#include "fuzz/shape/language/primes.hpp"

namespace banrye::fuzz::language {
namespace {

constexpr Wide unknown = Wide{1} << 122;

// 0 just when the condition's truth is `wanted`.
Wide distance(const Expression& condition, bool wanted, const Scope& scope,
              std::vector<Slot>* read) {
  const Expression::Kind kind = condition.kind;
  if (kind == Expression::logical_not)
    return distance(condition.operands.front(), !wanted, scope, read);
  if (kind == Expression::both || kind == Expression::either) {
    const Wide left = distance(condition.operands.front(), wanted, scope, read);
    const Wide right = distance(condition.operands.back(), wanted, scope, read);
    return wanted == (kind == Expression::both) ? std::min(unknown, left + right)
                                                : std::min(left, right);
  }
  const bool compares = kind >= Expression::equal;
  const auto left = evaluate(compares ? condition.operands.front() : condition, scope, read);
  const auto right = compares ? evaluate(condition.operands.back(), scope, read) : 0;
  if (!left || !right) return unknown;
  const Wide gap = *left - *right;
  if (!compares || kind <= Expression::unequal)
    return wanted == (kind == Expression::equal) ? std::max(gap, -gap) : Wide{gap == 0};
  const bool lower = wanted == (kind == Expression::less || kind == Expression::at_most);
  const bool strictly = wanted == (kind == Expression::less || kind == Expression::greater);
  return std::max<Wide>(0, (lower ? gap : -gap) + (strictly ? 1 : 0));
}

bool asks_for_a_prime(const Expression& condition) {
  return condition.kind == Expression::prime ||
         std::any_of(condition.operands.begin(), condition.operands.end(), asks_for_a_prime);
}

// Something to move: a position from `low` to `high`, which `place` puts into the case.
struct Dial {
  Wide start;
  Wide low;
  Wide high;
  std::function<void(Wide)> place;
  bool is_size = false;  // Raising it on a whim would make a small case large.
};

class Search {
 public:
  Search(const Expression& condition, const Scope& scope, Approach approach, Random& random)
      : condition_(condition), scope_(scope), approach_(approach), random_(random) {}

  bool run() {
    for (int round = 0; round < 10 && !is_spent(); ++round) {
      std::vector<Slot> read;
      if (distance(condition_, true, scope_, &read) == 0) break;
      reads_ = std::ssize(read);
      if (approach_.freely) random_.shuffle(read);
      const std::vector<Dial> dials = dials_for(read);
      if (std::any_of(dials.begin(), dials.end(), [&](const Dial& dial) { return solves(dial); }))
        break;
      for (const Dial& dial : dials) dial.place(descend(dial));
      // Out of a corner that no single move leaves.
      if (round % 3 == 2 && !read.empty() && now() != 0) {
        const Slot& slot = random_.pick(read);
        *slot.value = slot.domain->at(draw_any_scale(random_, slot.domain->last()));
      }
    }
    return now() == 0;
  }

 private:
  bool is_spent() const { return approach_.reads_left != nullptr && *approach_.reads_left < 0; }

  Wide now() const {
    if (is_spent()) return unknown;
    if (approach_.reads_left != nullptr) *approach_.reads_left -= reads_;
    return distance(condition_, true, scope_, nullptr);
  }

  Wide at(const Dial& dial, Wide position) const {
    if (is_spent()) return unknown;
    dial.place(position);
    return now();
  }

  // All the values of a sum go the same share of the way to one of their bounds.
  static void add_joint_dials(const std::vector<Slot>& slots, std::vector<Dial>& dials) {
    constexpr Wide whole = 1 << 20;
    std::vector<Wide> starts;
    starts.reserve(slots.size());
    for (const Slot& slot : slots) starts.push_back(slot.domain->position_of(*slot.value));
    const auto by_share = [=](Wide share) {
      for (std::size_t index = 0; index < slots.size(); ++index) {
        const Domain& domain = *slots[index].domain;
        const Wide room = share < 0 ? starts[index] : domain.last() - starts[index];
        // Each rounds at another share, so that the sum moves in small steps.
        const Wide rounding = whole * index / slots.size() * (share < 0 ? -1 : 1);
        *slots[index].value = domain.at(starts[index] + (room * share + rounding) / whole);
      }
    };
    dials.push_back({0, -whole, whole, by_share});
  }

  std::vector<Dial> dials_for(std::vector<Slot> read) const {
    constexpr std::size_t most_of_a_field = 4;
    const auto turn_of = [&](const Slot& slot) {
      const Field& field = scope_.declaration.fields[slot.field];
      if (!field.is_single()) return approach_.cells_first ? 0 : 2;
      return scope_.declaration.is_within(field.block, scope_.block) ? 1 : 3;
    };
    std::reverse(read.begin(), read.end());
    std::stable_sort(read.begin(), read.end(), [&](const Slot& one, const Slot& other) {
      return turn_of(one) < turn_of(other);
    });
    std::map<int, std::vector<Slot>> by_field;
    std::vector<Dial> singles;
    for (const Slot& slot : read) {
      by_field[slot.field].push_back(slot);
      if (by_field[slot.field].size() > most_of_a_field) continue;
      singles.push_back({slot.domain->position_of(*slot.value), 0, slot.domain->last(),
                         [slot](Wide position) { *slot.value = slot.domain->at(position); },
                         scope_.declaration.fields[slot.field].sizes});
    }
    std::vector<Dial> dials;
    for (const auto& [field, slots] : by_field) {
      if (slots.size() > most_of_a_field) add_joint_dials(slots, dials);
    }
    if (dials.empty() || std::exchange(joint_, !joint_)) return singles;
    return dials;
  }

  // The best position found. Of those that solve it, one as near the start as can be.
  Wide descend(const Dial& dial) const {
    Wide here = dial.start;
    Wide least = at(dial, here);
    const auto move = [&](Wide step) {
      const Wide next = std::clamp(here + step, dial.low, dial.high);
      const Wide there = least == 0 || next == here ? least : at(dial, next);
      if (there < least) here = next;
      return there < std::exchange(least, std::min(least, there));
    };
    for (int step = 1; step <= std::min<Wide>(scanned_, dial.high - dial.low) && least != 0;
         ++step) {
      move(-step);
      move(step);
    }
    for (Wide step = dial.high - dial.low; step > 0 && least != 0;
         step = step > 2 ? (step + 1) / 2 : step - 1) {
      for (int again = 0; again < 3 && (move(-step) || move(step)); ++again) {
      }
    }
    for (Wide back = (dial.start - here) / 2; least == 0 && back != 0; back /= 2) {
      while ((back > 0 ? here + back < dial.start : here + back > dial.start) &&
             at(dial, here + back) == 0)
        here += back;
    }
    return here;
  }

  // Leaves the dial where it was unless it alone makes the condition hold.
  bool solves(const Dial& dial) const {
    for (int tries = 0; approach_.freely && dial.low == 0 && tries < 4; ++tries) {
      if (at(dial, draw_up_to(random_, dial.is_size ? dial.start : dial.high)) == 0) return true;
    }
    if (at(dial, descend(dial)) == 0) return true;
    dial.place(dial.start);
    return false;
  }

  const Expression& condition_;
  const Scope& scope_;
  Approach approach_;
  Random& random_;
  std::int64_t reads_ = 0;  // For one evaluation of the condition.
  // So many neighbours on each side are tried in turn. Nothing shows which way a prime lies.
  int scanned_ = asks_for_a_prime(condition_) ? widest_prime_gap : 3;
  mutable bool joint_ = false;  // The last round moved the values of a sum together.
};

}  // namespace

bool satisfy(const Expression& condition, const Scope& scope, Approach approach, Random& random) {
  return Search(condition, scope, approach, random).run();
}

}  // namespace banrye::fuzz::language
