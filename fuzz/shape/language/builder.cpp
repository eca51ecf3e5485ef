#include "fuzz/shape/language/builder.hpp"
#include <algorithm>
#include <cmath>
#include "fuzz/shape/language/decimals.hpp"
#include "fuzz/shape/language/marks.hpp"

namespace banrye::fuzz::language {
namespace {

constexpr int most_passes = 12;
// What one try may spend on its rules. Each value adds enough to settle a sum over it a few times.
constexpr std::int64_t least_reads = 10'000'000;
constexpr std::int64_t reads_for_a_value = 200;
constexpr std::int64_t reads_for_a_visit = 10;

bool has_a_size(const Field& field) { return (field.sizes && !field.derived) || field.longest; }

Wide greatest_size(const Declaration& declaration, int number) {
  const Field& field = declaration.fields[number];
  return greatest(declaration, field.longest.value_or(Expression{Expression::cell, number}));
}

bool is_same(const Expression& one, const Expression& other) {
  return one.kind == other.kind && one.value == other.value &&
         std::equal(one.operands.begin(), one.operands.end(), other.operands.begin(),
                    other.operands.end(), is_same);
}

class Builder {
 public:
  Builder(const Declaration& declaration, const Style& style, const Reach& reach, Random& random,
          const Filler* filler = nullptr)
      : declaration_(declaration), style_(style), reach_(reach), random_(random), filler_(filler) {
    patterns_.reserve(declaration.fields.size());
    for (std::size_t field = 0; field < declaration.fields.size(); ++field)
      patterns_.emplace_back(style.pattern, random);
  }

  // One field is as large as the size asked for. It is one that can be, if any can.
  void choose_lead() {
    std::vector<int> able;
    Wide best = 0;
    for (int field = 0; field < std::ssize(declaration_.fields); ++field) {
      if (!has_a_size(declaration_.fields[field])) continue;
      const Wide most = std::min<Wide>(greatest_size(declaration_, field), reach_.size);
      if (most > best) able.clear();
      best = std::max(best, most);
      if (most == best) able.push_back(field);
    }
    lead_ = able.empty() ? -1 : random_.pick(able);
    unlimited_ = reach_.size >= largest_size_of(declaration_);
    fresh_ = true;
  }

  std::optional<Unmet> run(Record& record) {
    for (pass_ = 0; pass_ < most_passes && !is_spent(); ++pass_) {
      changed_ = false;
      values_ = 0;
      if (!visit({declaration_, record}, reach_.size)) return unmet_;
      if (!changed_) return std::nullopt;
      reads_left_ -= reads_for_a_visit * static_cast<std::int64_t>(values_);
    }
    return unmet_;
  }

  Wide values() const { return values_; }
  bool has_adjusted() const { return pass_ > 0; }
  bool is_spent() const { return reads_left_ < 0; }

 private:
  Approach approach() {
    const bool keeps_values = filler_ != nullptr || style_.pattern == Pattern::highest;
    return {style_.pattern != Pattern::simplest && !keeps_values && pass_ < 2, pass_ % 3 != 0,
            &reads_left_, keeps_values};
  }

  // Each returns false if it cannot be met. `size` caps the counts that it draws.
  bool visit(const Scope& scope, Wide size) {
    scope.furnish();
    for (const Step& step : declaration_.blocks[scope.block].steps) {
      if (step.kind == Step::repeat && !visit_turns(step.index, scope, size)) return false;
      if (step.kind == Step::rule && !holds(declaration_.rules[step.index], scope)) {
        change(declaration_.rules[step.index].place);
        if (!arrange(declaration_.rules[step.index], scope, approach(), random_)) return false;
      }
      for (const int field : step.fields) {
        if (!visit_field(field, scope, size)) return false;
      }
    }
    return true;
  }

  void change(Offset place) {
    changed_ = true;
    unmet_ = {place};
  }

  bool make_hold(const Expression& low, const Expression& high, Offset place, const Scope& scope) {
    change(place);
    return satisfy({Expression::at_most, 0, {low, high}}, scope, approach(), random_);
  }

  std::optional<Wide> count(const Expression& expression, Offset place, const Scope& scope) {
    if (const Wide value = evaluate(expression, scope).value_or(-1); value >= 0) return value;
    return make_hold({}, expression, place, scope) ? evaluate(expression, scope) : std::nullopt;
  }

  bool spend(Wide rows, Wide columns, Offset place) {
    const Wide most = reach_.values;
    values_ += std::min(rows, most + 1) * std::clamp<Wide>(columns, 1, most + 1);
    if (values_ > most)
      unmet_ = {place, true, static_cast<double>(values_) / static_cast<double>(most),
                phrase("even the smallest case has more than {0} values")};
    return values_ <= most;
  }

