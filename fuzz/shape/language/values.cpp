#include "fuzz/shape/language/values.hpp"
#include <algorithm>
#include <utility>
#include "fuzz/shape/language/decimals.hpp"
#include "fuzz/shape/language/primes.hpp"
#include "fuzz/shape/language/reals.hpp"

namespace banrye::fuzz::language {
namespace {

using Maybe = std::optional<Wide>;

constexpr Wide most_value = INT64_MAX;

Wide magnitude(Wide value) { return value < 0 ? -value : value; }

// Results stay below 2^120, so a sum of two never overflows.
Maybe bounded(Wide value) { return magnitude(value) >> 120 == 0 ? Maybe(value) : std::nullopt; }

Maybe product(Wide left, Wide right) {
  const bool narrow = magnitude(left) >> 60 == 0 && magnitude(right) >> 60 == 0;
  if (!narrow && left != 0 && magnitude(right) > (Wide{1} << 120) / magnitude(left)) return {};
  return bounded(left * right);
}

Maybe raised(Wide base, Wide exponent) {
  if (exponent < 0) return {};
  if (magnitude(base) <= 1) exponent = std::min(exponent, 2 + exponent % 2);
  Maybe result = 1;
  for (; result && exponent > 0; --exponent) result = product(*result, base);
  return result;
}

Maybe combined(Expression::Kind kind, Wide left, Wide right) {
  switch (kind) {
    case Expression::negate:
      return -left;
    case Expression::logical_not:
      return left == 0;
    case Expression::absolute:
      return magnitude(left);
    case Expression::prime:
      return left > UINT64_MAX ? Maybe() : left > 0 && is_prime(static_cast<std::uint64_t>(left));
    case Expression::gcd:
      while (right != 0) left = std::exchange(right, left % right);
      return magnitude(left);
    case Expression::minimum:
      return std::min(left, right);
    case Expression::maximum:
      return std::max(left, right);
    case Expression::add:
      return bounded(left + right);
    case Expression::subtract:
      return bounded(left - right);
    case Expression::multiply:
      return product(left, right);
    case Expression::divide:
      return right == 0 ? Maybe() : left / right;
    case Expression::remainder:
      return right == 0 ? Maybe() : left % right;
    case Expression::power:
      return raised(left, right);
    case Expression::equal:
      return left == right;
    case Expression::unequal:
      return left != right;
    case Expression::less:
      return left < right;
    case Expression::at_most:
      return left <= right;
    case Expression::greater:
      return left > right;
    case Expression::at_least:
      return left >= right;
    default:
      return right != 0;  // Of && and ||, where the left side has not decided.
  }
}

Maybe of_field(const Expression& expression, const Scope& scope, std::vector<Slot>* read) {
  const auto field = static_cast<int>(expression.value);
  Cells* const cells = scope.find(field);
  if (cells == nullptr) return {};
  if (expression.kind == Expression::length) return cells->values.size();
  const auto use = [&](Wide& value) {
    if (read != nullptr) read->push_back({&value, &cells->domain, field});
    return value;
  };
  Wide result = 0;
  if (expression.kind == Expression::sum_of_cells) {
    for (Wide& value : cells->values) result += use(value);
    return result;
  }
  for (const Expression& operand : expression.operands) {
    const Maybe index = evaluate(operand, scope, read);
    const Wide size = &operand == &expression.operands.back() ? cells->columns : cells->rows;
    if (!index || *index < 0 || *index >= size) return {};
    result = result * size + *index;
  }
  return result < std::ssize(cells->values) ? Maybe(use(cells->values[result])) : std::nullopt;
}

Maybe of_turns(const Expression& expression, const Scope& scope, std::vector<Slot>* read) {
  const auto block = static_cast<int>(expression.value);
  std::vector<Record>& turns = scope.turns(block);
  const auto in = [&](Record& turn) {
    return evaluate(expression.operands.front(), scope.inner(block, turn), read);
  };
  if (expression.kind == Expression::turn) {
    const Maybe index = evaluate(expression.operands.back(), scope, read);
    return index && *index >= 0 && *index < std::ssize(turns) ? in(turns[*index]) : std::nullopt;
  }
  Maybe total = 0;
  for (auto turn = turns.begin(); total && turn != turns.end(); ++turn) {
    const Maybe each = in(*turn);
    total = each ? bounded(*total + *each) : std::nullopt;
  }
  return total;
}

Maybe number_of_turn(int block, const Scope& scope) {
  const Scope* own = &scope;
  while (own != nullptr && own->block != block) own = own->outer;
  return own == nullptr ? Maybe() : &own->record - own->turns(block).data();
}

// `known` holds the greatest value of each earlier field.
Wide greatest_given(const Declaration& declaration, const std::vector<Wide>& known,
                    const Expression& expression) {
  const auto of = [&](const Expression& part) { return greatest_given(declaration, known, part); };
  if (expression.kind == Expression::constant) return expression.value;
  if (expression.kind == Expression::cell) return known[expression.value];
  if (expression.kind == Expression::turn_number)
    return of(declaration.blocks[expression.value].turns) - 1;
  if (expression.kind <= Expression::length) return most_value;
  const Wide left = of(expression.operands.front());
  const Expression& second = expression.operands.back();
  if (expression.kind == Expression::subtract && second.kind == Expression::turn_number)
    return left;
  const Wide right = expression.operands.size() > 1 ? of(second) : 0;
  return combined(expression.kind, left, right).value_or(most_value);
}

}  // namespace

Wide Domain::position_of(Wide value) const {
  if (listed == nullptr) return Wide{std::clamp(value, low, high)} - low;
  const std::vector<Wide>& members = listed->members;
  if (listed->kind == Field::letters)
    return value >= 0 && value < 256 ? listed->positions[value] : 0;
  if (listed->kind != Field::numbers)
    return (std::find(members.begin(), members.end(), value) - members.begin()) % members.size();
  return std::lower_bound(members.begin(), members.end() - 1, value) - members.begin();
}

Wide Domain::at(Wide position) const {
  position = std::clamp<Wide>(position, 0, last());
  return listed != nullptr ? listed->members[position] : low + position;
}

Wide Domain::simplest() const {
  for (int dropped = places; dropped > 0; --dropped) {
    const Wide step = unit_of(dropped);
    if (const std::optional<Domain> coarse = in_steps_of(step)) return coarse->nearest(0) * step;
  }
  return listed != nullptr && listed->kind != Field::numbers ? at(0) : nearest(0);
}

std::optional<Domain> Domain::in_steps_of(Wide step) const {
  const Domain coarse{low / step + (low % step > 0 ? 1 : 0),
                      high / step - (high % step < 0 ? 1 : 0)};
  return coarse.low <= coarse.high ? std::optional(coarse) : std::nullopt;
}

Cells* Scope::find(int field) const {
  const Field& wanted = declaration.fields[field];
  const Scope* scope = this;
  while (scope != nullptr && scope->block != wanted.block) scope = scope->outer;
  return scope == nullptr ? nullptr : &scope->record.fields[wanted.slot];
}

const Scope& Scope::around(int number) const {
  const Scope* scope = this;
  while (scope->block != declaration.blocks[number].parent) scope = scope->outer;
  return *scope;
}

std::vector<Record>& Scope::turns(int number) const {
  return around(number).record.blocks[declaration.blocks[number].slot];
}

void Scope::furnish() const {
  record.fields.resize(declaration.blocks[block].fields.size());
  record.blocks.resize(declaration.blocks[block].blocks.size());
}

std::optional<Wide> evaluate(const Expression& expression, const Scope& scope,
                             std::vector<Slot>* read) {
  const Expression::Kind kind = expression.kind;
  if (kind == Expression::constant) return expression.value;
  if (kind == Expression::turn_number)
    return number_of_turn(static_cast<int>(expression.value), scope);
  if (kind == Expression::turn || kind == Expression::sum_of_turns)
    return of_turns(expression, scope, read);
  if (kind <= Expression::length) return of_field(expression, scope, read);
  const Maybe left = evaluate(expression.operands.front(), scope, read);
  if (!left) return {};
  if (kind == (*left == 0 ? Expression::both : Expression::either)) return *left != 0;
  const Maybe right =
      expression.operands.size() > 1 ? evaluate(expression.operands.back(), scope, read) : 0;
  return right ? combined(kind, *left, *right) : std::nullopt;
}

double real_of(const Field& field, Wide value) {
  return field.kind == Field::reals ? Reals{field.bits}.value_of(value)
                                    : value_of_decimal(value, field.places);
}

bool is_within_64_bits(Wide low, Wide high) {
  return low >= INT64_MIN && high <= (low < 0 ? Wide{INT64_MAX} : Wide{UINT64_MAX});
}

std::optional<Domain> domain_of(const Field& field, const Scope& scope) {
  if (!field.members.empty()) return Domain{.listed = &field};
  const Maybe low = evaluate(field.low, scope);
  const Maybe high = evaluate(field.high, scope);
  if (!low || !high || *low > *high || !is_within_64_bits(*low, *high)) return {};
  return Domain{*low, *high, nullptr, field.kind == Field::reals ? field.bits : 0, field.places};
}

Wide greatest(const Declaration& declaration, const Expression& expression) {
  if (expression.kind == Expression::constant) return expression.value;
  std::vector<Wide> known;
  known.reserve(declaration.fields.size());
  for (const Field& field : declaration.fields) {
    known.push_back(field.members.empty()
                        ? greatest_given(declaration, known, field.high)
                        : *std::max_element(field.members.begin(), field.members.end()));
  }
  return greatest_given(declaration, known, expression);
}

double most_values(const Declaration& declaration) {
  const auto most = [&](const Expression& count) {
    return std::max(0.0, static_cast<double>(greatest(declaration, count)));
  };
  double all = 0;
  for (const Field& field : declaration.fields) {
    double own = 1;
    for (const Expression& dimension : field.dimensions)
      own *= most(field.longest.value_or(dimension));
    for (int block = field.block; block != 0; block = declaration.blocks[block].parent)
      own *= declaration.blocks[block].is_branch ? 1 : most(declaration.blocks[block].turns);
    all += own;
  }
  return all;
}

std::vector<Slot> slots_of(const Scope& scope, int field) {
  std::vector<Slot> slots;
  for_each_scope(scope, [&](const Scope& inner) {
    if (inner.block != scope.declaration.fields[field].block) return;
    Cells& cells = inner.cells(field);
    if (slots.empty()) slots.reserve(cells.values.size());
    for (Wide& value : cells.values) slots.push_back({&value, &cells.domain, field});
  });
  return slots;
}

}  // namespace banrye::fuzz::language
