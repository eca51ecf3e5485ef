#include "fuzz/judge/check.hpp"

#include "fuzz/judge/compat/adapt.hpp"
#include "fuzz/judge/compat/forms.hpp"
#include "fuzz/judge/findings.hpp"
#include "fuzz/judge/hunts.hpp"
#include "fuzz/judge/run/own_cases.hpp"

namespace banrye::fuzz {
namespace {

class Check {
 public:
  Check(const Judge& judge, const Submission& submission, const CheckOptions& options,
        const Progress& progress)
      : judge_(judge), submission_(submission), options_(options), progress_(progress) {}

  CheckReport run() {
    report_.suite_size = options_.exhausts ? 0 : suite_.cases.size();
    const bool only = !options_.only_cases.empty();
    const std::vector<Case> own =
        read_own_cases(problem_, only ? std::vector{options_.only_cases} : judge_.options.tests,
                       report_.notes, judge_.options.sources);
    progress_(tr("building"));
    const auto adapted = build_and_adapt(judge_, submission_);
    if (!adapted) {
      report_.verdict = Verdict::compile_error;
      report_.compiler_message = adapted.error().message;
      return report_;
    }
    const ProgramUnderTest& program = adapted->program;
    add_notes(adapted->notes);
    report_.limits = program.limits();
    if (!adapted->error.empty()) {
      report_.error = adapted->error;
      return report_;
    }
    run_until_interrupted(
        [&] { only ? run_given(program, own) : search(program, own, adapted->stalls_on); });
    report_.interrupted = judge_.stop.stop_requested();
    if (report_.interrupted && report_.cases == 0 && !report_.counterexample) throw Interrupted();
    if (report_.verdict != Verdict::pass) program.require_intact();
    if (report_.verdict == Verdict::pass && report_.uncompared_cases >= report_.cases) {
      if (only || report_.interrupted) report_.verdict = Verdict::skipped;
      // With no reference, crashes and limits are all that was asked for.
      if (report_.verdict == Verdict::pass && problem_.has_reference() && suite_.is_whole)
        throw HelperFault(nothing_compared(problem_, report_.cases));
    }
    if (!only) add_notes(suite_.notes);
    add_caveats(program);
    if (options_.exhausts && report_.verdict == Verdict::pass && !report_.proof)
      throw JobError(
          tr("{0}: not even the smallest cases could all be tried", submission_.source.string()));
    report_.complete =
        report_.suite_cases == report_.suite_size && !report_.interrupted && suite_.is_whole;
    return report_;
  }

 private:
  void add_notes(const std::vector<std::string>& notes) {
    report_.notes.insert(report_.notes.end(), notes.begin(), notes.end());
  }

  void add_caveats(const ProgramUnderTest& program) {
    std::vector<std::string>& notes = report_.notes;
    if (problem_.oracle != nullptr && !problem_.oracle->left_out().empty())
      notes.push_back(problem_.oracle->left_out());
    if (problem_.oracle != nullptr) add_notes(problem_.oracle->notes());
    if (report_.layout_differs && report_.verdict == Verdict::pass) notes.push_back(layout_note());
    if (!report_.counterexample) add_notes(report_.unsanitized.notes());
    if (judge_.options.warm && !program.runner(BuildKind::plain).trusts_host())
      notes.push_back(
          tr("A warm run could not stand in for a real one, so every later case ran in a fresh "
             "process."));
    if (!judge_.isolation.confines()) notes.push_back(judge_.isolation.absence());
    if (report_.interrupted) notes.push_back(tr("The check was interrupted."));
  }

  void search(const ProgramUnderTest& program, const std::vector<Case>& own,
              const std::optional<Case>& stalls_on) {
    const Hunted hunted = hunts_.run(program, own, stalls_on, findings_);
    // A program for another form of the puzzle may have passed the smoke test by luck.
    constexpr double most_work = 1.5;
    std::string retelling;
    if (hunted.failure && hunted.failure->graded.verdict == Verdict::wrong_answer)
      run_until_interrupted(
          [&] { retelling = find_retelling(program, Deadline(for_ever, most_work)); });
    if (!retelling.empty()) {
      report_.error = retelling;
      return;
    }
    report_worst(program, hunted);
    if (report_.verdict == Verdict::pass) hunts_.count_lines();
  }

