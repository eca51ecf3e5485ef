#include "fuzz/judge/explain/explain.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "fuzz/judge/explain/survey.hpp"
#include "fuzz/search/shrinker.hpp"
#include "fuzz/search/suite.hpp"

namespace banrye::fuzz {
namespace {

class Explainer {
 public:
  Explainer(Trial& trial, Runner& runner, const JudgedCase& judged, const Effort& effort)
      : trial_(trial),
        runner_(runner),
        effort_(effort),
        flavour_(judged.graded.verdict == Verdict::undefined_behaviour ? Flavour::sanitized
                                                                       : Flavour::plain),
        found_{.input = judged.input,
               .graded = judged.graded,
               .bytes_as_found = judged.input.text().size()} {}

  Counterexample run(const Progress& progress) {
    progress(tr("shrinking"));
    if (!is_steady()) return finish();
    if (found_.graded.ends_hunt()) try_small_cases();
    const Verdict verdict = found_.graded.verdict;
    // A little first, so that the mutants have a small case to start from.
    shrink_input({.most_tests = 300, .deadline = within(5, 0.3)});
    if (verdict == Verdict::wrong_answer && !catalogue_of(puzzle_).empty()) {
      progress(tr("looking for the cause"));
      found_.diagnosis = diagnose(puzzle_, found_.input, ask_, within(10, 0.5));
    }
    progress(tr("shrinking"));
    if (!found_.shrunk && !shrink_by_cause()) shrink_input({.deadline = within(40, 0.8)});
    drop_causes_that_differ();
    if (!is_steady()) return finish();

    if (verdict == Verdict::wrong_answer && puzzle_.extras.locate && !interrupted())
      found_.where = puzzle_.extras.locate(found_.input, ask_);
    const bool varies_with_case =
        verdict == Verdict::wrong_answer || verdict == Verdict::runtime_error;
    if (found_.diagnosis.causes.empty() && varies_with_case) add_survey();
    return finish();
  }

 private:
  // So many seconds of work, and at most this share of what is left on the clock.
  Deadline within(double work, double share) const {
    return {std::max(0.0, effort_.closing.left()) * share, work * effort_.patience};
  }

  // An endless loop shows as well under a short limit, and costs far less there.
  double short_limit() const {
    return std::max(trial_.limits.seconds / 20, std::min(0.1, trial_.limits.seconds));
  }

  // What is found under the short limit must be confirmed under the whole one.
  bool has_time_for_a_time_limit() const { return effort_.closing.left() > trial_.limits.seconds; }