  Wide draw_size(int number, Wide low, Wide high, Wide size) {
    const Field& field = declaration_.fields[number];
    if (style_.pattern == Pattern::simplest) return low;
    if (style_.counts == Style::full) return field.derived ? high : std::clamp(size, low, high);
    if (field.derived)
      size = unlimited_ && field.block == 0 ? high : size * std::min<Wide>(size, 20);
    // The turns around the leading field are few, so that it has room.
    if (lead_ >= 0 && lead_ != number && counts_turns_around(number, lead_))
      size = std::min<Wide>(size, 3);
    const Wide room = std::clamp(size, low, high) - low;
    if (number == lead_ && (field.block == 0 || !std::exchange(led_, true))) return low + room;
    if (style_.counts == Style::most)
      return low + room - (random_.one_in(2) ? 0 : draw_any_scale(random_, room / 4));
    if (style_.counts == Style::least || random_.one_in(3))
      return low + draw_any_scale(random_, room);
    return low + (random_.one_in(4) ? room : draw_up_to(random_, room));
  }

  bool counts_turns_around(int number, int inner) const {
    std::vector<int> read;
    for (int block = declaration_.fields[inner].block; block != 0;
         block = declaration_.blocks[block].parent)
      add_fields_of(declaration_.blocks[block].turns, read);
    return std::count(read.begin(), read.end(), number) > 0;
  }

  // The part of a field's range that is drawn from.
  Domain within_reach(const Field& field, Domain domain) const {
    if (reach_.magnitude == INT64_MAX || field.kind != Field::numbers || field.sizes ||
        !field.members.empty() || is_index(declaration_, field))
      return domain;
    const Wide centre = domain.simplest();
    const Wide room = reach_.magnitude * unit_of(std::min(field.places, 18));
    domain.low = std::max(domain.low, centre - room - 1);
    domain.high = std::min(domain.high, centre + room);
    return domain;
  }

  Wide draw(const Gap& gap, Wide size) {
    if (filler_ != nullptr) return (*filler_)(gap);
    const Domain& domain = gap.domain;
    if (!gap.is_length && !declaration_.fields[gap.field].sizes)
      return patterns_[gap.field].draw(domain, random_);
    return domain.nearest(draw_size(gap.field, domain.at(0), domain.at(domain.last()), size));
  }

  // A word with a length of its own keeps it, as far as that is allowed.
  std::optional<Wide> columns_of(int number, const Scope& scope, Wide size) {
    const Field& field = declaration_.fields[number];
    if (field.is_single()) return 1;
    const Expression& length = field.dimensions.back();
    if (!field.longest) return count(length, field.place, scope);
    const auto is_sound = [&] {
      const Wide shortest = evaluate(length, scope).value_or(-1);
      return shortest >= 0 && shortest <= evaluate(*field.longest, scope).value_or(-1);
    };
    if (!is_sound() && !(count(length, field.place, scope) &&
                         make_hold(length, *field.longest, field.place, scope) && is_sound()))
      return {};
    const Wide low = *evaluate(length, scope);
    const Wide high = *evaluate(*field.longest, scope);
    const Cells& cells = scope.cells(number);
    return cells.rows == 0 ? draw({number, scope, {low, high}, true}, size)
                           : std::clamp<Wide>(cells.columns, low, high);
  }

  bool visit_field(int number, const Scope& scope, Wide size) {
    const Field& field = declaration_.fields[number];
    const std::optional<Wide> rows =
        field.dimensions.size() == 2 ? count(field.dimensions.front(), field.place, scope) : 1;
    const std::optional<Wide> columns = rows ? columns_of(number, scope, size) : std::nullopt;
    if (!columns || !spend(*rows, *columns, field.place)) return false;
    std::optional<Domain> domain = domain_of(field, scope);
    if (!domain && *rows > 0 && *columns > 0) {
      if (make_hold(field.low, field.high, field.place, scope)) domain = domain_of(field, scope);
      unmet_.cause = phrase(
          "this range is empty or beyond 64 bits in every case that was tried; "
          "its lower bound comes first");
      if (!domain) return false;
    }
    Cells& cells = scope.cells(number);
    if (pass_ == 0) reads_left_ += reads_for_a_value * static_cast<std::int64_t>(*rows * *columns);
    cells.domain = domain.value_or(Domain());
    if (cells.rows != *rows || cells.columns != *columns)
      resize(number, scope, *rows, *columns, size);
    for (Wide& value : cells.values) value = cells.domain.nearest(value);
    return true;
  }

