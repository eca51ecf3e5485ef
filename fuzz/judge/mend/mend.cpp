#include "fuzz/judge/mend/mend.hpp"

#include <algorithm>

#include "fuzz/judge/mend/patch.hpp"
#include "fuzz/judge/mend/proof.hpp"
#include "fuzz/judge/mend/revision.hpp"
#include "fuzz/judge/mend/round.hpp"
#include "fuzz/judge/mend/stand_in.hpp"

namespace banrye::fuzz {
namespace {

constexpr double usual_work = 26;
constexpr int most_stacked = 3;  // Edits, one upon another.
constexpr std::size_t pool_cases = 120;
constexpr std::size_t further_cases = 1500;

// One text of the search, on top of which more edits are tried.
struct Step {
  const Outline& outline;
  const Revision& revision;  // It has the outline's text.
  std::vector<Case> failing;
  bool sanitized;
  int number;
  double end;  // Of its share of the budget.
};

class Mender {
 public:
  Mender(const Specimen& specimen, const Outline& outline, const Suite& suite,
         const Ailment& ailment, std::uint64_t seed, std::optional<double> seconds,
         const Progress& progress)
      : reference_(specimen.puzzle),
        stand_in_(specimen, suite, progress),
        original_(outline),
        suite_(suite),
        ailment_(ailment),
        seed_(seed),
        progress_(progress),
        budget_(Deadline(seconds.value_or(for_ever))) {
    const bool is_undefined = ailment.verdict == Verdict::undefined_behaviour;
    const bool may_lack_room = is_undefined || ailment.verdict == Verdict::runtime_error ||
                               !reference_.expected(ailment.cases[0]);
    if (may_lack_room) stand_in_.choose_for(outline, ailment.cases[0]);
    gives_up_ = !can_judge(ailment.cases[0]);  // The lines are still ranked.
    search({outline,
            Revision(outline.text()),
            {ailment.cases[0]},
            is_undefined,
            1,
            seconds ? *seconds * specimen.options.jobs : usual_work});
    note_what_was_compared();
    if (!result.text && !undefined_.empty() && !is_undefined)
      result.notes.push_back(
          tr("An edit mends the small cases, but is not offered: the program still has undefined "
             "behaviour: {0}",
             undefined_));
  }

  Mended result;

 private:
  bool is_over() const { return result.text || gives_up_ || interrupted(); }

  // Otherwise an edit that only hides the failure would pass.
  bool can_judge(const Case& failing) {
    const bool has_answer = specimen_.puzzle.expected(failing).has_value();
    met_unjudged_failure_ |= !has_answer;
    return has_answer;
  }

  void note_what_was_compared() {
    const std::size_t large = stand_in_.unaffordable().size();
    if (!result.text && met_unjudged_failure_ && !interrupted())
      result.notes.push_back(
          tr("No edit is offered for a failure on a case that the reference cannot afford, since a "
             "wrong one could not be told from a right one. Give that case with its answer in "
             "--tests, or use a faster reference."));
    if (result.text && stand_in_.exists())
      result.notes.push_back(
          tr("Where the reference cannot afford a case, the mended program was compared with a "
             "copy of yours that has wider integers or longer arrays."));
    if (result.text && !stand_in_.exists() && large > 0)
      result.notes.push_back(
          tr("On the {0} suite cases that the reference cannot afford, the mended program's "
             "answers were not compared.",
             large));
  }

  void search(const Step& step) {
    std::optional<Pool> pool;
    std::optional<Round> round;
    std::vector<Case> more;
    budget_.spend([&] {
      auto woven = build_woven(specimen_, step.outline, {.sanitized = step.sanitized});
      if (!woven) {
        if (step.number == 1)
          result.notes.push_back(tr("No edit could be tried: {0}", woven.error()));
        return;
      }
      more = cases_around(specimen_.puzzle.shape, suite_, step.failing, seed_, further_cases);
      const auto rest = more.begin() + std::ptrdiff_t(std::min(pool_cases, more.size()));
      pool.emplace(specimen_, step.outline, std::move(*woven)).fill({more.begin(), rest});
      more.erase(more.begin(), rest);
      round.emplace(specimen_, step.outline, *pool, step.sanitized, blame_for(step.outline), more,
                    budget_);
    });
    if (!round) return;
    try {
      try_singles(step, *round, *pool, true);
      try_on_top(step, *round, *pool);
      try_singles(step, *round, *pool, false);
    } catch (const Trouble&) {  // Ctrl-C in a build must not cost what the edits have shown.
      if (!interrupted()) throw;
    }
    result.edits_tried += round->tried();
    if (step.number == 1) result.line_scores = score_lines(round->evidence());
  }

