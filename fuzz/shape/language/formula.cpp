#include "fuzz/shape/language/formula.hpp"
#include <cmath>
#include <numeric>
#include "fuzz/shape/language/patterns.hpp"

namespace banrye::fuzz::language {
namespace {

Formula numeral(Wide value) { return {Formula::number, value}; }

template <class... Operands>
Formula applied(Formula::Kind kind, Operands... operands) {
  return {kind, 0, {Formula{std::move(operands)}...}};
}

// The largest table that so many multiples of its own size would fill, and how many those are.
std::pair<Wide, Wide> colliding(const Position& position) {
  std::pair<Wide, Wide> found(1, position.count);
  Wide smaller = 0;
  for (const Wide buckets : bucket_counts()) {
    const Wide fitting = std::min(position.count, (position.high - position.low) / buckets + 1);
    if (fitting <= smaller) break;
    found = {buckets, std::min(fitting, buckets)};
    smaller = buckets;
  }
  return found;
}

// The operands of one call are drawn in statements of their own, since their order is not fixed.
class Grammar {
 public:
  Grammar(const Vocabulary& vocabulary, Random& random) : words_(vocabulary), random_(random) {}

  Formula any() { return words_.is_size ? size() : words_.places == 0 ? single() : value(0); }

  Formula test() {
    Formula index = place();
    if (random_.one_in(3)) return applied(Formula::remainder, std::move(index), period());
    const Formula limit = random_.pick(std::array{
        half_, half_, half_, numeral(1), applied(Formula::subtract, Formula::count, numeral(1))});
    return applied(Formula::less, std::move(index), limit);
  }

 private:
  int weighted(std::initializer_list<int> weights) {
    int left = random_.below(std::accumulate(weights.begin(), weights.end(), 0));
    int index = 0;
    while ((left -= weights.begin()[index]) >= 0) ++index;
    return index;
  }

  // One of the program's own, or a power of 2 or of 10, give or take 1.
  Formula constant() {
    if (words_.constants.empty() || random_.one_in(2))
      return numeral(draw_landmark(random_, 1 << 20));
    const Wide own = random_.pick(words_.constants);
    return numeral(random_.one_in(2) ? own : own + random_.between(-1, 1));
  }

  Formula near_an_end() {
    const Formula few = numeral(random_.between(1, random_.one_in(2) ? 2 : 20));
    return random_.one_in(3) ? applied(Formula::subtract, Formula::high, few)
                             : applied(Formula::add, Formula::low, few);
  }

  Formula copied() {
    Formula other{Formula::copy, random_.pick(words_.fields)};
    if (!random_.one_in(words_.is_index ? 2 : 4)) return other;
    return applied(random_.one_in(4) ? Formula::subtract : Formula::add, other, numeral(1));
  }

  Formula size() {
    const int chosen = weighted({55, 15, 12, 6, 8, 4});
    return std::array{marks_.greatest, marks_.least, near_an_end(),
                      marks_.middle,   marks_.any,   constant()}[chosen];
  }

  Formula single() {
    const int chosen = weighted({22, 25, 15, 8, 18, 7, words_.fields.empty() ? 0 : 5});
    if (chosen == 6) return copied();
    return std::array{marks_.greatest, marks_.least, near_an_end(),
                      marks_.middle,   marks_.any,   constant()}[chosen];
  }

  Formula place() {
    if (words_.places < 2 || random_.one_in(2)) return {Formula::place};
    return random_.one_in(3) ? applied(Formula::add, Formula::place, Formula::other_place)
                             : Formula{Formula::other_place};
  }

  Formula period() {
    const int chosen = weighted({35, 25, 15, 15, 10});
    return std::array{numeral(2), numeral(random_.between(3, 10)), half_,
                      applied(Formula::root, Formula::count), constant()}[chosen];
  }

