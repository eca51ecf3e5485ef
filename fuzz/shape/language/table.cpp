#include "fuzz/shape/language/table.hpp"
#include <algorithm>
#include <unordered_set>
#include "fuzz/support/random.hpp"

namespace banrye::fuzz::language {
namespace {

bool is_connected(const Rule& rule, const Table& table) {
  const std::optional<Domain> vertices = table.vertices();
  if (!vertices || vertices->last() > table.rows()) return false;
  if (rule.kind == Rule::tree && vertices->last() != table.rows()) return false;
  Components components(vertices->last() + 1);
  Wide joins = 0;
  for (std::size_t row = 0; row < table.rows(); ++row)
    joins += components.join(vertices->position_of(table.at(row, 0)),
                             vertices->position_of(table.at(row, 1)))
                 ? 1
                 : 0;
  return joins == vertices->last();
}

template <class Test>
bool every_row(const Table& table, Test test) {
  for (std::size_t row = 0; row < table.rows(); ++row) {
    if (!test(row)) return false;
  }
  return true;
}

}  // namespace

Cells& Table::cells(std::size_t index, int field) const {
  if (rule_.turns_of == 0) return scope_.cells(field);
  return scope_.turns(rule_.turns_of)[index].fields[scope_.declaration.fields[field].slot];
}

std::size_t Table::rows() const {
  if (rule_.turns_of != 0) return scope_.turns(rule_.turns_of).size();
  std::size_t least = SIZE_MAX;
  for (const int field : rule_.fields) least = std::min(least, scope_.cells(field).values.size());
  return least;
}

Wide& Table::at(std::size_t index, int column) const {
  return cells(index, rule_.fields[column]).values[rule_.turns_of == 0 ? index : 0];
}

std::vector<Slot> Table::row(std::size_t index) const {
  std::vector<Slot> slots;
  for (const int field : rule_.fields) {
    Cells& own = cells(index, field);
    const std::size_t first = rule_.turns_of == 0 ? index : 0;
    const std::size_t end = rule_.turns_of == 0 ? index + 1 : own.values.size();
    for (std::size_t at = first; at < end; ++at)
      slots.push_back({&own.values[at], &own.domain, field});
  }
  return slots;
}

std::uint64_t Table::key(std::size_t index) const {
  std::uint64_t hash = 0;
  for (const Slot& slot : row(index)) hash = Random(hash + slot.field).next() + *slot.value;
  return hash;
}

bool Table::update_domains(std::size_t index) const {
  if (rule_.turns_of == 0) return true;
  const Scope turn = scope_.inner(rule_.turns_of, scope_.turns(rule_.turns_of)[index]);
  return std::all_of(rule_.fields.begin(), rule_.fields.end(), [&](int field) {
    const std::optional<Domain> domain = domain_of(scope_.declaration.fields[field], turn);
    if (domain) turn.cells(field).domain = *domain;
    return domain.has_value();
  });
}

bool Table::fits(std::size_t index) const {
  const std::vector<Slot> slots = row(index);
  const auto within = [](const Slot& slot) {
    return slot.domain->nearest(*slot.value) == *slot.value;
  };
  if (!update_domains(index) || !std::all_of(slots.begin(), slots.end(), within)) return false;
  if (rule_.turns_of == 0) return true;
  const Declaration& declaration = scope_.declaration;
  const Scope turn = scope_.inner(rule_.turns_of, scope_.turns(rule_.turns_of)[index]);
  const std::vector<Step>& steps = declaration.blocks[rule_.turns_of].steps;
  return std::all_of(steps.begin(), steps.end(), [&](const Step& step) {
    return step.kind != Step::rule || declaration.rules[step.index].kind != Rule::require ||
           holds(declaration.rules[step.index], turn);
  });
}

bool Table::lengthen(std::size_t index) const {
  return rule_.turns_of != 0 &&
         std::any_of(rule_.fields.begin(), rule_.fields.end(), [&](int number) {
           const std::optional<Expression>& longest = scope_.declaration.fields[number].longest;
           Cells& word = cells(index, number);
           if (!longest || evaluate(*longest, scope_) <= Wide{word.columns}) return false;
           word.values.resize(++word.columns, word.domain.at(0));
           return true;
         });
}

const Expression* Table::length() const {
  if (rule_.turns_of != 0) return &scope_.declaration.blocks[rule_.turns_of].turns;
  const Field& first = scope_.declaration.fields[rule_.fields.front()];
  return first.dimensions.size() == 1 && !first.longest ? &first.dimensions.front() : nullptr;
}

// A bound that depends on the other end of the edge has no value here, and is left out.
std::optional<Domain> Table::vertices() const {
  std::optional<Wide> low;
  std::optional<Wide> high;
  for (const int number : rule_.fields) {
    const Field& field = scope_.declaration.fields[number];
    if (const auto own = evaluate(field.low, scope_)) low = std::min(*own, low.value_or(*own));
    if (const auto own = evaluate(field.high, scope_)) high = std::max(*own, high.value_or(*own));
  }
  if (!low || !high || *low > *high || !is_within_64_bits(*low, *high)) return {};
  return Domain{*low, *high};
}

bool is_on_border(const Cells& grid, std::size_t index) {
  const std::size_t row = index / grid.columns;
  const std::size_t column = index % grid.columns;
  return row == 0 || column == 0 || row + 1 == grid.rows || column + 1 == grid.columns;
}

bool holds(const Rule& rule, const Scope& scope) {
  if (rule.kind == Rule::require) return evaluate(rule.condition, scope).value_or(0) != 0;
  const Table table(rule, scope);
  switch (rule.kind) {
    case Rule::border:
      return every_row(table, [&](std::size_t row) {
        return table.at(row, 0) == rule.value ||
               !is_on_border(scope.cells(rule.fields.front()), row);
      });
    case Rule::count: {
      Wide times = 0;
      for (std::size_t row = 0; row < table.rows(); ++row)
        times += table.at(row, 0) == rule.value ? 1 : 0;
      return times >= evaluate(rule.low, scope).value_or(times + 1) &&
             times <= evaluate(rule.high, scope).value_or(-1);
    }
    case Rule::distinct: {
      std::unordered_set<std::uint64_t> seen(table.rows());
      return every_row(table, [&](std::size_t row) { return seen.insert(table.key(row)).second; });
    }
    case Rule::increasing:
      return every_row(table, [&](std::size_t row) {
        return row == 0 || table.at(row - 1, 0) < table.at(row, 0);
      });
    case Rule::sorted:
      return every_row(table, [&](std::size_t row) {
        return row == 0 || table.at(row - 1, 0) <= table.at(row, 0);
      });
    default:
      return is_connected(rule, table);
  }
}

}  // namespace banrye::fuzz::language
