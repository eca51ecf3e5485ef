// The array is built greedily: each row starts from a combination that is still missing, and takes
// the best of some random completions.

#include "fuzz/shape/language/corners.hpp"

namespace banrye::fuzz::language {
namespace {

// Beyond so many fields, the triples would cost more to list than the cases do to run.
constexpr std::size_t most_in_triples = 12;
constexpr std::size_t most_in_pairs = 48;
constexpr int levels = 3;

struct Factor {
  std::size_t number;  // Of its formula.
  Vocabulary vocabulary;
  std::array<Formula, levels> formulas;  // The least, the greatest and the middle.
};

using Row = std::vector<int>;                          // A level for each factor.
using Combination = std::vector<std::pair<int, int>>;  // Factors, and their levels.

std::vector<Factor> factors_of(const Declaration& declaration) {
  std::vector<Factor> factors;
  for (std::size_t number = 0; number < 2 * declaration.fields.size(); ++number) {
    const std::optional<Vocabulary> vocabulary = vocabulary_of(declaration, number);
    if (!vocabulary) continue;
    const Landmarks marks = landmarks_of(*vocabulary);
    const bool has_many = vocabulary->places > 0 && !vocabulary->is_size;
    factors.push_back(
        {number, *vocabulary, {marks.least, marks.greatest, has_many ? marks.any : marks.middle}});
  }
  return factors;
}

std::vector<Combination> combinations_of(const std::vector<Factor>& factors) {
  const int count = static_cast<int>(std::min(factors.size(), most_in_pairs));
  std::vector<Combination> all;
  for (int one = 0; one < count; ++one) {
    for (int level = 0; level < levels; ++level) all.push_back({{one, level}});
    for (int two = one + 1; two < count; ++two) {
      for (int both = 0; both < levels * levels; ++both)
        all.push_back({{one, both % levels}, {two, both / levels}});
      for (int three = two + 1; three < count && factors.size() <= most_in_triples; ++three) {
        for (int ends = 0; ends < 8; ++ends)
          all.push_back({{one, ends & 1}, {two, ends >> 1 & 1}, {three, ends >> 2}});
      }
    }
  }
  return all;
}

std::vector<Row> covering_rows(const std::vector<Factor>& factors) {
  constexpr int completions = 40;
  std::vector<Combination> missing = combinations_of(factors);
  const auto covered_by = [](const Row& row) {
    return [&row](const Combination& combination) {
      return std::ranges::all_of(combination,
                                 [&](const auto& one) { return row[one.first] == one.second; });
    };
  };
  std::vector<Row> rows{Row(factors.size(), 1), Row(factors.size(), 0)};
  for (const Row& row : rows) std::erase_if(missing, covered_by(row));
  Random random(1);
  while (!missing.empty()) {
    std::pair<std::ptrdiff_t, Row> best;
    for (int tries = 0; tries < completions; ++tries) {
      Row row(factors.size());
      for (int& level : row) level = random.below(levels);
      for (const auto& [factor, level] : random.pick(missing)) row[factor] = level;
      const std::ptrdiff_t gain = std::ranges::count_if(missing, covered_by(row));
      if (gain > best.first) best = {gain, row};
    }
    std::erase_if(missing, covered_by(rows.emplace_back(best.second)));
  }
  return rows;
}

// Whether the field counts the turns of a block that has sizes of its own, as a number of tests
// does.
bool counts_tests(const Declaration& declaration, int number) {
  return std::ranges::any_of(declaration.fields, [&](const Field& inner) {
    std::vector<int> read;
    add_fields_of(declaration.blocks[inner.block].turns, read);
    return inner.counts && std::ranges::count(read, number) > 0;
  });
}

}  // namespace

std::vector<Blueprint> corners_of(const DeclarationPointer& declaration, Reach reach) {
  const std::vector<Factor> factors = factors_of(*declaration);
  std::vector<Blueprint> corners;
  for (const Row& row : covering_rows(factors)) {
    Blueprint& corner = corners.emplace_back(least_blueprint(declaration, reach));
    corner.seed = corners.size();
    for (std::size_t index = 0; index < factors.size(); ++index)
      corner.formulas[factors[index].number] = factors[index].formulas[row[index]];
  }
  for (const auto ramp : {&Landmarks::rising, &Landmarks::falling}) {
    Blueprint& corner = corners.emplace_back(Blueprint(corners.front()));
    for (const auto& [formula, vocabulary, own] : factors) {
      if (counts_tests(*declaration, static_cast<int>(formula))) corner.formulas[formula] = own[0];
      if (vocabulary.places > 0 && !vocabulary.is_size)
        corner.formulas[formula] = landmarks_of(vocabulary).*ramp;
    }
  }
  return corners;
}

}  // namespace banrye::fuzz::language
