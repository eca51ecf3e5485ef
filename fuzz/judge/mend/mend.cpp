#include "fuzz/judge/mend/mend.hpp"

#include <algorithm>

#include "fuzz/judge/mend/patch.hpp"
#include "fuzz/judge/mend/proof.hpp"
#include "fuzz/judge/mend/round.hpp"

namespace banrye::fuzz {
namespace {

constexpr double usual_work = 26;
constexpr int most_stacked = 3;  // Edits, one upon another.
constexpr std::size_t pool_cases = 120;
constexpr std::size_t further_cases = 1500;

// One text of the search, on top of which more edits are tried.
struct Step {
  const Outline& outline;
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
      : specimen_(specimen),
        original_(outline),
        suite_(suite),
        ailment_(ailment),
        seed_(seed),
        progress_(progress),
        budget_(Deadline(seconds.value_or(for_ever))) {
    search({outline,
            {ailment.cases[0]},
            ailment.is_undefined,
            1,
            seconds ? *seconds * specimen.options.jobs : usual_work});
    if (!result.text && !undefined_.empty() && !ailment.is_undefined)
      result.notes.push_back(
          tr("An edit mends the small cases, but is not offered: the program still has undefined "
             "behaviour: {0}",
             undefined_));
  }

  Mended result;

 private:
  bool is_over() const { return result.text || gives_up_ || interrupted(); }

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
      const std::optional<std::string> text = applied(step.outline, round.edit(*edit).changes);
      if (!text) continue;
      const bool may_shrink = step.number > 1 || round.edit(*edit).weight >= weight_of_silence;
      const std::optional<JudgedCase> refutation =
          put_to_proof(may_shrink ? pruned(*text, pool, step.sanitized) : *text);
      if (!refutation) continue;
      round.refute(*edit, refutation->input);
      if (refutation->graded.verdict == Verdict::undefined_behaviour && !step.sanitized &&
          ++second_looks_ <= 2)
        go_on_from(step, *text, {refutation->input}, true);
    }
  }

  void try_on_top(const Step& step, const Round& round, const Pool& pool) {
    constexpr std::size_t most_tried = 2;
    std::set<int> lines;
    for (const Tried& tried : round.partial()) {
      if (is_over() || lines.size() == most_tried || step.number == most_stacked) return;
      const Changes& changes = round.edit(tried.edit).changes;
      const std::optional<std::string> text = applied(step.outline, changes);
      if (!text || !lines.insert(line_of(step.outline, changes[0])).second) continue;
      std::vector<Case> failing;
      for (const Measured* one : pool.cases()) {
        if (one->fails() && failing.size() < pool_cases / 3) failing.push_back(one->input);
      }
      go_on_from(step, *text, failing, step.sanitized);
    }
  }

  void go_on_from(const Step& step, const std::string& text, std::vector<Case> failing,
                  bool sanitized) {
    constexpr double share = 0.75;
    if (!budget_.allows(step.end)) return;
    std::stable_sort(failing.begin(), failing.end(), [](const Case& one, const Case& other) {
      return one.text().size() < other.text().size();
    });
    if (const auto outline = specimen_.outline(text))
      search({*outline, std::move(failing), sanitized, std::min(step.number + 1, most_stacked),
              budget_.spent() + share * (step.end - budget_.spent())});
  }

  // An early step may have been a detour that a later one makes needless.
  std::string pruned(std::string text, const Pool& pool, bool sanitized) const {
    constexpr std::size_t most_hunks = 4;
    const std::vector<const Measured*> cases = pool.cases();
    const std::size_t count = hunks_between(original_.text(), text).size();
    for (std::size_t at = count; count <= most_hunks && at-- > 0;) {
      std::vector<Hunk> hunks = hunks_between(original_.text(), text);
      if (hunks.size() < 2 || at >= hunks.size()) continue;
      hunks.erase(hunks.begin() + std::ptrdiff_t(at));
      const std::string shorter = with_hunks(original_.text(), hunks);
      const Attempt passes = attempt_of_text(specimen_, shorter, sanitized);
      if (passes && std::all_of(cases.begin(), cases.end(),
                                [&](const Measured* one) { return passes(*one); }))
        text = shorter;
    }
    return text;
  }

  std::optional<JudgedCase> put_to_proof(const std::string& text) {
    constexpr int most_proofs = 8;
    const auto progress = [&](const std::string& news) {
      progress_(tr("checking an edit: {0}", news));
    };
    const Proof proof = prove(specimen_, suite_, text, known_, seed_ + proofs_, progress);
    if (proof.holds) std::tie(result.text, result.cases) = std::pair(text, proof.cases);
    gives_up_ = ++proofs_ == most_proofs;
    if (!proof.refutation) return std::nullopt;
    const auto& [number, input, graded] = *proof.refutation;
    known_.insert(known_.begin(), input);
    if (graded.verdict == Verdict::undefined_behaviour && undefined_.empty())
      undefined_ = graded.detail;
    // The next edit would be as slow, and each such proof takes long.
    if (graded.verdict == Verdict::time_limit && ++slow_proofs_ == 2) {
      gives_up_ = true;
      result.notes.push_back(
          tr("An edit mends the small cases, but is not offered: the program is then too slow on a "
             "large one."));
    }
    return proof.refutation;
  }

  const Specimen& specimen_;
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
};

}  // namespace

Mended mend(const Specimen& specimen, const Outline& outline, const Suite& suite,
            const Ailment& ailment, std::uint64_t seed, std::optional<double> seconds,
            const Progress& progress) {
  return Mender(specimen, outline, suite, ailment, seed, seconds, progress).result;
}

}  // namespace banrye::fuzz
