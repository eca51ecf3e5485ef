#include "fuzz/shape/language/traits.hpp"
#include <algorithm>
#include <set>
#include "fuzz/shape/language/decimals.hpp"
#include "fuzz/shape/language/text.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz::language {
namespace {

using Facts = std::vector<std::string>;

void add_thresholds(const std::string& name, Wide value, Facts& facts) {
  for (Wide least = 2; least <= value; least += least < 10 ? 1 : 9 * least)
    facts.push_back(tr("{0} is {1} or more", name, decimal_text(least)));
}

void add_of_many(const Field& field, const std::vector<Wide>& values, Facts& facts) {
  const std::string& name = field.name;
  const std::set<Wide> different(values.begin(), values.end());
  if (field.longest && field.block == 0)
    add_thresholds(tr("the length of {0}", name), std::ssize(values), facts);
  if (values.empty()) return;
  if (different.size() < values.size()) facts.push_back(tr("{0} holds a value twice", name));
  if (different.size() == 1) facts.push_back(tr("every value of {0} is the same", name));
  if (!std::is_sorted(values.begin(), values.end())) facts.push_back(tr("{0} is not sorted", name));
  for (const Wide value : different) {
    if (field.is_text && value == ' ') {
      facts.push_back(tr("{0} holds a space", name));
    } else if (!field.quoted && (value == 0 || !field.members.empty())) {
      facts.push_back(tr("{0} holds {1}", name, spelled(field, value)));
    }
  }
  if (field.kind != Field::numbers) return;
  if (*different.begin() < 0) facts.push_back(tr("{0} holds a negative value", name));
  if (*different.rbegin() < 0) facts.push_back(tr("every value of {0} is negative", name));
  add_thresholds(tr("the largest value of {0}", name), *different.rbegin() / unit_of(field.places),
                 facts);
}

}  // namespace

std::vector<std::string> traits_of(const Values& values) {
  const Declaration& declaration = *values.declaration;
  std::vector<std::vector<Wide>> held(declaration.fields.size());
  for_each_field(declaration, values.record, 0, [&](int field, const Cells& cells) {
    held[field].insert(held[field].end(), cells.values.begin(), cells.values.end());
  });
  Facts facts;
  std::vector<std::pair<std::string, Wide>> numbers;
  for (std::size_t number = 0; number < held.size(); ++number) {
    const Field& field = declaration.fields[number];
    if (field.hidden || field.literal) continue;
    if (!field.is_single() || field.block != 0) {
      add_of_many(field, held[number], facts);
      continue;
    }
    const Wide value = held[number].front();
    if (field.quoted) continue;
    facts.push_back(tr("{0} is {1}", field.name, spelled(field, value)));
    if (field.kind != Field::numbers) continue;
    add_thresholds(field.name, value / unit_of(field.places), facts);
    if (value < 0) facts.push_back(tr("{0} is negative", field.name));
    if (places_needed(value, field.places) > 0)
      facts.push_back(tr("{0} is no whole number", field.name));
    if (!field.is_whole()) continue;
    for (const auto& [other, its] : numbers) {
      facts.push_back(its == value  ? tr("{0} is {1}", other, field.name)
                      : its < value ? tr("{0} is less than {1}", other, field.name)
                                    : tr("{0} is less than {1}", field.name, other));
    }
    numbers.emplace_back(field.name, value);
  }
  // Fields of different blocks may share a name.
  std::sort(facts.begin(), facts.end());
  facts.erase(std::unique(facts.begin(), facts.end()), facts.end());
  return facts;
}

}  // namespace banrye::fuzz::language