  // A number that moves with the place.
  Formula clock(int depth = 0) {
    const int chosen = depth > 1 ? 0 : weighted({50, 10, 11, 13, 4, 5, 7});
    if (chosen == 0) return place();
    const Formula last = applied(Formula::subtract, Formula::count, numeral(1));
    Formula backward = applied(Formula::subtract, last, Formula::place);
    if (chosen == 1) return backward;
    const Formula inner = clock(depth + 1);
    if (chosen == 6) return applied(Formula::random, numeral(0), inner);
    if (chosen == 5) return applied(Formula::minimum, inner, backward);
    const std::array kinds{Formula::divide, Formula::remainder, Formula::minimum};
    return applied(kinds[chosen - 2], inner, chosen == 4 ? half_ : period());
  }

  Formula amount() {
    Formula moving = clock();
    const Formula range = applied(Formula::subtract, Formula::high, Formula::low);
    const int stepping = words_.is_index ? 1 : 9;
    switch (weighted({60, stepping, stepping, stepping, 7, 4})) {
      case 1:
        return applied(Formula::multiply, random_.one_in(3) ? numeral(2) : constant(), moving);
      case 2:
        return applied(Formula::divide, applied(Formula::multiply, range, moving), Formula::count);
      case 3:
        return applied(Formula::multiply, Formula::buckets,
                       applied(Formula::remainder, Formula::place, Formula::collisions));
      case 4:
        return applied(Formula::add, moving, applied(Formula::random, numeral(0), numeral(2)));
      case 5:
        return applied(Formula::multiply, moving, clock());
      default:
        return moving;
    }
  }

  Formula value(int depth) {
    const int copying = words_.fields.empty() ? 0 : words_.is_index ? 20 : 8;
    switch (weighted(
        {9, 11, 16, 6, 2, 22, 12, copying, words_.is_index ? 18 : 0, depth < 2 ? 12 : 0})) {
      case 0:
        return marks_.least;
      case 1:
        return marks_.greatest;
      case 2:
        return marks_.any;
      case 3: {
        const Formula few = applied(Formula::random, numeral(0), numeral(random_.between(1, 3)));
        return random_.one_in(3) ? applied(Formula::subtract, Formula::high, few)
                                 : applied(Formula::add, Formula::low, few);
      }
      case 4:
        return constant();
      case 5:
        return applied(Formula::add, Formula::low, amount());
      case 6:
        return applied(Formula::subtract, Formula::high, amount());
      case 7:
        return copied();
      case 8:  // Each vertex but the first, so that the other end of its edge is its parent.
        return applied(Formula::add, marks_.rising, numeral(1));
      default: {
        const Formula condition = test();
        const Formula first = value(depth + 1);
        return applied(Formula::choice, condition, first, value(depth + 1));
      }
    }
  }

