#include "fuzz/shape/language/enumerate.hpp"
#include "fuzz/shape/language/builder.hpp"
#include "fuzz/shape/language/decimals.hpp"
#include "fuzz/shape/language/marks.hpp"
#include "fuzz/shape/language/quoted.hpp"
#include "fuzz/shape/language/text.hpp"

namespace banrye::fuzz::language {

Enumeration::Enumeration(DeclarationPointer declaration)
    : declaration_(std::move(declaration)), windows_(2 * declaration_->fields.size()) {}

bool Enumeration::is_size(std::size_t window) const {
  return window >= declaration_->fields.size() || declaration_->fields[window].sizes;
}

const Rule* Enumeration::rule_on(int field, Rule::Kind kind) const {
  const std::vector<Step>& steps = declaration_->blocks[declaration_->fields[field].block].steps;
  for (const Step& step : steps) {
    const Rule* const rule = step.kind == Step::rule ? &declaration_->rules[step.index] : nullptr;
    if (rule != nullptr && rule->kind == kind && rule->fields.front() == field) return rule;
  }
  return nullptr;
}

std::optional<Wide> Enumeration::choose(std::size_t number, const Domain& domain) {
  const bool is_listed = domain.listed != nullptr;
  const Wide low = is_listed ? 0 : domain.low;
  const Wide high = is_listed ? domain.last() : domain.high;
  const bool sizes = is_size(number);
  Window& window = windows_[number];
  if (!window.centre) {
    const Wide simplest = is_listed ? domain.position_of(domain.simplest()) : domain.simplest();
    window = {sizes ? low : simplest, low, high};
  }
  window.low = std::min(window.low, low);
  window.high = std::max(window.high, high);
  // An index takes all its values, since the size has bounded those already. So does a list of
  // members of which some must occur, or the sizes would grow large before any case was valid.
  const bool is_whole =
      !sizes && (is_listed ? rule_on(static_cast<int>(number), Rule::count) != nullptr
                           : high - low <= greatest_size_ &&
                                 is_index(*declaration_, declaration_->fields[number]));
  const Wide radius = sizes ? radii_.sizes : radii_.values;
  const Wide first = is_whole ? low : std::max(low, *window.centre - radius);
  const Wide last = is_whole ? high : std::min(high, *window.centre + radius);
  if (first != low || last != high) window.is_cut = (sizes ? cuts_sizes_ : cuts_values_) = true;
  if (first > last) return {};
  if (used_ == choices_.size()) choices_.push_back({0, last - first});
  const Wide value = first + choices_[used_++].taken;
  const Wide distance = std::max(value - *window.centre, *window.centre - value);
  is_new_ |= !is_whole && distance > (sizes ? earlier_.sizes : earlier_.values);
  const Wide chosen = is_listed ? domain.at(value) : value;
  if (sizes) greatest_size_ = std::max(greatest_size_, chosen);
  return chosen;
}

bool Enumeration::visit_field(int number, const Scope& scope) {
  const Field& field = declaration_->fields[number];
  const auto count = [&](const Expression& expression) {
    return evaluate(expression, scope).value_or(-1);
  };
  const Wide rows = field.dimensions.size() == 2 ? count(field.dimensions.front()) : 1;
  Wide columns = field.is_single() ? 1 : count(field.dimensions.back());
  if (field.longest && columns >= 0) {
    const Wide longest = count(*field.longest);
    if (longest < columns) return false;
    columns = choose(number + declaration_->fields.size(), {columns, longest}).value_or(-1);
  }
  if (rows < 0 || columns < 0) return false;
  const Wide most = Reach().values;
  values_ += std::min(rows, most + 1) * std::clamp<Wide>(columns, 1, most + 1);
  is_too_large_ = values_ > most;
  const std::optional<Domain> domain = domain_of(field, scope);
  if (is_too_large_ || (!domain && rows * columns > 0)) return false;
  Cells& cells = scope.cells(number);
  cells = {{},
           static_cast<std::size_t>(rows),
           static_cast<std::size_t>(columns),
           domain.value_or(Domain())};
  const Rule* const border = rule_on(number, Rule::border);
  while (cells.values.size() < rows * columns) {
    const bool is_set = border != nullptr && is_on_border(cells, cells.values.size());
    const std::optional<Wide> value = is_set ? border->value : choose(number, cells.domain);
    if (!value) return false;
    cells.values.push_back(*value);
  }
  return true;
}

bool Enumeration::visit_turns(int number, const Scope& scope) {
  const Wide wanted = evaluate(declaration_->blocks[number].turns, scope).value_or(-1);
  if (wanted < 0) return false;
  is_too_large_ = (values_ += wanted) > Reach().values;
  if (is_too_large_) return false;
  std::vector<Record>& turns = scope.turns(number);
  turns.resize(wanted);
  return std::ranges::all_of(turns, [&](Record& turn) {
    const Scope inner = scope.inner(number, turn);
    return visit(inner) && !looks_like_mark(inner);
  });
}

// False at the first thing that is wrong, so that no case is tried which begins the same.
bool Enumeration::visit(const Scope& scope) {
  scope.furnish();
  return std::ranges::all_of(declaration_->blocks[scope.block].steps, [&](const Step& step) {
    if (step.kind == Step::repeat) return visit_turns(step.index, scope);
    if (step.kind == Step::rule) return holds(declaration_->rules[step.index], scope);
    return std::ranges::all_of(step.fields, [&](int field) { return visit_field(field, scope); });
  });
}

std::optional<Values> Enumeration::next(const Deadline& deadline) {
  constexpr int tries_between_looks = 64;  // Reading the clock costs more than a small case.
  for (int tries = 0; !round_is_over_ && !is_too_large_; ++tries) {
    if (tries % tries_between_looks == 0 && deadline.passed()) break;
    used_ = 0;
    values_ = greatest_size_ = 0;
    is_new_ = earlier_.sizes < 0;
    Values values{declaration_, {}};
    const bool is_valid = visit({*declaration_, values.record});
    choices_.resize(used_);
    while (!choices_.empty() && ++choices_.back().taken > choices_.back().last) choices_.pop_back();
    round_is_over_ = choices_.empty() && !is_too_large_;
    if (is_valid && is_new_) return values;
  }
  return {};
}

// Sizes and values take turns. A long range is widened by a share, or most tries would be repeats.
void Enumeration::start_next_round() {
  earlier_ = radii_;
  const bool widens_sizes = cuts_sizes_ && (!cuts_values_ || radii_.sizes <= radii_.values);
  Wide& radius = widens_sizes ? radii_.sizes : radii_.values;
  radius += 1 + radius / 8;
  for (Window& window : windows_) window.is_cut = false;
  cuts_sizes_ = cuts_values_ = round_is_over_ = false;
}

std::string Enumeration::bound_of(std::size_t number) const {
  const Window& window = windows_[number];
  const Field& field = declaration_->fields[number % declaration_->fields.size()];
  const bool is_length = number >= declaration_->fields.size();
  const bool is_listed = !is_length && !field.members.empty();
  const std::string name = is_length      ? format("len({})", field.name)
                           : field.hidden ? tr("turns")
                                          : field.name;
  const auto text = [&](Wide value) {
    if (is_length) return text_of_decimal(value, 0);
    const std::string word = spelled(field, is_listed ? field.members[value] : value);
    return field.kind == Field::letters ? quoted_text(word) : word;
  };
  const Wide radius = is_size(number) ? radii_.sizes : radii_.values;
  const Wide first = std::max(window.low, *window.centre - radius);
  const Wide last = std::min(window.high, *window.centre + radius);
  if (first == last) return format("{} = {}", name, text(first));
  if (is_listed) {
    std::vector<std::string> members;
    for (Wide position = first; position <= last; ++position) members.push_back(text(position));
    return tr("{0} among {1}", name, join(members, " "));
  }
  if (is_size(number) && first == window.low) return format("{} \u2264 {}", name, text(last));
  return tr("{0} from {1} to {2}", name, text(first), text(last));
}

std::string Enumeration::bounds() const {
  std::vector<std::string> parts;
  const std::size_t fields = declaration_->fields.size();
  for (std::size_t field = 0; field < fields; ++field) {
    for (const std::size_t number : {field + fields, field}) {
      if (windows_[number].is_cut) parts.push_back(bound_of(number));
    }
  }
  return join(parts, ", ");
}

}  // namespace banrye::fuzz::language
