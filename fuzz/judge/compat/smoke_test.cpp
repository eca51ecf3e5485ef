#include "fuzz/judge/compat/smoke_test.hpp"

#include <set>

namespace banrye::fuzz {

// Of stderr only the last line counts, since the rest may hold addresses.
bool SmokeResult::behaves_like(const SmokeResult& other) const {
  const auto last_words = [](const Graded& graded) {
    const std::string err(trimmed(graded.run.err.text()));
    return err.substr(err.rfind('\n') + 1);
  };
  return std::equal(runs.begin(), runs.end(), other.runs.begin(), other.runs.end(),
                    [&](const Graded& one, const Graded& two) {
                      return one.same_failure(two) && one.answer == two.answer &&
                             last_words(one) == last_words(two);
                    });
}

std::vector<Case> telling_cases(const Judge& judge, std::size_t most,
                                const std::function<bool(const Case&)>& fits) {
  const Problem& problem = judge.problem;
  std::vector<Case> all = judge.with_suite({});
  std::erase_if(all, std::not_fn(fits));
  const auto order = [&](const Case& input) {
    return std::pair(problem.shape.size(input) < 3, problem.shape.work(input));
  };
  std::stable_sort(all.begin(), all.end(),
                   [&](const Case& one, const Case& other) { return order(one) < order(other); });
  if (!problem.fast) all.resize(std::min(all.size(), 8 * most));  // Each answer costs a run.
  std::set<std::string> answers;
  std::vector<Case> telling;
  std::copy_if(all.begin(), all.end(), std::back_inserter(telling), [&](const Case& input) {
    const std::optional<std::string> answer =
        answers.size() < most ? problem.expected(input) : std::nullopt;
    return answer && answers.insert(*answer).second;
  });
  if (!telling.empty() || problem.has_reference()) return telling;
  all.resize(std::min(all.size(), most));
  return all;
}

SmokeResult smoke_test(const ProgramUnderTest& program, const std::vector<Case>& cases) {
  SmokeResult result{.needed = std::min<std::size_t>(2, cases.size())};
  for (const Case& input : cases) {
    const Verdict verdict = result.runs.emplace_back(program.run(input, Start::fresh)).verdict;
    result.right += verdict == Verdict::pass || verdict == Verdict::extra_output ? 1 : 0;
    if (verdict == Verdict::time_limit) result.stalled_on = input;
    if (result.works() || result.stalled_on) break;
  }
  return result;
}

}  // namespace banrye::fuzz