  const Vocabulary& words_;
  Random& random_;
  Landmarks marks_ = landmarks_of(words_);
  Formula half_ = applied(Formula::divide, Formula::count, numeral(2));
};

// Chance counts for more than any short pattern, since a reader cannot see through it. Starting
// from the least value counts for nothing, since it keeps a value in its range.
int complexity_of(const Formula& formula) {
  if (formula.kind == Formula::add && formula.operands[0].kind == Formula::low)
    return complexity_of(formula.operands[1]);
  int sum = formula.kind == Formula::low ? 1 : formula.kind == Formula::random ? 12 : 2;
  for (const Formula& operand : formula.operands) sum += complexity_of(operand);
  return sum;
}

// The formula with one of its parts, or the whole, replaced by an operand of that part.
void add_pruned(const Formula& formula, std::vector<Formula>& pruned) {
  for (std::size_t index = 0; index < formula.operands.size(); ++index) {
    pruned.push_back(formula.operands[index]);
    std::vector<Formula> inner;
    add_pruned(formula.operands[index], inner);
    for (Formula& operand : inner)
      pruned.emplace_back(formula).operands[index] = std::move(operand);
  }
}

}  // namespace

std::span<const int> bucket_counts() {
  static constexpr std::array counts{13,   29,    59,    127,   257,   541,    1109,   2357,
                                     5087, 10273, 20753, 42043, 85229, 172933, 351061, 712697};
  return counts;
}

Wide evaluate(const Formula& formula, const Position& position, Random& random) {
  switch (formula.kind) {
    case Formula::low:
      return position.low;
    case Formula::high:
      return position.high;
    case Formula::number:
      return formula.value;
    case Formula::place:
      return position.place;
    case Formula::other_place:
      return position.other_place;
    case Formula::count:
      return position.count;
    case Formula::copy:
      return position.copy(static_cast<int>(formula.value));
    case Formula::buckets:
      return colliding(position).first;
    case Formula::collisions:
      return colliding(position).second;
    default:
      break;
  }
  const Wide left = evaluate(formula.operands.front(), position, random);
  if (formula.kind == Formula::root)
    return static_cast<Wide>(std::sqrt(static_cast<double>(std::max<Wide>(left, 0))));
  if (formula.kind == Formula::choice)
    return evaluate(formula.operands[left != 0 ? 1 : 2], position, random);
  const Wide right = evaluate(formula.operands.back(), position, random);
  constexpr Wide most_factor = Wide{1} << 62;
  switch (formula.kind) {
    case Formula::random:
      return left + draw_up_to(random, std::max<Wide>(right - left, 0));
    case Formula::add:
      return left + right;
    case Formula::subtract:
      return left - right;
    case Formula::multiply:
      return std::clamp(left, -most_factor, most_factor) *
             std::clamp(right, -most_factor, most_factor);
    case Formula::divide:
      return right == 0 ? left : left / right;
    case Formula::remainder:
      return right == 0 ? 0 : left % right;
    case Formula::minimum:
      return std::min(left, right);
    default:
      return left < right ? 1 : 0;
  }
}

Landmarks landmarks_of(const Vocabulary& vocabulary) {
  const Formula sum = applied(Formula::add, Formula::low, Formula::high);
  return {.middle = vocabulary.is_size ? applied(Formula::root, Formula::high)
                                       : applied(Formula::divide, sum, numeral(2)),
          .any = applied(Formula::random, Formula::low, Formula::high),
          .rising = applied(Formula::add, Formula::low, Formula::place),
          .falling = applied(Formula::subtract, Formula::high, Formula::place)};
}

Formula any_formula(const Vocabulary& vocabulary, Random& random) {
  return Grammar(vocabulary, random).any();
}

Formula varied(const Formula& formula, const Vocabulary& vocabulary, Random& random) {
  Grammar grammar(vocabulary, random);
  if (vocabulary.is_size || vocabulary.places == 0) return grammar.any();
  if (formula.kind != Formula::choice) {
    Formula split = applied(Formula::choice, grammar.test(), formula, formula);
    const int other = random.between(1, 2);
    split.operands[other] = grammar.any();
    return split;
  }
  const int part = random.below(3);
  if (part > 0 && random.one_in(3)) return formula.operands[part];
  Formula changed = formula;
  changed.operands[part] = part == 0 ? grammar.test() : grammar.any();
  return changed;
}

std::vector<Formula> simpler_formulas(const Formula& formula, const Vocabulary& vocabulary) {
  const Landmarks marks = landmarks_of(vocabulary);
  std::vector<Formula> found{marks.least, marks.greatest};
  if (vocabulary.places > 0 && !vocabulary.is_size)
    found.insert(found.end(), {marks.rising, marks.falling});
  add_pruned(formula, found);
  std::erase_if(found,
                [&](const Formula& one) { return complexity_of(one) >= complexity_of(formula); });
  std::stable_sort(found.begin(), found.end(), [](const Formula& one, const Formula& other) {
    return complexity_of(one) < complexity_of(other);
  });
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

}  // namespace banrye::fuzz::language
