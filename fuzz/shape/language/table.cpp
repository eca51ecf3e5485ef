#include "fuzz/shape/language/table.hpp"
#include <algorithm>
#include <unordered_map>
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

bool takes_its_values(const Rule& rule, const Scope& scope) {
  const auto keys_of = [&](int column) {
    std::vector<std::uint64_t> keys;
    for (const Item& item : items_of(rule, scope, column)) keys.push_back(item.key());
    std::sort(keys.begin(), keys.end());
    return keys;
  };
  const std::vector<std::uint64_t> own = keys_of(0);
  const std::vector<std::uint64_t> source = keys_of(1);
  if (rule.kind == Rule::rearranged) return own == source;
  return std::all_of(own.begin(), own.end(), [&](std::uint64_t key) {
    return std::binary_search(source.begin(), source.end(), key);
  });
}

}  // namespace

Table::Table(const Rule& rule, const Scope& scope) : rule_(rule), scope_(scope) {
  if (is_of_a_branch()) branches_ = gather(rule.turns_of);
}

std::vector<const Scope*> Table::gather(int block) {
  const Block& own = scope_.declaration.blocks[block];
  std::vector<const Scope*> scopes;
  for (const Scope* outer : own.is_branch ? gather(own.parent) : std::vector{&scope_}) {
    for (Record& record : outer->turns(block))
      scopes.push_back(&gathered_.emplace_back(outer->inner(block, record)));
  }
  return scopes;
}

Scope Table::turn(std::size_t index) const {
  if (is_of_a_branch()) return *branches_[index];
  return scope_.inner(rule_.turns_of, scope_.turns(rule_.turns_of)[index]);
}

Cells& Table::cells(std::size_t index, int field) const {
  if (rule_.turns_of == 0) return scope_.cells(field);
  return turn(index).record.fields[scope_.declaration.fields[field].slot];
}

