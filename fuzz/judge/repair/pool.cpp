#include "fuzz/judge/repair/pool.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace banrye::fuzz {
namespace {

// Without its sign. One that no integer type holds is taken for a text.
std::int64_t largest_number_in(std::string_view text) {
  std::int64_t largest = 0;
  for (std::string_view word : words_of(text)) {
    if (word.starts_with('-')) word.remove_prefix(1);
    std::int64_t number = 0;
    std::from_chars(word.begin(), word.end(), number);
    largest = std::max(largest, number);
  }
  return largest;
}

}  // namespace

std::vector<Case> cases_around(const Judge& judge, const std::vector<Case>& counterexamples,
                               std::uint64_t seed, std::size_t count) {
  const Shape& shape = judge.problem.shape;
  const Suite& suite = judge.suite;
  // Each runs thousands of times, so none may be much longer than the counterexample.
  const std::size_t longest = std::max<std::size_t>(120, 3 * counterexamples[0].text().size());
  std::vector<Case> cases = counterexamples;
  std::set<std::string> known;
  for (const Case& input : cases) known.insert(input.text());
  const auto is_new = [&](const Case& input) {
    return input.text().size() <= longest && known.insert(input.text()).second;
  };
  const auto take = [&](const Case& input) {
    if (is_new(input) && shape.admits(input, Limits::contest)) cases.push_back(input);
  };
  // A generator or a validator may take a process for each case. The suite's are free.
  constexpr double most_work = 1;
  const Deadline deadline(for_ever, most_work);
  const std::vector<Case> turned = shape.symmetries(counterexamples[0]);
  std::size_t next_in_suite = 0;
  Random random(seed);
  for (std::size_t round = 0; round < 2 * count && cases.size() < count; ++round) {
    const bool makes_more = !deadline.passed();
    if (round < turned.size()) take(turned[round]);
    if (makes_more) take(shape.mutate(random.pick(counterexamples), random));
    while (next_in_suite < suite.cases.size() && !is_new(suite.cases[next_in_suite].input))
      ++next_in_suite;
    if (next_in_suite < suite.cases.size()) cases.push_back(suite.cases[next_in_suite++].input);
    if (!makes_more) continue;
    const Case any = random.pick(cases);
    take(shape.mutate(any, random));
    if (!shape.families.empty() && round % 2 == 1)
      take(generate(shape.quick_families(), seed, round, random.between(1, 6)).input);
  }
  return cases;
}

Pool::Pool(const Problem& problem, const SyntaxTree& tree, InstrumentedProgram counting)
    : problem_(problem), counting_(std::move(counting)), point_of_(tree.size(), -1) {
  for (int point = 0; point < std::ssize(counting_.code().points); ++point)
    point_of_[counting_.code().points[point]] = point;
  for (int node = 1; node < tree.size(); ++node) {
    if (point_of_[node] < 0) point_of_[node] = point_of_[tree[node].parent];
  }
}

std::optional<Measured> Pool::measure(const Case& input, bool may_be_endless) {
  // A right edit may do several times the work of a program that stopped too soon. A crash or an
  // endless run gives nothing to go by, so the edit gets what any small case needs.
  constexpr double most_seconds = 1.5;
  constexpr std::int64_t slack = 50'000;
  constexpr std::int64_t any_steps = 40 * slack;
  constexpr double any_seconds = 0.3;
  const Traced traced = counting_.run(input, {.fuel = most_steps}, most_seconds);
  const Graded& graded = traced.graded;
  const bool is_endless = traced.fuel_burnt >= most_steps || graded.verdict == Verdict::time_limit;
  if (graded.verdict == Verdict::skipped || traced.counts.empty() ||
      (is_endless && !may_be_endless))
    return std::nullopt;
  if (is_endless)
    return Measured{input,     Verdict::time_limit, traced.counts,
                    any_steps, any_seconds,         graded.run.out};
  const bool crashes = graded.verdict == Verdict::runtime_error;
  return Measured{input,
                  graded.verdict,
                  traced.counts,
                  static_cast<std::int32_t>(6 * traced.fuel_burnt + (crashes ? any_steps : slack)),
                  3 * graded.run.seconds + (crashes ? any_seconds : 0.02),
                  graded.run.out,
                  graded.run.seconds};
}

