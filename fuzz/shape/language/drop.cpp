#include "fuzz/shape/language/drop.hpp"
#include <algorithm>
#include "fuzz/shape/language/table.hpp"

namespace banrye::fuzz::language {
namespace {

// c, if the expression is the field plus c.
std::optional<Wide> offset_from(const Expression& expression, int field) {
  if (expression.kind == Expression::cell && expression.value == field) return 0;
  const bool adds = expression.kind == Expression::add;
  if (!adds && expression.kind != Expression::subtract) return {};
  const Expression& term = expression.operands.back();
  if (term.kind != Expression::constant || term.value > 2 ||
      offset_from(expression.operands.front(), field) != 0)
    return {};
  return adds ? term.value : -term.value;
}

// What the first thing is called, if the field holds indices of the things that `count` counts.
std::optional<Wide> base_of(const Field& field, int count) {
  const std::optional<Wide> offset = offset_from(field.high, count);
  if (!offset || field.counts) return {};
  const bool plain = field.low.kind == Expression::constant && field.low.value <= 1;
  return plain ? field.low.value : *offset + 1;
}

class Dropper {
 public:
  Dropper(const Scope& scope, int count, Span span, bool renumber)
      : owner_(scope), count_(count), span_(span), renumber_(renumber) {}

  void run() {
    for_each_scope(owner_, [&](const Scope& scope) {
      for (const int block : declaration_.blocks[scope.block].blocks) drop_turns(block, scope);
    });
    for_each_scope(owner_, [&](const Scope& scope) {
      for (const int field : declaration_.blocks[scope.block].fields)
        drop_cells(declaration_.fields[field], scope.cells(field));
    });
    owner_.cells(count_).values.front() -= span_.length;
  }

 private:
  bool is_dropped(Wide index) const {
    return index >= span_.first && index < span_.first + span_.length;
  }

  // Where there are fewer of them than the count, as with N - 1 edges, the span moves back to fit.
  bool is_dropped_of(std::size_t index, std::size_t all) const {
    const Wide beyond = std::max<Wide>(0, Wide{span_.first} + span_.length - all);
    return is_dropped(index + beyond);
  }

  void drop_cells(const Field& field, Cells& cells) const {
    const auto counted = [&](std::size_t axis) {
      return !field.longest && offset_from(field.dimensions[axis], count_).has_value();
    };
    const bool rows = field.dimensions.size() == 2 && counted(0);
    const bool columns = !field.is_single() && counted(field.dimensions.size() - 1);
    std::size_t kept = 0;
    for (std::size_t at = 0; at < cells.values.size(); ++at) {
      if (rows && is_dropped_of(at / cells.columns, cells.rows)) continue;
      if (columns && is_dropped_of(at % cells.columns, cells.columns)) continue;
      cells.values[kept++] = cells.values[at];
    }
    cells.values.resize(kept);
    if (rows) cells.rows -= std::min<std::size_t>(cells.rows, span_.length);
    if (columns) cells.columns -= std::min<std::size_t>(cells.columns, span_.length);
    const std::optional<Wide> base = base_of(field, count_);
    if (!renumber_ || !base) return;
    for (Wide& value : cells.values)
      value -= std::clamp<Wide>(Wide{value} - *base - span_.first + 1, 0, span_.length);
  }

  // Merges each dropped vertex into a neighbour, and marks the edges that did so.
  void contract(std::vector<Record>& turns, const Field& one, const Field& other,
                std::vector<bool>& gone) const {
    const Domain vertices{*base_of(one, count_),
                          *base_of(one, count_) + owner_.cells(count_).values.front()};
    Components merged(vertices.last() + 1);
    const auto end = [&](Record& turn, const Field& field) -> Wide& {
      return turn.fields[field.slot].values.front();
    };
    for (std::size_t at = 0; at < turns.size(); ++at) {
      std::size_t from = merged.root(vertices.position_of(end(turns[at], one)));
      std::size_t into = merged.root(vertices.position_of(end(turns[at], other)));
      if (!is_dropped(from)) std::swap(from, into);
      gone[at] = is_dropped(from);
      if (gone[at]) merged.join(from, into);
    }
    for (Record& turn : turns) {
      for (const Field* field : {&one, &other})
        end(turn, *field) = vertices.at(merged.root(vertices.position_of(end(turn, *field))));
    }
  }

  bool must_stay_connected(int block) const {
    return std::any_of(declaration_.rules.begin(), declaration_.rules.end(), [&](const Rule& rule) {
      return rule.turns_of == block && (rule.kind == Rule::tree || rule.kind == Rule::connected);
    });
  }

  std::vector<bool> turns_to_drop(int block, std::vector<Record>& turns) const {
    std::vector<const Field*> indices;
    for (const int number : declaration_.blocks[block].fields) {
      const Field& field = declaration_.fields[number];
      if (renumber_ && field.is_single() && base_of(field, count_)) indices.push_back(&field);
    }
    std::vector<bool> gone(turns.size());
    const bool counted = offset_from(declaration_.blocks[block].turns, count_).has_value();
    if (indices.size() >= 2 && must_stay_connected(block) && declaration_.fields[count_].sizes) {
      contract(turns, *indices[0], *indices[1], gone);
      return gone;
    }
    for (std::size_t at = 0; at < turns.size(); ++at) {
      const auto names_one = [&](const Field* field) {
        return is_dropped(Wide{turns[at].fields[field->slot].values.front()} -
                          *base_of(*field, count_));
      };
      gone[at] = counted ? is_dropped_of(at, turns.size())
                         : std::any_of(indices.begin(), indices.end(), names_one);
    }
    return gone;
  }

  void drop_turns(int block, const Scope& scope) const {
    std::vector<Record>& turns = scope.turns(block);
    const std::vector<bool> gone = turns_to_drop(block, turns);
    const Expression& count = declaration_.blocks[block].turns;
    const bool has_own_count =
        count.kind == Expression::cell && count.operands.empty() && count.value != count_;
    std::vector<Record> kept;
    for (std::size_t at = 0; at < turns.size(); ++at) {
      if (!gone[at]) kept.push_back(std::move(turns[at]));
    }
    if (has_own_count && kept.size() < turns.size())
      scope.cells(static_cast<int>(count.value)).values.front() = std::ssize(kept);
    turns = std::move(kept);
  }

  const Scope& owner_;
  const Declaration& declaration_ = owner_.declaration;
  int count_;
  Span span_;
  bool renumber_;
};

}  // namespace

void drop(const Scope& scope, int field, Span span, bool renumber) {
  Dropper(scope, field, span, renumber).run();
}

bool has_indices(const Declaration& declaration, int field) {
  return std::any_of(declaration.fields.begin(), declaration.fields.end(),
                     [&](const Field& other) { return base_of(other, field).has_value(); });
}

}  // namespace banrye::fuzz::language
