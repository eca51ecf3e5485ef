#include "fuzz/judge/repair/repair.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "fuzz/judge/instrument/build.hpp"
#include "fuzz/judge/repair/patch.hpp"
#include "fuzz/judge/repair/prints.hpp"
#include "fuzz/judge/repair/referee.hpp"
#include "fuzz/judge/repair/round.hpp"

namespace banrye::fuzz {
namespace {

constexpr double usual_work = 26;  // CPU seconds: with the check, under half a minute on two cores.
constexpr int most_stacked = 3;    // Edits, one upon another.
// Every edit meets the pool, so it is small. Only one that passes it meets the further cases, which
// take about a second and spare most wrong edits a whole validation.
constexpr std::size_t pool_cases = 120;
constexpr std::size_t further_cases = 1500;

// A text that may be shown as a partial edit.
struct Mending {
  std::string text;
  double merit = 0;      // Summed over its edits.
  bool is_sure = false;  // As `as_partial` has it.
};

// One text of the search, on top of which more edits are tried.
struct Step {
  const SyntaxTree& tree;
  const Revision& revision;  // It has the syntax tree's text.
  std::vector<Case> failing;
  bool sanitized;
  int number;
  double end;   // Of its share of the budget.
  Graded stop;  // By a sanitizer, if that is why this text is searched.
  Mending part;
};

// An edit that is worth building upon.
struct Lead {
  Revision revision;
  std::vector<Case> failing;
  bool sanitized;
  Graded stop;
  bool only_silences = false;
  Mending part;
};

class Repairer {
 public:
  Repairer(const ProgramUnderTest& program, const SyntaxTree& tree, const RepairRequest& request,
           const Progress& progress)
      : reference_(program.problem()),
        stand_in_(program, progress),
        original_(tree),
        request_(request),
        progress_(progress) {}

  Repaired run() {
    run_until_interrupted([&] {
      start();
      settle_for_a_part();
    });
    if (const std::optional<Accepted>& accepted = referee_.accepted())
      std::tie(result_.text, result_.cases) = std::tie(accepted->text, accepted->cases);
    note_what_was_compared();
    for (std::string& note : referee_.notes()) result_.notes.push_back(std::move(note));
    return std::move(result_);
  }

 private:
  void start() {
    const Case& failing = request_.cases[0];
    const bool is_undefined = request_.verdict == Verdict::undefined_behaviour;
    const bool may_lack_room =
        is_undefined || request_.verdict == Verdict::runtime_error || !reference_.expected(failing);
    if (may_lack_room) stand_in_.choose_for(original_, failing);
    gives_up_ = !can_judge(failing);  // The lines are still ranked.
    search({original_,
            Revision(original_.text()),
            {failing},
            is_undefined,
            1,
            request_.seconds ? *request_.seconds * program_.judge().options.jobs : usual_work,
            {.detail = request_.complaint}});
  }

  void settle_for_a_part() {
    if (referee_.accepted() || best_part_.text.empty() || program_.judge().stop.stop_requested())
      return;
    std::vector<Case> cases{request_.cases[0]};
    cases.insert(cases.end(), referee_.known().begin(), referee_.known().end());
    for (const Case& input :
         cases_around(program_.judge(), {cases[0]}, request_.seed + 1, 2 * pool_cases))
      cases.push_back(input);
    const auto offer = [&](const Mending& part) {
      result_.partial =
          as_partial(program_, part.text, cases, referee_.meets_undefined(), part.is_sure);
    };
    offer(best_part_);
    if (!result_.partial && best_sure_part_.is_sure && !best_part_.is_sure) offer(best_sure_part_);
  }

  // An edit on top of a doubtful one is doubtful too.
  Mending note_part(const Step& step, const Revision& revision, double merit, bool is_sure) {
    const bool is_first = step.revision.parts() == 0;
    Mending part{revision.text(), step.part.merit + merit,
                 is_sure && (is_first || step.part.is_sure)};
    if (merit == 0 || (!is_first && step.part.merit == 0)) return {};
    if (part.merit > best_part_.merit) best_part_ = part;
    if (part.is_sure && part.merit > best_sure_part_.merit) best_sure_part_ = part;
    return part;
  }

  bool is_over() const { return gives_up_ || referee_.has_had_enough(); }

  // Otherwise an edit that only hides the failure would pass.
  bool can_judge(const Case& failing) {
    const bool has_answer = program_.problem().expected(failing).has_value();
    met_unjudged_failure_ |= !has_answer;
    return has_answer;
  }

