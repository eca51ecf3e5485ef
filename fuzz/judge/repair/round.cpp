#include "fuzz/judge/repair/round.hpp"

#include <algorithm>
#include <cmath>

#include "fuzz/support/threads.hpp"

namespace banrye::fuzz {

void Budget::spend(const std::function<void()>& work) {
  const double before = work_done();
  work();
  microseconds_ += static_cast<std::int64_t>((work_done() - before) * 1e6);
}

// The share of failing cases that it fixes, and the square of the share of passing ones that it
// keeps, since a wrong edit fixes some by chance far more often than it keeps all. The halves make
// few cases count for less than many.
double Tried::merit() const {
  return fixed / (fixed + unfixed + 0.5) * std::pow((kept + 0.5) / (kept + broken + 0.5), 2) *
         (broken == 0 ? 1 : 0.7);
}

Round::Round(const ProgramUnderTest& program, const SyntaxTree& tree, Pool& pool, bool sanitized,
             const std::map<int, double>& blame, const std::vector<Case>& more, Budget& budget)
    : program_(program),
      tree_(tree),
      pool_(pool),
      sanitized_(sanitized),
      more_(more),
      budget_(budget) {
  std::vector<Edit> all = edits_of(tree, pool.clues());
  std::vector<std::pair<double, std::size_t>> order;
  for (std::size_t number = 0; number < all.size(); ++number) {
    double suspicion = 0;
    double blamed = 0;
    for (const Change& change : all[number].changes) {
      suspicion = std::max(suspicion, pool.suspicion(change.node));
      const auto line = blame.find(line_of(tree, change));
      if (line != blame.end()) blamed = std::max(blamed, line->second);
    }
    // Ochiai's measure varies little, so it is squared. A wrong step that was seen outweighs both.
    const double promise = all[number].weight * suspicion * suspicion * (1 + 8 * blamed);
    if (promise > 0) order.emplace_back(-promise / cost_of(tree, all[number]), number);
  }
  std::sort(order.begin(), order.end());
  for (const auto& [promise, number] : order) edits_.push_back(std::move(all[number]));
}

std::optional<std::size_t> Round::next(const std::function<bool()>& goes_on,
                                       const Progress& progress) {
  while (survivors_.empty() && std::min<std::size_t>(next_, batch_end_) < edits_.size() &&
         goes_on()) {
    if (next_ >= batch_end_) {
      next_ = batch_begin_ = batch_end_;
      const EditCosts& costs = tree_.instrumenter().costs;
      batch_end_ =
          std::min(edits_.size(),
                   batch_end_ + std::clamp(3 * batch_end_, costs.least_batch, costs.most_batch));
      budget_.spend([&] {
        batch_.emplace(program_, tree_,
                       std::span(edits_).subspan(batch_begin_, batch_end_ - batch_begin_),
                       sanitized_);
      });
    }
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
  // Three more runs for each of this many edits, of under this many seconds, are a small part of a
  // search.
  constexpr std::size_t likeliest = 500;
  constexpr double cheap = 0.06;
  const Edit& edit = edits_[number];
  std::vector<const Measured*> cases = pool_.cases();
  const Attempt passes = batch_->attempt(number - batch_begin_);
  if (!passes) return;
  ++tried_;
  Tried tried{.edit = number};
  while (tried.fixed == 0) {
    const auto first = std::find_if(cases.begin(), cases.end(), [&](const Measured* one) {
      return one->fails() && pool_.reaches(*one, edit);
    });
    if (first == cases.end() ||
        tried.unfixed >= (number < likeliest && (*first)->seconds < cheap ? 4 : 1))
      return;
    ++(passes(**first) ? tried.fixed : tried.unfixed);
    cases.erase(first);
  }
  for (const Measured* one : cases) {
    if (tried.broken >= most_broken ||
        (tried.unfixed >= most_unfixed && tried.kept >= most_unfixed) ||
        tried.unfixed >= 4 * most_unfixed)
      break;
    const bool is_right = pool_.reaches(*one, edit) ? passes(*one) : !one->fails();
    if (!is_right && tried.is_flawless()) pool_.promote(one);
    ++(one->fails() ? (is_right ? tried.fixed : tried.unfixed)
                    : (is_right ? tried.kept : tried.broken));
  }
  const bool survives = tried.is_flawless() && passes_more(passes, tried);
  const std::scoped_lock lock(mutex_);
  promising_[number] = tried;
  if (survives) survivors_.insert(number);
}

bool Round::passes_more(const Attempt& passes, Tried& tried) {
  constexpr double most_work = 1;
  const Deadline deadline(for_ever, most_work);
  for (std::size_t at = 0; at < more_.size() && tried.is_flawless() && !deadline.passed(); ++at) {
    if (!passes({.input = more_[at], .fuel = most_steps, .seconds = most_work}))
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
// spectrum adds up to 0.4, and more of that to a line on which there is much that could be wrong.
std::map<int, double> Round::line_scores() const {
  struct Evidence {
    double merit = 0;
    double suspicion = 0;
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
      line.suspicion = std::max(line.suspicion, pool_.suspicion(change.node));
      highest = std::max(highest, line.suspicion);
      if (tried == promising_.end()) continue;
      const double share = std::pow(std::min(edit.weight, 1.0) / std::ssize(edit.changes), 0.15);
      line.merit = std::max(line.merit, tried->second.merit() * share);
    }
  }
  std::map<int, double> scores;
  for (const auto& [line, one] : lines)
    scores[line] =
        one.merit + 0.4 * std::pow(one.suspicion / highest, 2) * (1 - 0.6 / (1 + one.weight / 10));
  return scores;
}

}  // namespace banrye::fuzz
