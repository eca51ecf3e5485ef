#include "fuzz/search/suite.hpp"
#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include "fuzz/support/threads.hpp"

namespace banrye::fuzz {
namespace {

// A behaviour is worth `first` once, and a third as much each time after, `times` times in all.
struct Worth {
  double first;
  int times;

  double after(int seen) const { return seen < times ? first / std::pow(3, seen) : 0; }
};

// In the order of Behaviour::Weight.
constexpr std::array<Worth, 6> worths_by_weight{
    {{60, 2}, {8, 6}, {12, 5}, {12, 8}, {1, 2}, {1, 1}}};

std::vector<Candidate> gather(const Problem& problem) {
  std::vector<Candidate> candidates;
  std::set<std::string> seen;
  const auto add = [&](const std::string& name, const Case& input, bool every_way) {
    for (const Case& turned : every_way ? problem.shape.symmetries(input) : std::vector{input}) {
      if (seen.insert(turned.text()).second) candidates.push_back({{name, turned}});
    }
  };
  if (problem.suite_goals && problem.suite_goals->rare_cases) {
    for (const NamedCase& rare : problem.suite_goals->rare_cases())
      add(rare.name, rare.input, true);
  }
  const int largest = problem.shape.largest_size;
  for (const Family& family : problem.shape.families) {
    Random random(hash_of(family.name));
    for (const int size : sizes_up_to(largest)) {
      const int count = size == 1 ? 2 : size <= 6 ? 10 : size == largest ? 16 : 1;
      for (int index = 0; index < count; ++index)
        add(family.name, family.make(random, size), size <= 4);
    }
  }
  return candidates;
}

void describe(const Problem& problem, const std::vector<const Mutant*>& mutants,
              Candidate& candidate) {
  const Case& input = candidate.source.input;
  const std::optional<std::string> answer = problem.expected(input);
  const int size = problem.shape.size(input);
  std::vector<Behaviour>& behaviours = candidate.behaviours;
  if (problem.suite_goals) behaviours = problem.suite_goals->behaviours(input);
  behaviours.emplace_back(format("family {} {}", candidate.source.name,
                                 size == problem.shape.largest_size ? "largest" : "smaller"),
                          Behaviour::family);
  for (const Mutant* mutant : mutants) {
    if (problem.known_bugs->answer(*mutant, input) != answer)
      behaviours.emplace_back("mutant " + mutant->id, Behaviour::mutant);
  }
  candidate.cost = 8 + size;
}

// The order fixes how each sum of worths is rounded, and so the stored suites.
void sort_and_merge(std::vector<Behaviour>& behaviours) {
  std::sort(behaviours.begin(), behaviours.end(), [](const Behaviour& one, const Behaviour& other) {
    const bool first = one.weight == Behaviour::limit;
    return first != (other.weight == Behaviour::limit) ? first : one.name < other.name;
  });
  behaviours.erase(std::unique(behaviours.begin(), behaviours.end()), behaviours.end());
}

}  // namespace

std::vector<NamedCase> cover(std::vector<Candidate> candidates) {
  std::map<std::string, std::size_t> number_of;
  std::vector<Worth> worths;
  std::vector<std::vector<std::size_t>> numbers;  // Of each candidate's behaviours.
  for (Candidate& candidate : candidates) {
    sort_and_merge(candidate.behaviours);
    numbers.emplace_back();
    for (const Behaviour& behaviour : candidate.behaviours) {
      const auto [entry, is_new] = number_of.try_emplace(behaviour.name, worths.size());
      if (is_new) worths.push_back(worths_by_weight[behaviour.weight]);
      numbers.back().push_back(entry->second);
    }
  }
  std::vector<int> seen(worths.size());
  std::vector<double> worth_now(worths.size());
  std::vector<NamedCase> suite;
  while (true) {
    for (std::size_t number = 0; number < worths.size(); ++number)
      worth_now[number] = worths[number].after(seen[number]);
    std::size_t best = 0;
    double best_gain = 0;
    for (std::size_t index = 0; index < candidates.size(); ++index) {
      double gain = 0;
      for (const std::size_t number : numbers[index]) gain += worth_now[number];
      if (gain / candidates[index].cost > best_gain) {
        best_gain = gain / candidates[index].cost;
        best = index;
      }
    }
    if (best_gain == 0) return suite;
    for (const std::size_t number : std::exchange(numbers[best], {})) ++seen[number];
    suite.push_back(candidates[best].source);
  }
}

Suite suite_of(const Problem& problem, const Progress& progress) {
  if (problem.suite) return problem.suite(progress);
  return {build_suite(problem, catalogue_of(problem), progress)};
}

std::vector<const Mutant*> catalogue_of(const Problem& problem) {
  if (!problem.known_bugs) return {};
  std::vector<const Mutant*> mutants = problem.known_bugs->mutants();
  std::erase_if(mutants, [](const Mutant* mutant) { return mutant->drill; });
  return mutants;
}

std::vector<NamedCase> build_suite(const Problem& problem,
                                   const std::vector<const Mutant*>& mutants,
                                   const Progress& progress) {
  std::vector<Candidate> candidates = gather(problem);
  parallel_for(candidates.size(), [&](std::size_t index) {
    describe(problem, mutants, candidates[index]);
    if (progress) progress(format("{} of {} candidates", index + 1, candidates.size()));
  });
  return cover(std::move(candidates));
}

std::optional<std::size_t> first_catch(const Problem& problem, const Mutant& mutant,
                                       const std::vector<NamedCase>& cases) {
  for (std::size_t index = 0; index < cases.size(); ++index) {
    const Case& input = cases[index].input;
    if (problem.known_bugs->answer(mutant, input) != problem.answer(input)) return index;
  }
  return std::nullopt;
}

}  // namespace banrye::fuzz