  void note_what_was_compared() {
    const std::size_t large = stand_in_.unaffordable().size();
    if (!result_.text && met_unjudged_failure_)
      result_.notes.push_back(
          tr("No edit is offered for a failure on a case that the reference cannot afford, since a "
             "wrong one could not be told from a right one. Give that case with its answer in "
             "--tests, or use a faster reference."));
    if (result_.text && stand_in_.exists())
      result_.notes.push_back(
          tr("Where the reference cannot afford a case, the fixed program was compared with a "
             "copy of yours that has wider integers or longer arrays."));
    if (result_.text && !stand_in_.exists() && large > 0)
      result_.notes.push_back(
          tr("On the {0} suite cases that the reference cannot afford, the fixed program's "
             "answers were not compared.",
             large));
  }

  void search(const Step& step) {
    std::optional<Pool> pool;
    std::optional<Suspicion> suspicion;
    std::optional<Round> round;
    std::vector<Case> more;
    Prints prints;
    bool needs_sanitizers = false;
    const bool is_original = &step.tree == &original_;
    const double start = budget_.spent();
    budget_.spend([&] {
      auto instrumented = build_instrumented(program_, step.tree, {.sanitized = step.sanitized});
      if (!instrumented) {
        if (is_original)
          result_.notes.push_back(tr("No edit could be tried: {0}", instrumented.error()));
        return;
      }
      more = cases_around(program_.judge(), step.failing, request_.seed, further_cases);
      const auto rest = more.begin() + std::ptrdiff_t(std::min(pool_cases, more.size()));
      pool.emplace(program_.problem(), step.tree, std::move(*instrumented))
          .fill({more.begin(), rest});
      more.erase(more.begin(), rest);
      // A failure that one build shows and another does not comes from undefined behaviour.
      needs_sanitizers = is_original && !step.sanitized && program_.program().sanitized &&
                         pool->passes(step.failing[0]);
      if (needs_sanitizers) return;
      prints = study_prints(program_, step.tree, *pool, step.sanitized);
      suspicion.emplace(step.tree, *pool, blame_for(step), prints.writers);
      Clues clues = pool->clues();
      clues.rule = request_.rule;
      clues.has_sanitizers = program_.language().has_sanitizers;
      clues.complaint = step.stop.detail;
      round.emplace(program_, step.tree, *pool, step.sanitized, edits_of(step.tree, clues),
                    *suspicion, more, budget_, refusals_);
    });
    if (needs_sanitizers) {
      Step sanitized = step;
      sanitized.sanitized = true;
      return search(sanitized);
    }
    if (!round) return;
    if (is_original) opening_cost_ = budget_.spent() - start;
    if (is_original && prints.writers.size() == 1 && pool->cases()[0]->input == request_.cases[0])
      result_.writing_line = original_.line_of(prints.writers[0]);
    const bool has_ended = run_until_interrupted([&] {
      try_silence(step, prints, *pool);
      try_singles(step, *round, *pool, true);
      try_on_top(step, *round, *pool);
      try_singles(step, *round, *pool, false);
    });
    gives_up_ |= !has_ended;
    result_.edits_tried += round->tried();
    if (is_original) result_.edits_left = round->untried();
    if (is_original && !referee_.accepted() && !round->error().empty())
      result_.notes.push_back(tr("Some edits could not be tried: {0}", round->error()));
    note_scores(step, round->line_scores());
  }

  // A second fault shows only on top of an edit, but that edit may be a wrong one.
  void note_scores(const Step& step, std::map<int, double> scores) {
    const double share = std::pow(0.6, step.number - 1);
    for (const auto& [line, now] : kept_lines(original_.text(), step.tree.text()))
      result_.line_scores[line] = std::max(result_.line_scores[line], share * scores[now]);
  }

  std::map<int, double> blame_for(const Step& step) const {
    if (step.stop.place.line > 0) return {{step.stop.place.line, 1}};
    std::map<int, double> blame;
    for (const auto& [line, now] : kept_lines(original_.text(), step.tree.text())) {
      if (const auto known = request_.blame.find(line); known != request_.blame.end())
        blame[now] = known->second;
    }
    return blame;
  }

  // What is printed besides the answer hides all else, so it goes first.
  void try_silence(const Step& step, const Prints& prints, const Pool& pool) {
    const std::optional<Revision> revision = step.revision.with(step.tree, prints.silence);
    if (prints.silence.empty() || !revision || is_over()) return;
    ++result_.edits_tried;
    Lead lead{*revision, prints.still_failing, step.sanitized, {}, true};
    if (lead.failing.empty()) {
      const std::optional<JudgedCase> refutation = referee_.consider(*revision, pool);
      if (!refutation) return;
      lead = {*revision,
              {refutation->input},
              refutation->graded.verdict == Verdict::undefined_behaviour,
              refutation->graded,
              true};
    }
    lead.part = note_part(step, *revision, 1, true);
    go_on_from(step, std::move(lead));
  }