  // What a filler gives depends on the length, so none of that is kept.
  void resize(int number, const Scope& scope, std::size_t rows, std::size_t columns, Wide size) {
    Cells& cells = scope.cells(number);
    Cells made{{}, rows, columns, cells.domain};
    made.values.reserve(rows * columns);
    Gap gap{number, scope,  within_reach(declaration_.fields[number], cells.domain), false, 0, 0,
            rows,   columns};
    for (gap.row = 0; gap.row < rows; ++gap.row) {
      for (gap.column = 0; gap.column < columns; ++gap.column) {
        const bool kept = filler_ == nullptr && gap.row < cells.rows && gap.column < cells.columns;
        made.values.push_back(kept ? cells.values[gap.row * cells.columns + gap.column]
                                   : draw(gap, size));
      }
    }
    if (fresh_ && cells.values.empty() && made.values.size() > 1) put_in_order(made.values);
    cells = std::move(made);
  }

  // Rising, falling, mirrored or periodic.
  void put_in_order(std::vector<Wide>& values) {
    if (!style_.in_order && (style_.pattern || !random_.one_in(5))) return;
    const int kind = random_.below(style_.in_order ? 2 : 4);
    const std::size_t period = random_.between(2, 4);
    if (kind < 2) std::sort(values.begin(), values.end());
    if (kind == 1) std::reverse(values.begin(), values.end());
    if (kind == 2) std::copy_n(values.begin(), values.size() / 2, values.rbegin());
    for (std::size_t at = period; kind == 3 && at < values.size(); ++at)
      values[at] = values[at - period];
  }

  bool visit_turns(int number, const Scope& scope, Wide size) {
    const Block& block = declaration_.blocks[number];
    const std::optional<Wide> wanted = count(block.turns, block.place, scope);
    // A rule on every pair costs far more to keep than a value does, and adds nothing to the case.
    const bool is_on_pairs = block.fields.empty() && block.blocks.empty() && block.parent != 0 &&
                             declaration_.blocks[block.parent].fields.empty();
    if (!wanted || (!block.is_branch && !spend(*wanted, is_on_pairs ? 16 : 1, block.place)))
      return false;
    // A turn has a value for each field, so too many turns show before any is made.
    const Wide before = values_;
    if (!spend(*wanted, std::ssize(block.fields), block.place)) return false;
    values_ = before;
    std::vector<Record>& turns = scope.turns(number);
    const bool is_new = turns.empty();
    turns.resize(*wanted);
    // Many turns share the size between them.
    const Wide inner_size = *wanted <= 8 || style_.counts == Style::full
                                ? size
                                : std::min(size, std::max<Wide>(8, 4 * size / *wanted));
    for (Record& turn : turns) {
      const Scope inner = scope.inner(number, turn);
      if (visit(inner, inner_size) && avoid_mark(inner)) continue;
      unmet_.excess *=
          static_cast<double>(turns.size()) / static_cast<double>(&turn - turns.data() + 1);
      return false;
    }
    if (fresh_ && is_new && !turns.empty() && !block.is_branch) shape_turns(number, scope);
    return true;
  }

  bool avoid_mark(const Scope& turn) {
    if (!looks_like_mark(turn)) return true;
    change(declaration_.blocks[turn.block].place);
    unmet_.cause = phrase(
        "each turn could be taken for what follows; write the count, or end with a "
        "mark that no turn needs to be, such as end:0");
    return set_apart_from_mark(turn, random_);
  }

  // Two single fields with the same upper bound, which is a size, are taken for a graph's edges.
  std::optional<Rule> pairs_of(int block) const {
    for (const Rule& rule : declaration_.rules) {
      if (rule.turns_of == block && (rule.kind == Rule::tree || rule.kind == Rule::connected))
        return rule;
    }
    const std::vector<int>& fields = declaration_.blocks[block].fields;
    for (std::size_t at = 1; at < fields.size(); ++at) {
      const Field& one = declaration_.fields[fields[at - 1]];
      const Field& other = declaration_.fields[fields[at]];
      if (one.is_single() && other.is_single() && one.members.empty() && other.members.empty() &&
          one.is_whole() && other.is_whole() && is_same(one.high, other.high))
        return Rule{.fields = {fields[at - 1], fields[at]}, .turns_of = block};
    }
    return {};
  }

  void shape_turns(int block, const Scope& scope) {
    const std::optional<Rule> pairs = pairs_of(block);
    if (pairs && (style_.graph || pairs->kind != Rule::require)) {
      const Graph any = random_.pick(
          std::array{Graph::any, Graph::any, Graph::any, Graph::any, Graph::path, Graph::star});
      lay_tree(Table(*pairs, scope), style_.graph.value_or(any), random_);
      changed_ = true;
    }
    if (!style_.in_order || declaration_.blocks[block].fields.empty()) return;
    std::vector<Record>& turns = scope.turns(block);
    std::stable_sort(turns.begin(), turns.end(), [](const Record& one, const Record& other) {
      return one.fields.front().values < other.fields.front().values;
    });
    if (random_.one_in(2)) std::reverse(turns.begin(), turns.end());
    changed_ = true;  // A turn's bounds may depend on its number.
  }

