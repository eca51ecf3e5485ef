#include "fuzz/judge/repair/round.hpp"

#include <algorithm>
#include <cmath>

#include "fuzz/support/threads.hpp"

namespace banrye::fuzz {
namespace {

// It has done all that the text did before its crash, give or take the step that crashed, and more.
bool gets_further(const Measured& before, const Traced& after) {
  if (after.graded.verdict != Verdict::runtime_error || after.counts.size() != before.counts.size())
    return false;
  bool is_new = false;
  for (std::size_t point = 0; point < after.counts.size(); ++point) {
    if (after.counts[point] + 1 < before.counts[point]) return false;
    is_new |= before.counts[point] == 0 && after.counts[point] > 0;
  }
  return is_new;
}

}  // namespace

void Budget::spend(const std::function<void()>& work) {
  const double before = work_done();
  work();
  microseconds_ += static_cast<std::int64_t>((work_done() - before) * 1e6);
}

// The share of failing cases that it fixes, and the square of the share of passing ones that it
// keeps, since a wrong edit fixes some by chance far more often than it keeps all. The halves make
// few cases count for less than many.
double Tried::merit() const {
  const double mended = fixed + (gets_further ? 0.4 * unfixed : 0);
  return mended / (fixed + unfixed + 0.5) * std::pow((kept + 0.5) / (kept + broken + 0.5), 2) *
         (broken == 0 ? 1 : 0.7);
}

Round::Round(const ProgramUnderTest& program, const SyntaxTree& tree, Pool& pool, bool sanitized,
             std::vector<Edit> edits, const Suspicion& suspicion, const std::vector<Case>& more,
             Budget& budget, Refusals& refusals)
    : program_(program),
      tree_(tree),
      pool_(pool),
      sanitized_(sanitized),
      suspicion_(suspicion),
      more_(more),
      budget_(budget),
      refusals_(refusals) {
  std::vector<std::pair<double, std::size_t>> order;
  for (std::size_t number = 0; number < edits.size(); ++number) {
    double suspect = 0;
    double blamed = 0;
    for (const Change& change : edits[number].changes) {
      suspect = std::max(suspect, suspicion.of(change.node));
      blamed = std::max(blamed, suspicion.blame_of(change));
    }
    // A wrong step that was seen outweighs all else.
    const double promise = edits[number].weight * suspect * (1 + 8 * blamed);
    if (promise > 0) order.emplace_back(-promise / cost_of(tree, edits[number]), number);
  }
  std::sort(order.begin(), order.end());
  for (const auto& [promise, number] : order) edits_.push_back(std::move(edits[number]));
}

void Round::build_batch() {
  next_ = batch_begin_ = batch_end_;
  const EditCosts& costs = tree_.instrumenter().costs;
  // One that needs a build of its own does not wait for that of the others.
  const std::size_t size = cost_of(tree_, edits_[batch_begin_]) > 1
                               ? 1
                               : std::clamp(3 * batch_end_, costs.least_batch, costs.most_batch);
  batch_end_ = std::min(edits_.size(), batch_end_ + size);
  const double before = budget_.spent();
  budget_.spend([&] {
    batch_.emplace(program_, tree_,
                   std::span(edits_).subspan(batch_begin_, batch_end_ - batch_begin_), sanitized_,
                   &refusals_);
  });
  build_cost_ = budget_.spent() - before;
  paid_until_ = budget_.spent() + build_cost_;
  if (error_.empty()) error_ = batch_->error();
}

// A build may cost more than trying all of its edits. So none is begun that would leave no time for
// them, and they then get at least as long as it took.
std::optional<std::size_t> Round::next(const std::function<double()>& end,
                                       const Progress& progress) {
  const auto goes_on = [&] { return budget_.allows(std::max(end(), paid_until_)); };
  while (survivors_.empty() && untried() > 0 &&
         (next_ < batch_end_ ? goes_on() : budget_.allows(end() - build_cost_))) {
    if (next_ >= batch_end_) build_batch();
    in_parallel(program_.judge().options.jobs, [&](int /*thread*/) {
      const auto has_survivor = [&] {
        const std::scoped_lock lock(mutex_);
        return !survivors_.empty();
      };
      for (std::size_t number = 0;
           !has_survivor() && goes_on() && (number = next_++) < batch_end_;) {
        budget_.spend([&] { try_edit(number); });
        progress(tr("{0} edits tried", tried()));
      }
    });
  }
  if (survivors_.empty()) return std::nullopt;
  return survivors_.extract(survivors_.begin()).value();
}

// Most edits fail on the first failing case that reaches them, and cost no more than that. A case
// may need two edits, so the likeliest get other chances, if those are cheap.
void Round::try_edit(std::size_t number) {
  // One broken case already rules an edit out. A few more runs only serve to rank its line.
  constexpr int most_broken = 2;
  constexpr int most_unfixed = 6;
  // Three more runs for each of the edits that this many seconds would try once are a small part of
  // a search.
  constexpr double cheap = 0.5;
  const Edit& edit = edits_[number];
  std::vector<const Measured*> cases = pool_.cases();
  const Attempt attempt = batch_->attempt({number - batch_begin_});
  if (!attempt) return;
  ++tried_;
  Tried tried{.edit = number};
  for (bool helps = false; !helps;) {
    const auto first = std::find_if(cases.begin(), cases.end(), [&](const Measured* one) {
      return one->fails() && pool_.reaches(*one, edit);
    });
    if (first == cases.end() ||
        tried.unfixed >= (static_cast<double>(number) * (*first)->cost < cheap ? 4 : 1))
      return;
    helps = helps_on(**first, attempt, tried);
    cases.erase(first);
  }
  for (const Measured* one : cases) {
    if (tried.broken >= most_broken ||
        (tried.unfixed >= most_unfixed && tried.kept >= most_unfixed) ||
        tried.unfixed >= 4 * most_unfixed)
      break;
    const bool is_right = pool_.reaches(*one, edit) ? attempt.passes(*one) : !one->fails();
    if (!is_right && tried.is_flawless()) pool_.promote(one);
    ++(one->fails() ? (is_right ? tried.fixed : tried.unfixed)
                    : (is_right ? tried.kept : tried.broken));
  }
  const bool survives = tried.is_flawless() && passes_more(attempt, tried);
  const std::scoped_lock lock(mutex_);
  promising_[number] = tried;
  if (survives) survivors_.insert(number);
}

// To take out the statement that crashes gets further too, and mends nothing.
bool Round::helps_on(const Measured& one, const Attempt& attempt, Tried& tried) {
  const Traced traced = attempt.run(one);
  const Graded& graded = traced.graded;
  const Change& change = edits_[tried.edit].changes[0];
  ++(graded.fails() ? tried.unfixed : tried.fixed);
  tried.gets_further = one.verdict == Verdict::runtime_error &&
                       !tree_[change.node].is_statement() && gets_further(one, traced);
  const std::scoped_lock lock(mutex_);
  auto& [runs, changed] = effects_[line_of(tree_, change)];
  ++runs;
  changed += graded.verdict != one.verdict || graded.run.out.text() != one.output.text() ? 1 : 0;
  return !graded.fails() || tried.gets_further;
}

bool Round::passes_more(const Attempt& attempt, Tried& tried) {
  constexpr double most_work = 1;
  const Deadline deadline(for_ever, most_work);
  for (std::size_t at = 0; at < more_.size() && tried.is_flawless() && !deadline.passed(); ++at) {
    if (!attempt.passes({.input = more_[at], .fuel = most_steps, .seconds = most_work}))
      note_refutation(tried, more_[at]);
  }
  return tried.is_flawless();
}

void Round::note_refutation(Tried& tried, const Case& input) {
  if (const Measured* const one = pool_.add(input)) ++(one->fails() ? tried.unfixed : tried.broken);
}

void Round::refute(std::size_t edit, const Case& input) {
  Tried& tried = promising_[edit];
  note_refutation(tried, input);
  if (tried.is_flawless()) ++tried.broken;
}

std::vector<Tried> Round::partial() const {
  const std::scoped_lock lock(mutex_);
  std::vector<Tried> found;
  for (const auto& [number, tried] : promising_) {
    if (tried.broken == 0 && tried.unfixed > 0) found.push_back(tried);
  }
  // The weight only settles near ties.
  const auto worth = [&](const Tried& one) {
    return one.merit() * std::pow(edits_[one.edit].weight, 0.1);
  };
  std::stable_sort(found.begin(), found.end(),
                   [&](const Tried& one, const Tried& other) { return worth(one) > worth(other); });
  return found;
}

// A line's best edit counts most, and a little less if it is an odd one or touches many lines. The
// spectrum adds up to 0.4, and more of that to a line on which there is much that could be wrong. A
// line whose edits seldom change the outcome gets less of it.
std::map<int, double> Round::line_scores() const {
  struct Evidence {
    double merit = 0;
    double suspicion = 0;
    double blame = 0;
    double weight = 0;
  };
  std::map<int, Evidence> lines;
  double highest = 0;
  for (std::size_t number = 0; number < edits_.size(); ++number) {
    const Edit& edit = edits_[number];
    const auto tried = promising_.find(number);
    for (const Change& change : edit.changes) {
      Evidence& line = lines[line_of(tree_, change)];
      if (edit.changes.size() == 1) line.weight += edit.weight;
      line.suspicion = std::max(line.suspicion, suspicion_.of(change.node));
      line.blame = std::max(line.blame, suspicion_.blame_of(change));
      highest = std::max(highest, line.suspicion);
      if (tried == promising_.end()) continue;
      const double share = std::pow(std::min(edit.weight, 1.0) / std::ssize(edit.changes), 0.15);
      line.merit = std::max(line.merit, tried->second.merit() * share);
    }
  }
  std::map<int, double> scores;
  for (const auto& [line, one] : lines) {
    const auto seen = effects_.find(line);
    const auto [runs, changed] = seen == effects_.end() ? std::pair(0, 0) : seen->second;
    const double sway = std::min(1.0, 0.3 + 3 * (changed + 1.0) / (runs + 4));
    scores[line] = one.merit + 0.5 * one.blame +
                   0.4 * sway * one.suspicion / highest * (1 - 0.6 / (1 + one.weight / 10));
  }
  return scores;
}

}  // namespace banrye::fuzz