  std::map<int, double> blame_for(const Outline& outline) const {
    std::map<int, double> blame;
    for (const auto& [line, now] : kept_lines(original_.text(), outline.text())) {
      if (const auto known = ailment_.blame.find(line); known != ailment_.blame.end())
        blame[now] = known->second;
    }
    return blame;
  }

  // A first pass leaves time for a second bug, and more if it has seen clear signs of one.
  static double share_of_first_pass(const Round& round) {
    constexpr std::size_t ways_to_silence = 6;
    const std::vector<Tried> partial = round.partial();
    if (partial.empty() || round.tried() < ways_to_silence) return 1;
    if (round.edit(partial[0].edit).weight >= weight_of_silence) return 0;
    return partial[0].mended >= 3 && partial[0].merit() > 0.3 ? 0.25 : 0.5;
  }

  void try_singles(const Step& step, Round& round, Pool& pool, bool is_first_pass) {
    const double start = budget_.spent();
    const auto goes_on = [&] {
      const double share =
          is_first_pass && step.number < most_stacked ? share_of_first_pass(round) : 1;
      return budget_.allows(start + share * (step.end - start));
    };
    while (!is_over()) {
      const std::optional<std::size_t> edit = round.next(goes_on, progress_);
      if (!edit) return;
      const std::optional<Revision> revision =
          step.revision.with(step.outline, round.edit(*edit).changes);
      if (!revision) continue;
      const std::optional<JudgedCase> refutation = put_to_proof(*revision, pool);
      if (!refutation) continue;
      round.refute(*edit, refutation->input);
      // The edit may be right, and have laid bare a second bug that the small cases do not show.
      const bool is_undefined = refutation->graded.verdict == Verdict::undefined_behaviour;
      const bool is_large = !reference_.expected(refutation->input) &&
                            refutation->graded.verdict != Verdict::time_limit;
      const bool is_new =
          is_undefined ? !step.sanitized : is_large && reference_.expected(step.failing[0]);
      if (is_new && ++second_looks_ <= 2)
        go_on_from(step, *revision, {refutation->input}, is_undefined);
    }
  }

  void try_on_top(const Step& step, const Round& round, const Pool& pool) {
    constexpr std::size_t most_tried = 2;
    std::set<int> lines;
    for (const Tried& tried : round.partial()) {
      if (is_over() || lines.size() == most_tried || step.number == most_stacked) return;
      const Changes& changes = round.edit(tried.edit).changes;
      const std::optional<Revision> revision = step.revision.with(step.outline, changes);
      if (!revision || !lines.insert(line_of(step.outline, changes[0])).second) continue;
      std::vector<Case> failing;
      for (const Measured* one : pool.cases()) {
        if (one->fails() && failing.size() < pool_cases / 3) failing.push_back(one->input);
      }
      go_on_from(step, *revision, failing, step.sanitized);
    }
  }

  void go_on_from(const Step& step, const Revision& revision, std::vector<Case> failing,
                  bool sanitized) {
    constexpr double share = 0.75;
    if (!budget_.allows(step.end)) return;
    std::stable_sort(failing.begin(), failing.end(), [](const Case& one, const Case& other) {
      return one.text().size() < other.text().size();
    });
    const auto outline = specimen_.outline(revision.text());
    if (!outline) return;
    std::optional<Attempt> passes;
    for (const Case& input : failing) {
      if (specimen_.puzzle.expected(input)) continue;
      if (!passes) passes = attempt_of_text(specimen_, outline->text(), sanitized);
      // With no answer, it passes unless it crashes.
      if (*passes && (*passes)(in_full(input))) continue;
      stand_in_.choose_for(*outline, input);
      if (!can_judge(input)) return;
    }
    search({*outline, revision, std::move(failing), sanitized,
            std::min(step.number + 1, most_stacked),
            budget_.spent() + share * (step.end - budget_.spent())});
  }