  void run_given(const ProgramUnderTest& program, const std::vector<Case>& cases) {
    // Its prints are what the user has come to see.
    const ProgramUnderTest talkative = program.changed(
        [](ProgramUnderTest::Setup& setup) { setup.limits.excerpt_bytes = std::size_t{1} << 20; });
    const auto show = [&](const JudgedCase& judged, const Graded& sanitized) {
      Counterexample run{judged.input, problem_.expected(judged.input), judged.graded,
                         options_.only_cases, judged.input.text().size()};
      if (sanitized.fails()) {
        run.observations.push_back(tr("On this input the sanitizers report {0}", sanitized.detail));
        if (!run.graded.ends_hunt()) run.graded.verdict = sanitized.verdict;
        run.graded.place = sanitized.place;
      }
      const std::optional<Counterexample>& worst = report_.counterexample;
      if (run.graded.fails() && (!worst || (run.graded.ends_hunt() && !worst->graded.ends_hunt())))
        adopt(run);
      report_.given_cases.push_back(std::move(run));
    };
    const Hunted hunted = hunt(talkative,
                               {.listed = cases,
                                .jobs = 1,
                                .to_the_end = true,
                                .start = Start::fresh,
                                .outlives_a_stop = true,
                                .on_case = show},
                               progress_);
    report_.cases = hunted.cases;
    report_.uncompared_cases = hunted.skipped_cases;
    report_.slowest_seconds = hunted.slowest_seconds;
    report_.layout_differs = hunted.layout_differs;
    report_.unsanitized = hunted.unsanitized;
  }

  void adopt(const Counterexample& found) {
    if (problem_.oracle != nullptr && found.graded.verdict == Verdict::wrong_answer)
      run_until_interrupted([&] { add_notes(problem_.oracle->vouch_for({&found.input, 1})); });
    report_.verdict = found.graded.verdict;
    report_.counterexample = found;
    if (shows(&Symptoms::missing_file, found.graded.run.err.text()))
      report_.notes.push_back(
          tr("It runs in a scratch folder. If it needs other files, give their full paths, and "
             "--allow-read."));
  }

  std::string place_of(const Case& input) {
    const Path path = findings_.save(input, report_.notes);
    return path.empty() ? "\n" + input.text() : path.string();
  }

  void report_worst(const ProgramUnderTest& program, const Hunted& hunted) {
    if (hunted.excused) {
      report_.notes.push_back(
          tr("It has undefined behaviour on a case on which the accepted solution has too, so that "
             "is no verdict: {0}",
             hunted.excused->graded.detail));
    }
    const std::optional<JudgedCase>& worst = hunted.worst();
    if (!worst) return;
    adopt(explain(program, *worst, hunts_.effort(), progress_));
    if (const std::string origin =
            problem_.oracle != nullptr ? problem_.oracle->origin_of(worst->input) : "";
        !origin.empty())
      report_.notes.push_back(tr("It fails on the given case {0}.", origin));
    if (problem_.about.declared_shape.empty() && problem_.oracle != nullptr &&
        report_.counterexample->input.text() != worst->input.text() &&
        problem_.shape.families.empty())
      report_.notes.push_back(
          tr("The smaller case meets the validators, but they may not know every promise of the "
             "statement."));
    if (report_.verdict != worst->graded.verdict) {
      report_.notes.push_back(tr("It also fails on {0}, with {1}. {2}", place_of(worst->input),
                                 name_of(worst->graded.verdict), worst->graded.detail));
    }
    if (hunted.undefined && &worst != &hunted.undefined) {
      report_.notes.push_back(tr("It also has undefined behaviour on {0}: {1}",
                                 place_of(hunted.undefined->input),
                                 hunted.undefined->graded.detail));
    }
    if (hunted.extra_output && &worst != &hunted.extra_output)
      report_.notes.push_back(
          tr("It also prints more than its answer, which a judge would reject."));
    report_.counterexample->path = findings_.save(report_.counterexample->input, report_.notes);
  }

  const Judge& judge_;
  const Problem& problem_ = judge_.problem;
  const Suite& suite_ = judge_.suite;
  const Submission& submission_;
  const CheckOptions& options_;
  const Progress& progress_;
  Findings findings_{problem_, judge_.options.out, submission_};
  CheckReport report_;
  Hunts hunts_{judge_, options_, progress_, report_};
};

}  // namespace

CheckReport check(const Judge& judge, const Submission& submission, const CheckOptions& options,
                  const Progress& progress) {
  throw_if_stopped(judge.stop);
  return Check(judge, submission, options, progress).run();
}

}  // namespace banrye::fuzz
