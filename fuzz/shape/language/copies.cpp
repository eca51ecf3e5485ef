#include "fuzz/shape/language/copies.hpp"
#include <algorithm>
#include <array>
#include <unordered_map>
#include "fuzz/shape/language/table.hpp"

namespace banrye::fuzz::language {
namespace {

// How many items a field of the rule has.
Expression count_of_items(const Rule& rule, const Scope& scope, int column) {
  const Declaration& declaration = scope.declaration;
  const Field& field = declaration.fields[rule.fields[column]];
  Expression count{Expression::constant, 1};
  for (const Expression& dimension : field.dimensions) {
    if (!rule.whole_words) count = {Expression::multiply, 0, {count, dimension}};
  }
  if (field.longest && !rule.whole_words) count = {Expression::length, rule.fields[column]};
  for (int block = field.block; !declaration.is_within(scope.block, block);
       block = declaration.blocks[block].parent) {
    count = count.kind == Expression::constant
                ? declaration.blocks[block].turns
                : Expression{Expression::sum_of_turns, block, {count}};
  }
  return count;
}

// A new case grows the shorter field, and one that is being shrunk cuts the longer. The next pass
// rebuilds both, and finds out whether the new counts will do.
bool match_lengths(const Rule& rule, const Scope& scope, const std::array<Wide, 2>& lengths,
                   Approach approach, Random& random) {
  const int first = (lengths[0] < lengths[1]) == approach.freely ? 0 : 1;
  for (const int column : {first, 1 - first}) {
    const Field& field = scope.declaration.fields[rule.fields[column]];
    Cells* const word = scope.find(rule.fields[column]);
    const Wide wanted = lengths[1 - column];
    if (rule.whole_words || !field.longest || word == nullptr) {
      const Expression count = count_of_items(rule, scope, column);
      if (satisfy({Expression::equal, 0, {count, {Expression::constant, wanted}}}, scope, {},
                  random))
        return true;
    } else if (evaluate(field.dimensions.front(), scope) <= wanted &&
               evaluate(*field.longest, scope) >= wanted) {
      word->values.resize(word->columns = wanted, word->domain.at(0));
      return true;
    }
  }
  return false;
}

// What the copy cannot hold, the source gives up too.
void copy_item(const Item& source, const Item& copy) {
  if (copy.value != nullptr) {
    *source.value = *copy.value = copy.cells->domain.nearest(*source.value);
    return;
  }
  for (Wide& letter : source.cells->values) letter = copy.cells->domain.nearest(letter);
  copy.cells->values = source.cells->values;
  copy.cells->columns = source.cells->columns;
}

}  // namespace

bool copy_values(const Rule& rule, const Scope& scope, Approach approach, Random& random) {
  const std::vector<Item> copies = items_of(rule, scope, 0);
  std::vector<Item> sources = items_of(rule, scope, 1);
  if (rule.kind == Rule::rearranged && copies.size() != sources.size())
    return match_lengths(rule, scope, {std::ssize(copies), std::ssize(sources)}, approach, random);
  if (sources.empty()) return false;
  const std::vector<Rule>& rules = scope.declaration.rules;
  const bool once_each =
      rule.kind == Rule::rearranged ||
      std::any_of(rules.begin(), rules.end(), [&](const Rule& other) {
        return other.kind == Rule::distinct && other.fields == std::vector{rule.fields[0]};
      });
  std::unordered_map<std::uint64_t, std::size_t> left(sources.size());
  for (const Item& source : sources) ++left[source.key()];
  std::vector<Item> strays;
  for (const Item& copy : copies) {
    std::size_t& times = left[copy.key()];
    if (times == 0) strays.push_back(copy);
    if (times > 0 && once_each) --times;
  }
  std::erase_if(sources, [&](const Item& source) {
    std::size_t& times = left[source.key()];
    return once_each && std::exchange(times, times == 0 ? 0 : times - 1) == 0;
  });
  if (once_each && sources.size() < strays.size()) return false;
  if (approach.freely && once_each) random.shuffle(sources);
  for (std::size_t at = 0; at < strays.size(); ++at)
    copy_item(once_each         ? sources[at]
              : approach.freely ? random.pick(sources)
                                : sources[0],
              strays[at]);
  return true;
}

}  // namespace banrye::fuzz::language
