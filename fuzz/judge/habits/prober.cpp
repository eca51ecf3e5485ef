#include "fuzz/judge/habits/prober.hpp"

#include <algorithm>
#include <set>

namespace banrye::fuzz {

// Of stderr only the last line counts, since the rest may hold addresses.
bool Probed::behaves_like(const Probed& other) const {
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

Prober::Prober(const Puzzle& for_puzzle, const Suite& from_suite, const Isolation& sandbox,
               RunLimits full_limits)
    : puzzle(for_puzzle), suite(from_suite), isolation(sandbox), limits(full_limits) {
  limits.seconds = std::min(limits.seconds, std::clamp(limits.seconds / 4, 0.5, 1.5));
  cases_ = cases(4, [](const Case& /*input*/) { return true; });
}

std::vector<Case> Prober::cases(std::size_t most,
                                const std::function<bool(const Case&)>& fits) const {
  std::vector<Case> all;
  for (const NamedCase& one : suite.cases) {
    if (fits(one.input)) all.push_back(one.input);
  }
  const Shape& shape = puzzle.shape;
  const auto order = [&](const Case& input) {
    return std::pair(shape.size(input) < 3, shape.work(input));
  };
  std::stable_sort(all.begin(), all.end(),
                   [&](const Case& one, const Case& other) { return order(one) < order(other); });
  if (!puzzle.fast) all.resize(std::min(all.size(), 8 * most));  // Each answer costs a run.
  std::set<std::string> answers;
  std::erase_if(all, [&](const Case& input) {
    const std::optional<std::string> answer =
        answers.size() < most ? puzzle.expected(input) : std::nullopt;
    return !answer || !answers.insert(*answer).second;
  });
  return all;
}

Probed Prober::probe(const Program& program, const Form& form) const {
  Trial trial{puzzle, program, isolation, limits};
  trial.form = form;
  Runner runner(trial);
  Probed probed{.needed = std::min<std::size_t>(2, cases_.size())};
  for (const Case& input : cases_) {
    const Verdict verdict = probed.runs.emplace_back(runner.fresh(input)).verdict;
    probed.right += verdict <= Verdict::skipped || verdict == Verdict::extra_output ? 1 : 0;
    if (verdict == Verdict::time_limit) probed.stalled_on = input;
    if (probed.works() || probed.stalled_on) break;
  }
  return probed;
}

bool Prober::is_read_by(const Program& program) const {
  return Sandbox(program.plain.fresh, limits, isolation).reads(cases_.front().text());
}

std::vector<std::string> Prober::opened_by(const Program& program) const {
  Recipe recipe = program.plain.fresh;
  recipe.logs_opens = true;
  Sandbox sandbox(recipe, limits, isolation);
  sandbox.run(cases_.front().text());
  return sandbox.opened();
}

}  // namespace banrye::fuzz
