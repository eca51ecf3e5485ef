#include "fuzz/judge/repair/referee.hpp"

#include <algorithm>

namespace banrye::fuzz {
namespace {

constexpr int most_validations = 8;  // After so many, the pool tells too little.
// The next edit would be as slow, and each such validation takes long.
constexpr int most_slow_validations = 2;

}  // namespace

Referee::Referee(StandIn& stand_in, std::string original, std::vector<Case> cases,
                 bool is_undefined, std::uint64_t seed, const Progress& progress)
    : stand_in_(stand_in),
      original_(std::move(original)),
      known_(std::move(cases)),
      is_undefined_(is_undefined),
      seed_(seed),
      progress_(progress) {}

std::optional<JudgedCase> Referee::consider(const Revision& revision, const Pool& pool) {
  constexpr int most_prunings = 3;  // Each learns from the case that refuted the one before.
  const Validation validation = offer(revision.text());
  ++validations_;
  for (int prunings = 0; validation.holds && prunings < most_prunings; ++prunings) {
    const std::string shorter = pruned(revision, pool).text();
    if (shorter == accepted_->text || !offer(shorter).refutation) break;
  }
  if (validation.refutation && validation.refutation->graded.verdict == Verdict::time_limit)
    ++slow_validations_;
  return validation.refutation;
}

bool Referee::has_had_enough() const {
  return accepted_ || validations_ >= most_validations ||
         slow_validations_ >= most_slow_validations;
}

std::vector<std::string> Referee::notes() const {
  std::vector<std::string> notes;
  if (accepted_) notes = accepted_->unsanitized.notes();
  if (slow_validations_ >= most_slow_validations)
    notes.push_back(
        tr("An edit fixes the small cases, but is not offered: the program is then too slow on a "
           "large one."));
  if (!accepted_ && !undefined_.empty() && !is_undefined_)
    notes.push_back(
        tr("An edit fixes the small cases, but is not offered: the program still has undefined "
           "behaviour: {0}",
           undefined_));
  return notes;
}

Validation Referee::offer(const std::string& text) {
  const auto progress = [&](const std::string& news) {
    progress_(tr("checking an edit: {0}", news));
  };
  Validation validation = validate(program_, text, known_, seed_ + validations_, progress);
  // No sanitizer sees a value that is cut short as it is stored or printed.
  if (validation.holds && !stand_in_.exists()) {
    stand_in_.choose_wide(text);
    if (stand_in_.exists())
      validation.refutation = refute(program_, text, stand_in_.unaffordable());
    validation.holds = !validation.refutation;
  }
  if (validation.holds) accepted_ = {text, validation.cases, validation.unsanitized};
  if (!validation.refutation) return validation;
  const auto& [number, input, graded] = *validation.refutation;
  known_.insert(known_.begin(), input);
  if (graded.verdict == Verdict::undefined_behaviour && undefined_.empty())
    undefined_ = graded.detail;
  return validation;
}

// Takes back each part that is not needed to pass the cases at hand. An early step may have been a
// detour, and an edit of many places may need few of them.
Revision Referee::pruned(Revision revision, const Pool& pool) const {
  std::vector<Measured> cases;
  for (const Case& input : known_) cases.push_back(in_full(program_, input));
  for (const Measured* one : pool.cases()) cases.push_back(*one);
  // Of two parts that undo each other, only the later can go first.
  for (int part = revision.parts(); part-- > 0;) {
    const std::optional<Revision> shorter = revision.without(part);
    if (!shorter || shorter->text() == original_) continue;
    const Attempt attempt = attempt_of_text(program_, shorter->text(), meets_undefined());
    if (attempt &&
        std::ranges::all_of(cases, [&](const Measured& one) { return attempt.passes(one); }))
      revision = *shorter;
  }
  return revision;
}

}  // namespace banrye::fuzz