  Measured in_full(const Case& input) const {
    return {.input = input, .seconds = specimen_.prepared.limits.seconds};
  }

  // Without each part that the cases at hand can do without. An early step may have been a detour,
  // and an edit of many places may need few of them.
  Revision pruned(Revision revision, const Pool& pool) const {
    const bool sanitized = ailment_.verdict == Verdict::undefined_behaviour || !undefined_.empty();
    std::vector<Measured> cases;
    for (const Case& input : known_) cases.push_back(in_full(input));
    for (const Measured* one : pool.cases()) cases.push_back(*one);
    // Of two parts that undo each other, only the later can go first.
    for (int part = revision.parts(); part-- > 0 && !interrupted();) {
      const std::optional<Revision> shorter = revision.without(part);
      if (!shorter || shorter->text() == original_.text()) continue;
      const Attempt passes = attempt_of_text(specimen_, shorter->text(), sanitized);
      if (passes && std::all_of(cases.begin(), cases.end(), passes)) revision = *shorter;
    }
    return revision;
  }

  // A text that holds becomes the result. A case that refutes it is kept for the later ones.
  Proof validate(const std::string& text) {
    const auto progress = [&](const std::string& news) {
      progress_(tr("checking an edit: {0}", news));
    };
    Proof proof = prove(specimen_, suite_, text, known_, seed_ + proofs_, progress);
    // No sanitizer sees a value that is cut short as it is stored or printed.
    if (proof.holds && !stand_in_.exists()) {
      stand_in_.choose_wide(text);
      if (stand_in_.exists()) proof.refutation = refute(specimen_, text, stand_in_.unaffordable());
      proof.holds = !proof.refutation && !interrupted();
    }
    if (proof.holds) std::tie(result.text, result.cases) = std::pair(text, proof.cases);
    if (!proof.refutation) return proof;
    const auto& [number, input, graded] = *proof.refutation;
    known_.insert(known_.begin(), input);
    if (graded.verdict == Verdict::undefined_behaviour && undefined_.empty())
      undefined_ = graded.detail;
    return proof;
  }

  std::optional<JudgedCase> put_to_proof(const Revision& revision, const Pool& pool) {
    constexpr int most_proofs = 8;
    constexpr int most_prunings = 3;  // Each learns from the case that refuted the one before.
    const Proof proof = validate(revision.text());
    gives_up_ = ++proofs_ == most_proofs;
    for (int prunings = 0; proof.holds && prunings < most_prunings; ++prunings) {
      const std::string shorter = pruned(revision, pool).text();
      if (shorter == result.text || !validate(shorter).refutation) break;
    }
    if (!proof.refutation) return std::nullopt;
    // The next edit would be as slow, and each such proof takes long.
    if (proof.refutation->graded.verdict == Verdict::time_limit && ++slow_proofs_ == 2) {
      gives_up_ = true;
      result.notes.push_back(
          tr("An edit mends the small cases, but is not offered: the program is then too slow on a "
             "large one."));
    }
    return proof.refutation;
  }

  const Puzzle& reference_;  // With no stand-in.
  StandIn stand_in_;
  const Specimen& specimen_ = stand_in_.specimen();
  const Outline& original_;
  const Suite& suite_;
  const Ailment& ailment_;
  std::uint64_t seed_;
  const Progress& progress_;
  Budget budget_;
  std::vector<Case> known_ = ailment_.cases;
  std::string undefined_;
  int proofs_ = 0;
  int slow_proofs_ = 0;
  int second_looks_ = 0;
  bool gives_up_ = false;
  bool met_unjudged_failure_ = false;
};

}  // namespace

Mended mend(const Specimen& specimen, const Outline& outline, const Suite& suite,
            const Ailment& ailment, std::uint64_t seed, std::optional<double> seconds,
            const Progress& progress) {
  return Mender(specimen, outline, suite, ailment, seed, seconds, progress).result;
}

}  // namespace banrye::fuzz