  Graded run_quickly(const Case& input) {
    try {
      Graded graded = runner_.quick(input, flavour_);
      constexpr std::size_t most_kept = 2000;
      if (graded.verdict == found_.graded.verdict && failing_.size() < most_kept &&
          input.text().size() < 10'000)
        failing_.push_back(
            {input, graded.answered() ? std::optional(graded.answer) : std::nullopt});
      return graded;
    } catch (const Trouble&) {  // No smaller case is worth losing the one in hand.
      return {};
    }
  }

  // False if a fresh process does not bear out what a quick run showed.
  bool confirm(const Case& input, const std::function<bool(const Graded&)>& as_seen) {
    const std::optional<double> shorter = std::exchange(runner_.shorter_limit, std::nullopt);
    Graded confirmed = runner_.fresh(input, flavour_);
    if (!as_seen(confirmed)) {
      if (!interrupted() && !shorter)
        (flavour_ == Flavour::plain ? trial_.warm : trial_.warm_sanitized) = false;
      return false;
    }
    found_.input = input;
    found_.graded = std::move(confirmed);
    return true;
  }

  // The suite's small cases tell far more than random ones, and a large case is slow to shrink.
  std::vector<Case> small_cases() const {
    const Shape& shape = puzzle_.shape;
    std::vector<Case> cases;
    for (const NamedCase& one : suite_of(puzzle_).cases) {
      if (shape.size(one.input) <= 7 && one.input.text().size() <= 400 && effort_.fits(one.input))
        cases.push_back(one.input);
    }
    std::stable_partition(cases.begin(), cases.end(),
                          [&](const Case& input) { return shape.size(input) <= 4; });
    return cases;
  }

  void try_small_cases() {
    const auto is_wrong = [](const Graded& graded) {
      return graded.verdict == Verdict::wrong_answer;
    };
    const auto is_simpler = [&](const Case& one, const Case& other) {
      return puzzle_.shape.rank(one) < puzzle_.shape.rank(other);
    };
    const Deadline deadline = within(20, 0.4);
    Case simplest = found_.input;
    const bool stalls = found_.graded.verdict == Verdict::time_limit;
    int time_limits = 0;
    for (const Case& input : small_cases()) {
      if (deadline.passed()) break;
      if (is_wrong(found_.graded) && !is_simpler(input, simplest)) continue;
      if (time_limits >= 2 || (stalls && !has_time_for_a_time_limit()))
        runner_.shorter_limit = short_limit();
      const Graded graded = run_quickly(input);
      if (is_wrong(graded) && confirm(input, is_wrong)) return;
      if (graded.same_failure(found_.graded) && !runner_.shorter_limit &&
          is_simpler(input, simplest))
        simplest = input;
      time_limits += graded.verdict == Verdict::time_limit ? 1 : 0;
    }
    runner_.shorter_limit.reset();
    if (simplest != found_.input) confirm(simplest, same_as_found_);
  }

  // The mutant is far quicker than the program, so it does the searching.
  bool shrink_by_cause() {
    const std::vector<const Mutant*>& causes = found_.diagnosis.causes;
    if (causes.empty() || !found_.diagnosis.corner.empty()) return false;
    const Fails mutant_fails = [&](const Case& input) {
      return effort_.fits(input) &&
             puzzle_.extras.mutant_answer(*causes[0], input) != puzzle_.answer(input);
    };
    const Shrunk hint =
        shrink(puzzle_.shape, found_.input, mutant_fails, {.deadline = within(10, 0.5)});
    shrink_input({.most_tests = 100, .deadline = within(5, 0.5), .hints = {hint.input}});
    return found_.shrunk = found_.shrunk || (hint.finished && found_.input == hint.input);
  }

  // A cause must account for the case that is shown.
  void drop_causes_that_differ() {
    Diagnosis& diagnosis = found_.diagnosis;
    if (diagnosis.causes.empty()) return;
    const Mutant& first = *diagnosis.causes.front();
    std::erase_if(diagnosis.causes, [&](const Mutant* cause) {
      return puzzle_.extras.mutant_answer(*cause, found_.input) != found_.graded.answer;
    });
    if (!diagnosis.causes.empty()) return;
    const std::string corner =
        puzzle_.extras.corner ? puzzle_.extras.corner(first, found_.input) : "";
    diagnosis = {.outcome = corner.empty() ? Diagnosis::ruled_out : Diagnosis::not_sought};
    if (!corner.empty())
      found_.observations.push_back(
          tr("Except where {0}, it answered as this known bug does: {1}: {2}.", corner, first.id,
             first.summary()));
  }

  // A failure that does not come again is no use for shrinking or for naming a cause.
  bool is_steady() {
    if (found_.graded.verdict == Verdict::time_limit) return true;
    for (int again = 0; again < 3; ++again) {
      const Graded other = runner_.fresh(found_.input, flavour_);
      if (interrupted()) return true;
      if (other.verdict == found_.graded.verdict &&
          (!other.answered() || other.answer == found_.graded.answer))
        continue;
      const auto shown = [](const Graded& one) {
        return one.answered() ? one.answer.substr(0, 100) : std::string(name_of(one.verdict));
      };
      found_.diagnosis = {};
      found_.steady = false;
      found_.observations = {
          tr("It answers differently on the same input: {0}, and then {1}. Look for an "
             "uninitialised variable, randomness, or an order that is not fixed.",
             shown(found_.graded), shown(other))};
      return false;
    }
    return true;
  }

  void shrink_input(ShrinkOptions options) {
    const bool hurries = found_.graded.verdict == Verdict::time_limit && short_limit_serves_;
    if (found_.graded.verdict == Verdict::time_limit && !has_time_for_a_time_limit()) return;
    if (hurries) runner_.shorter_limit = short_limit();
    const Fails fails = [&](const Case& input) {
      const auto [known, is_new] = outcomes_.try_emplace(hash_of(input.text()));
      if (is_new) known->second = effort_.fits(input) && same_as_found_(run_quickly(input));
      return known->second;
    };
    Case smaller = found_.input;
    options.on_simpler = [&](const Case& input) { smaller = input; };
    try {
      found_.shrunk = shrink(puzzle_.shape, found_.input, fails, options).finished;
    } catch (const Trouble& trouble) {  // From a generator.
      if (!interrupted()) found_.observations.emplace_back(trouble.what());
    }
    if (smaller != found_.input && !confirm(smaller, same_as_found_)) {
      found_.shrunk = short_limit_serves_ = false;
      outcomes_.clear();
    }
    runner_.shorter_limit.reset();
  }

  void add_survey() {
    const auto observe = [&](const Case& input) {
      const Graded graded = run_quickly(input);
      return Observation{graded.verdict == found_.graded.verdict,
                         graded.answered() ? std::optional(graded.answer) : std::nullopt};
    };
    std::vector<FailingCase> known = failing_;
    known.push_back({found_.input, found_.graded.answered() ? std::optional(found_.graded.answer)
                                                            : std::nullopt});
    const auto reads = [&] {
      const std::string text =
          trial_.form.input ? trial_.form.input(found_.input) : found_.input.text();
      return Sandbox(trial_.program.plain.fresh, trial_.limits, trial_.isolation).reads(text);
    };
    for (std::string& sentence : survey(puzzle_, known, observe, reads, within(5, 1)))
      found_.observations.push_back(std::move(sentence));
  }

  Counterexample finish() {
    found_.expected = puzzle_.expected(found_.input);
    const Verdict verdict = found_.graded.verdict;
    if (trial_.program.sanitized &&
        (verdict == Verdict::wrong_answer || verdict == Verdict::runtime_error)) {
      const Graded sanitized = runner_.fresh(found_.input, Flavour::sanitized);
      if (sanitized.fails())
        found_.observations.push_back(
            tr("On this input the sanitizers report {0}", sanitized.detail));
    }
    return std::move(found_);
  }

  Trial& trial_;
  const Puzzle& puzzle_ = trial_.puzzle;
  Runner& runner_;
  const Effort& effort_;
  Flavour flavour_;
  Counterexample found_;
  std::vector<FailingCase> failing_;
  std::unordered_map<std::uint64_t, bool> outcomes_;  // By hash, for the next round of shrinking.
  bool short_limit_serves_ = true;
  std::function<bool(const Graded&)> same_as_found_ = [this](const Graded& graded) {
    return graded.same_failure(found_.graded);
  };
  Solver ask_ = [this](const Case& input) {
    const Graded graded = runner_.quick(input);
    return graded.answered() && !interrupted() ? std::optional(graded.answer) : std::nullopt;
  };
};

}  // namespace

Counterexample explain(Trial& trial, Runner& runner, const JudgedCase& judged, const Effort& effort,
                       const Progress& progress) {
  return Explainer(trial, runner, judged, effort).run(progress);
}

}  // namespace banrye::fuzz