void Pool::fill(const std::vector<Case>& cases) {
  constexpr double most_work = 2.5;  // A tenth of the usual search.
  constexpr std::size_t least = 12;
  const Deadline deadline(for_ever, most_work);
  std::array<std::vector<const Measured*>, 2> passing_and_failing;
  for (std::size_t at = 0; at < cases.size() && (at < least || !deadline.passed()); ++at) {
    if (auto one = measure(cases[at], at == 0))
      passing_and_failing[one->fails() ? 1 : 0].push_back(&all_.emplace_back(std::move(*one)));
  }
  auto& [passing, failing] = passing_and_failing;
  for (std::size_t at = 0; at < std::max(passing.size(), failing.size()); ++at) {
    if (at < failing.size()) order_.push_back(failing[at]);
    if (at < passing.size()) order_.push_back(passing[at]);
  }
  for (std::size_t point = 0; point < counting_.code().points.size(); ++point) {
    const auto is_reached = [&](const Measured* one) { return one->counts[point] > 0; };
    const auto bad = static_cast<double>(std::count_if(failing.begin(), failing.end(), is_reached));
    const auto good =
        static_cast<double>(std::count_if(passing.begin(), passing.end(), is_reached));
    suspicions_.push_back(
        bad == 0 ? 0 : bad / std::sqrt(static_cast<double>(failing.size()) * (bad + good)));
  }
}

const Measured* Pool::add(const Case& input) {
  const std::scoped_lock lock(mutex_);
  std::optional<Measured> one = measure(input, false);
  if (!one) return nullptr;
  return *order_.insert(order_.begin() + std::min<std::size_t>(1, order_.size()),
                        &all_.emplace_back(std::move(*one)));
}

void Pool::promote(const Measured* one) {
  const std::scoped_lock lock(mutex_);
  const auto place = std::find(order_.begin(), order_.end(), one);
  if (place != order_.begin()) std::rotate(order_.begin() + 1, place, place + 1);
}

std::vector<const Measured*> Pool::cases() const {
  const std::scoped_lock lock(mutex_);
  return order_;
}

bool Pool::passes(const Case& input) const {
  return std::ranges::any_of(
      cases(), [&](const Measured* one) { return one->input == input && !one->fails(); });
}

bool Pool::reaches(const Measured& one, const Edit& edit) const {
  return std::ranges::any_of(edit.changes,
                             [&](const Change& change) { return reaches(one, change.node); });
}

bool Pool::reaches(const Measured& one, int node) const {
  return point_of_[node] < 0 || one.counts[point_of_[node]] > 0;
}

double Pool::suspicion(int node) const {
  const auto fails = [](const Measured* one) { return one->fails(); };
  if (point_of_[node] >= 0) return suspicions_[point_of_[node]];
  return std::sqrt(static_cast<double>(std::count_if(order_.begin(), order_.end(), fails)) /
                   static_cast<double>(order_.size()));
}

Clues Pool::clues() const {
  constexpr std::size_t enough = 400;
  constexpr std::size_t short_answer = 30;
  Clues clues;
  std::map<std::string, int> counts;
  int failing = 0;
  for (const Measured* one : order_) {
    if (!one->fails()) continue;
    const std::string answer = problem_.expected(one->input).value_or("");
    const std::int64_t input = largest_number_in(one->input.text());
    const std::int64_t number = std::max(input, largest_number_in(answer));
    clues.largest_input = failing == 0 ? input : std::min(input, clues.largest_input);
    clues.largest_number = failing == 0 ? number : std::min(number, clues.largest_number);
    ++failing;
    if (answer.size() <= short_answer && !contains_any(answer, {"\n", "\"", "\\"}))
      ++counts[answer];
    if (clues.answers.size() > enough) continue;
    clues.crashes |= clues.inputs.empty() && one->verdict == Verdict::runtime_error;
    clues.inputs += one->input.text().substr(0, enough);
    clues.answers += answer.substr(0, enough) + "\n";
  }
  for (const auto& [answer, count] : counts) {
    if (!answer.empty() && 3 * count > failing) clues.usual_answers.push_back(answer);
  }
  return clues;
}

}  // namespace banrye::fuzz
