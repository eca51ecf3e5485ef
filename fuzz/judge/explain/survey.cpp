#include "fuzz/judge/explain/survey.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace banrye::fuzz {
namespace {

// The most specific trait of every failing case, if chance would explain it under once in 1,000.
std::optional<std::string> common_trait(const std::map<std::string, std::pair<int, int>>& counts,
                                        int cases, int failures) {
  std::optional<std::string> best;
  double least_share = 1;
  for (const auto& [trait, count] : counts) {
    const double share = static_cast<double>(count.first) / cases;
    // "N is 20" and "N is 20 or more" may hold for the same cases. The first sorts earlier, and
    // wins.
    if (count.second == failures && share < least_share && std::pow(share, failures - 1) < 0.001) {
      least_share = share;
      best = trait;
    }
  }
  return best;
}

// Of the right answer: -1 below it, 1 above it, and 0 if either is no number.
int side_of(const Problem& problem, const FailingCase& failing) {
  const auto printed = number_in(failing.answer.value_or(""));
  const auto right =
      printed ? number_in(problem.expected(failing.input).value_or("")) : std::nullopt;
  return right ? static_cast<int>(*printed > *right) - static_cast<int>(*printed < *right) : 0;
}

}  // namespace

std::vector<std::string> survey(const Problem& problem, const Suite& suite,
                                const std::vector<FailingCase>& known,
                                const std::function<Sample(const Case&)>& observe,
                                const std::function<bool()>& reads_its_input,
                                const Deadline& deadline) {
  constexpr int least_failures = 5;  // Fewer bear no "always" either.
  int cases = 0;
  int failures = 0;
  std::map<std::string, std::pair<int, int>> counts;  // Cases with the trait, and failing ones.
  std::set<int> sides;
  std::set<std::string> answers;
  for (const NamedCase& one : suite.cases) {
    if (deadline.passed()) break;
    const Sample seen = observe(one.input);
    ++cases;
    failures += seen.fails ? 1 : 0;
    for (const std::string& trait : problem.shape.traits(one.input)) {
      ++counts[trait].first;
      counts[trait].second += seen.fails ? 1 : 0;
    }
    answers.insert(seen.answer.value_or(""));
    if (seen.fails) sides.insert(side_of(problem, {one.input, seen.answer}));
  }
  if (failures == 0) return {};
  // A part of the suite bears no "always" and no "only".
  if (cases < std::ssize(suite.cases) && suite.is_whole)
    return {tr("It fails in this way on {0} of the first {1} of the suite's {2} cases.", failures,
               cases, suite.cases.size())};
  std::vector<std::string> sentences{
      suite.is_whole
          ? tr("It fails in this way on {0} of {1} suite cases.", failures, cases)
          : tr("It fails in this way on {0} of {1} small cases. No larger one was tried.", failures,
               cases)};
  if (failures < least_failures || cases < std::ssize(suite.cases)) return sentences;
  for (const FailingCase& one : known) {
    sides.insert(side_of(problem, one));
    answers.insert(one.answer.value_or(""));
    const std::vector<std::string> own = problem.shape.traits(one.input);
    std::erase_if(counts, [&](const auto& entry) {
      return std::find(own.begin(), own.end(), entry.first) == own.end();
    });
  }
  if (answers.size() == 1 && !answers.begin()->empty() && answers.begin()->size() <= 100) {
    sentences.push_back(reads_its_input()
                            ? tr("It printed {0} every time.", *answers.begin())
                            : tr("It printed {0} every time, so it may not be reading its input.",
                                 *answers.begin()));
  } else if (sides == std::set{-1}) {
    sentences.push_back(tr("When wrong, it was always too low."));
  } else if (sides == std::set{1}) {
    sentences.push_back(tr("When wrong, it was always too high."));
  }
  if (const auto trait = common_trait(counts, cases, failures))
    sentences.push_back(tr("It failed only when {0}.", *trait));
  return sentences;
}

}  // namespace banrye::fuzz