std::size_t Table::rows() const {
  if (is_of_a_branch()) return branches_.size();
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

std::uint64_t Table::key(std::size_t index, bool either_way) const {
  if (either_way) {
    const auto [low, high] = std::minmax(at(index, 0), at(index, 1));
    return Random(static_cast<std::uint64_t>(low)).next() + static_cast<std::uint64_t>(high);
  }
  std::uint64_t hash = 0;
  for (const Slot& slot : row(index)) hash = Random(hash + slot.field).next() + *slot.value;
  return hash;
}

// A depth-first search, with a stack of its own, since a path may be as long as the case.
std::vector<std::size_t> Table::back_edges() const {
  struct Vertex {
    enum : std::uint8_t { unseen, open, closed } state = unseen;
    std::vector<std::size_t> edges;
  };
  std::unordered_map<std::uint64_t, Vertex> vertices(rows());
  const auto end_of = [&](std::size_t edge, int column) -> Vertex& {
    return vertices[static_cast<std::uint64_t>(at(edge, column))];
  };
  for (std::size_t edge = rows(); edge-- > 0;) end_of(edge, 0).edges.push_back(edge);
  std::vector<std::size_t> back;
  for (std::size_t first = 0; first < rows(); ++first) {
    for (std::vector path{&end_of(first, 0)}; !path.empty();) {
      Vertex& here = *path.back();
      here.state = here.edges.empty() ? Vertex::closed : Vertex::open;
      if (here.edges.empty()) {
        path.pop_back();
        continue;
      }
      Vertex& next = end_of(here.edges.back(), 1);
      if (next.state == Vertex::open) back.push_back(here.edges.back());
      if (next.state == Vertex::unseen) path.push_back(&next);
      here.edges.pop_back();
    }
  }
  return back;
}

bool Table::update_domains(std::size_t index) const {
  if (rule_.turns_of == 0) return true;
  const Scope own = turn(index);
  return std::all_of(rule_.fields.begin(), rule_.fields.end(), [&](int field) {
    const std::optional<Domain> domain = domain_of(scope_.declaration.fields[field], own);
    if (domain) own.cells(field).domain = *domain;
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
  const Scope own = turn(index);
  const std::vector<Step>& steps = declaration.blocks[rule_.turns_of].steps;
  return std::all_of(steps.begin(), steps.end(), [&](const Step& step) {
    return step.kind != Step::rule || declaration.rules[step.index].kind != Rule::require ||
           holds(declaration.rules[step.index], own);
  });
}

bool Table::lengthen(std::size_t index) const {
  return rule_.turns_of != 0 &&
         std::any_of(rule_.fields.begin(), rule_.fields.end(), [&](int number) {
           const std::optional<Expression>& longest = scope_.declaration.fields[number].longest;
           Cells& word = cells(index, number);
           if (!longest || evaluate(*longest, turn(index)) <= Wide{word.columns}) return false;
           word.values.resize(++word.columns, word.domain.at(0));
           return true;
         });
}

const Expression* Table::length() const {
  if (is_of_a_branch()) return nullptr;
  if (rule_.turns_of != 0) return &scope_.declaration.blocks[rule_.turns_of].turns;
  const Field& first = scope_.declaration.fields[rule_.fields.front()];
  return first.dimensions.size() == 1 && !first.longest ? &first.dimensions.front() : nullptr;
}

// A bound that depends on the other end of the edge, or on the turn, has no value here, and is
// left out.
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

std::uint64_t Item::key() const {
  if (value != nullptr) return static_cast<std::uint64_t>(*value);
  std::uint64_t hash = 0;
  for (const Wide letter : cells->values) hash = Random(hash).next() + letter;
  return hash;
}

std::vector<Item> items_of(const Rule& rule, const Scope& scope, int column) {
  const int field = rule.fields[column];
  const int block = scope.declaration.fields[field].block;
  const Scope* around = &scope;
  while (!scope.declaration.is_within(block, around->block)) around = around->outer;
  std::vector<Item> items;
  // Only the blocks on the way to the field are entered, since the others may not have been made.
  const std::function<void(const Scope&)> add = [&](const Scope& inner) {
    for (const int next : scope.declaration.blocks[inner.block].blocks) {
      if (!scope.declaration.is_within(block, next)) continue;
      for (Record& turn : inner.turns(next)) add(inner.inner(next, turn));
    }
    if (inner.block != block) return;
    Cells& cells = inner.cells(field);
    if (rule.whole_words) return items.push_back({&cells, nullptr});
    for (Wide& value : cells.values) items.push_back({&cells, &value});
  };
  add(*around);
  return items;
}

bool is_stray_space(const std::vector<Wide>& text, std::size_t index) {
  return text[index] == ' ' && (index == 0 || index + 1 == text.size() || text[index - 1] == ' ');
}

bool is_on_border(const Cells& grid, std::size_t index) {
  const std::size_t row = index / grid.columns;
  const std::size_t column = index % grid.columns;
  return row == 0 || column == 0 || row + 1 == grid.rows || column + 1 == grid.columns;
}

bool holds(const Rule& rule, const Scope& scope) {
  if (rule.kind == Rule::require) return evaluate(rule.condition, scope).value_or(0) != 0;
  if (rule.kind == Rule::among || rule.kind == Rule::rearranged)
    return takes_its_values(rule, scope);
  const Table table(rule, scope);
  switch (rule.kind) {
    case Rule::words:
      return every_row(table, [&](std::size_t row) {
        return !is_stray_space(scope.cells(rule.fields.front()).values, row);
      });
    case Rule::simple: {
      std::unordered_set<std::uint64_t> seen(table.rows());
      return every_row(table, [&](std::size_t row) {
        return table.at(row, 0) != table.at(row, 1) && seen.insert(table.key(row, true)).second;
      });
    }
    case Rule::acyclic:
      return table.back_edges().empty();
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