  // A first pass leaves time for a second bug, and more if it has seen clear signs of one.
  static double share_of_first_pass(const Round& round) {
    const std::vector<Tried> partial = round.partial();
    return partial.empty() ? 1 : partial[0].is_telling() ? 0.25 : 0.5;
  }

  void try_singles(const Step& step, Round& round, Pool& pool, bool is_first_pass) {
    const double start = budget_.spent();
    const auto end = [&] {
      const double share =
          is_first_pass && step.number < most_stacked ? share_of_first_pass(round) : 1;
      return start + share * (step.end - start);
    };
    while (!is_over()) {
      const std::optional<std::size_t> edit = round.next(end, progress_);
      if (!edit) return;
      const std::optional<Revision> revision =
          step.revision.with(step.tree, round.edit(*edit).changes);
      if (!revision) continue;
      const std::optional<JudgedCase> refutation = referee_.consider(*revision, pool);
      if (!refutation) continue;
      round.refute(*edit, refutation->input);
      // The edit may be right, and have laid bare a second bug that the small cases do not show.
      const bool is_undefined = refutation->graded.verdict == Verdict::undefined_behaviour;
      const bool is_large = !reference_.expected(refutation->input) &&
                            refutation->graded.verdict != Verdict::time_limit;
      const bool is_new =
          is_undefined ? !step.sanitized : is_large && reference_.expected(step.failing[0]);
      if (!is_new) continue;
      const Mending part = note_part(step, *revision, 1, false);
      if (++second_looks_ <= 2)
        go_on_from(step,
                   {*revision, {refutation->input}, is_undefined, refutation->graded, false, part});
    }
  }

  void try_on_top(const Step& step, const Round& round, const Pool& pool) {
    constexpr std::size_t most_tried = 2;
    std::set<int> lines;
    for (const Tried& tried : round.partial()) {
      if (is_over() || lines.size() == most_tried || step.number == most_stacked) return;
      const Changes& changes = round.edit(tried.edit).changes;
      const std::optional<Revision> revision = step.revision.with(step.tree, changes);
      if (!revision || !lines.insert(line_of(step.tree, changes[0])).second) continue;
      std::vector<Case> failing;
      for (const Measured* one : pool.cases()) {
        if (one->fails() && failing.size() < pool_cases / 3) failing.push_back(one->input);
      }
      const Mending part =
          note_part(step, *revision, tried.is_telling() ? tried.merit() : 0, tried.gets_further);
      go_on_from(
          step,
          {.revision = *revision, .failing = failing, .sanitized = step.sanitized, .part = part});
    }
  }

  void go_on_from(const Step& step, Lead&& lead) {
    auto& [revision, failing, sanitized, stop, only_silences, part] = lead;
    constexpr double share = 0.75;  // The rest is for the edits that have not been tried alone.
    if (!budget_.allows(step.end - opening_cost_)) return;
    std::stable_sort(failing.begin(), failing.end(), [](const Case& one, const Case& other) {
      return one.text().size() < other.text().size();
    });
    const auto tree = program_.parse(revision.text());
    if (!tree) return;
    std::optional<Attempt> attempt;
    for (const Case& input : failing) {
      if (program_.problem().expected(input)) continue;
      if (!attempt) attempt = attempt_of_text(program_, tree->text(), sanitized);
      // With no answer, it passes unless it crashes.
      if (*attempt && attempt->passes(in_full(program_, input))) continue;
      stand_in_.choose_for(*tree, input);
      if (!can_judge(input)) return;
    }
    search({*tree, revision, std::move(failing), sanitized,
            std::min(step.number + (only_silences ? 0 : 1), most_stacked),
            budget_.spent() + share * (step.end - budget_.spent()), stop, part});
  }

  const Problem& reference_;  // With no stand-in.
  StandIn stand_in_;
  const ProgramUnderTest& program_ = stand_in_.program();
  const SyntaxTree& original_;
  const RepairRequest& request_;
  const Progress& progress_;
  Budget budget_{Deadline(request_.seconds.value_or(for_ever), program_.judge().stop)};
  Refusals refusals_;
  Repaired result_;
  Referee referee_{stand_in_,      original_.text(),
                   request_.cases, request_.verdict == Verdict::undefined_behaviour,
                   request_.seed,  progress_};
  Mending best_part_;
  Mending best_sure_part_;   // A doubtful edit on top of it must not hide it.
  double opening_cost_ = 0;  // Of a step, before it can try any edit.
  int second_looks_ = 0;
  bool gives_up_ = false;
  bool met_unjudged_failure_ = false;
};

}  // namespace

Repaired repair(const ProgramUnderTest& program, const SyntaxTree& tree,
                const RepairRequest& request, const Progress& progress) {
  diff_program();  // Its lack must not come to light only once an edit has been found.
  return Repairer(program, tree, request, progress).run();
}

}  // namespace banrye::fuzz