  const Declaration& declaration_;
  const Style& style_;
  const Reach& reach_;
  Random& random_;
  const Filler* filler_;
  std::vector<Pattern> patterns_;  // By field.
  bool fresh_ = false;
  int lead_ = -1;
  bool led_ = false;  // The leading field has had its full size in one turn.
  bool unlimited_ = false;
  int pass_ = 0;
  bool changed_ = false;  // What came earlier in this pass may no longer hold.
  Wide values_ = 0;
  std::int64_t reads_left_ = least_reads;
  Unmet unmet_;
};

struct Built {
  Result<Values, Unmet> made;
  Wide values = 0;
  int cuts = 0;  // How often the size was lowered, because the case had too many values.
};

Built build_within(const DeclarationPointer& declaration, const Style& style, Reach reach,
                   Random& random) {
  constexpr int most_tries = 200;
  std::optional<Unmet> unmet;
  int cuts = 0;
  for (int tries = 1; tries <= most_tries; ++tries) {
    // A style may stand in the way of a rule. So may the size: a rule can need a larger one.
    const Style now = tries - cuts > 8 ? Style() : style;
    Values values{declaration, {}};
    Builder builder(*declaration, now, reach, random);
    builder.choose_lead();
    unmet = builder.run(values.record);
    if (!unmet) return {std::move(values), builder.values(), cuts};
    if (unmet->too_large) {
      if (reach.size > 1) reach.size = size_after_cut(reach.size, unmet->excess, cuts++);
    } else if (builder.is_spent()) {
      // Tries of this cost cannot go on.
      if (reach.size == 1) break;
      reach.size = std::max(1, reach.size / 4);
    } else if (reach.size > 100 && tries % 4 == 0) {
      reach.size = reach.size / 3 * 2;
    } else if (tries > 20) {
      reach.size = tries % 2 == 0 ? random.between(1, tries) : reach.size + 1;
      reach.magnitude = tries > most_tries / 2 ? INT64_MAX : reach.magnitude;
    }
  }
  return {*unmet};
}

}  // namespace

std::optional<Unmet> complete(Values& values, const Style& style, const Reach& reach,
                              Random& random) {
  return Builder(*values.declaration, style, reach, random).run(values.record);
}

Filled fill(Values& values, const Filler& filler, const Reach& reach, Random& random) {
  const Style style{Pattern::simplest};
  Builder builder(*values.declaration, style, reach, random, &filler);
  const std::optional<Unmet> unmet = builder.run(values.record);
  return {unmet, builder.has_adjusted()};
}

// The values may grow with the square of the size, so a cut by the root of the excess does not go
// too far. Each cut is also bolder than the last, for where the size hardly counts.
int size_after_cut(int size, double excess, int cuts) {
  const double boldness = std::max(2.0 / 3, 1 - 0.002 * std::pow(1.4, cuts));
  return std::max(1, static_cast<int>(size * std::min(boldness, 1 / std::sqrt(excess))));
}

bool is_index(const Declaration& declaration, const Field& field) {
  std::vector<int> read;
  add_fields_of(field.high, read);
  return std::any_of(read.begin(), read.end(),
                     [&](int other) { return declaration.fields[other].sizes; });
}

Result<Values, Unmet> build(const DeclarationPointer& declaration, const Style& style, Reach reach,
                            Random& random) {
  return build_within(declaration, style, reach, random).made;
}

std::optional<Values> build_at_limit(const DeclarationPointer& declaration, Random& random) {
  // A rule on sizes, such as one on their sum, would only take a full case apart again.
  const bool is_bounded =
      std::any_of(declaration->rules.begin(), declaration->rules.end(), [&](const Rule& rule) {
        std::vector<int> read;
        add_fields_of(rule.condition, read);
        return std::any_of(read.begin(), read.end(), [&](int field) {
          return declaration->fields[field].counts || declaration->fields[field].longest;
        });
      });
  const Reach reach{largest_size_of(*declaration)};
  Built built = build_within(
      declaration, {Pattern::uniform, is_bounded ? Style::most : Style::full}, reach, random);
  const Wide limit = reach.values;
  const bool is_past = built.values == limit || (built.cuts > 0 && 2 * built.values > limit);
  return built.made && is_past ? std::optional(std::move(*built.made)) : std::nullopt;
}

int largest_size_of(const Declaration& declaration) {
  Wide largest = 1;
  for (int field = 0; field < std::ssize(declaration.fields); ++field) {
    if (has_a_size(declaration.fields[field]))
      largest = std::max(largest, greatest_size(declaration, field));
  }
  return static_cast<int>(std::min<Wide>(largest, Reach().values));
}

}  // namespace banrye::fuzz::language
