#include "fuzz/search/exhaust.hpp"
#include "cli/results/check.hpp"
#include "cli/results/finding.hpp"
#include "cli/target_flags.hpp"
#include "cli/verbs/command.hpp"
#include "fuzz/libfuzzer/driver/exhaust_target.hpp"

namespace banrye::cli {
namespace {

fuzz::Shard shard_of(const std::string& text) {
  const std::size_t slash = text.find('/');
  const fuzz::Shard shard{whole_word_as<std::uint64_t>(text.substr(0, slash)).value_or(0),
                          whole_word_as<std::uint64_t>(text.substr(slash + 1)).value_or(0)};
  if (slash == text.npos || shard.index < 1 || shard.index > shard.count || shard.count > 1'000'000)
    throw JobError(tr("--shard is '{0}', but must be I/N with I from 1 to N", text));
  return shard;
}

struct ExhaustVerb : Verb {
  ExhaustVerb()
      : Verb("Check every input up to a stated size",
             "banrye exhaust my-problem main.cpp --time 300\nbanrye exhaust build/my_tests --test "
             "Bits.Popcount\nbanrye exhaust\nbanrye exhaust --full --shard 1/4") {
    judged.problem.declare_name(flags).help =
        "A puzzle or a problem folder, or else a target (default: the built-in solvers' sweeps)";
    flags.list("SOURCE", "", judged.sources, "The solution to check");
    judged.problem.declare_variants(flags);
    flags.seconds(judged.check.seconds, "Stop after S seconds (default 60)");
    judged.JudgeFlags::declare(flags);
    flags.text("--test", "NAME", given.test, "Use only this test of your program, as Suite.Name");
    given.declare_timeout(flags);
    flags.toggle("--full", is_full, "Add the long sweeps");
    flags.text("--shard", "I/N", part, "Do part I of N, counting from 1");
    flags.text("--only", "TEXT", only, "Do the sweeps whose name holds this text");
    given.declare_mutant(flags);
    flags.html(judged.html);
  }

  int run(Context& context) override {
    constexpr double usual_seconds = 60;
    context.catch_interrupts();
    judged.problem.sort_out_name(judged.sources);
    const bool has_a_problem =
        judged.problem.input || !judged.problem.reference.empty() ||
        (!judged.problem.name.empty() && fuzz::is_problem_folder(judged.problem.name));
    if (has_a_problem && judged.sources.empty())
      throw JobError(tr("exhaust needs a source file to check on a problem"));
    if (judged.problem.name.empty() && judged.sources.empty()) return run_sweeps(context);
    if (is_full || part != "1/1" || !only.empty())
      throw JobError(tr("--full, --shard and --only are for the built-in solvers' sweeps"));
    if (!judged.check.seconds) judged.check.seconds = usual_seconds;
    return judged.sources.empty() ? run_targets(context) : run_solution(context);
  }

  int run_solution(Context& context) {
    if (judged.sources.size() > 1) throw JobError(tr("{0} takes one file", name));
    if (!judged.options.tests.empty() || !given.test.empty() || !given.mutant.empty())
      throw JobError(tr(
          "exhaust makes its own cases for a solution, and takes no --tests, --test or --mutant"));
    const auto needs_a_shape = [] {
      return JobError(tr("exhaust needs a shape to list the cases; give one with --input"));
    };
    if (judged.problem.name.empty() && !judged.problem.input) throw needs_a_shape();
    judged.settle(*this);
    judged.check.exhausts = true;
    const fuzz::ProblemPointer problem = judged.problem.open(context);
    if (!problem->shape.declaration) throw needs_a_shape();
    if (!problem->has_reference() && !problem->judge_alone)
      throw JobError(problem->why_no_answer());
    const fuzz::Isolation isolation(judged.problem.sandboxed);
    const fuzz::Judge judge = judged.judge(context, *problem, isolation, context.stop);
    Checked checked{context, judged, *problem, {judged.sources.front()}};
    checked.result =
        fuzz::check(judge, checked.submission, judged.check, context.console.progress());
    Report report = checked.report();
    context.report.append(report);
    context.report.json = report.json;
    if (judged.html.empty()) return checked.exit_code();
    checked.complete_page(report);
    context.write_page({report}, judged.html);
    return checked.exit_code();
  }

  void tell(Context& context, const std::vector<fuzz::Finding>& findings, const Report& summary,
            const Words& errors = {}) const {
    report_findings(context, findings);
    context.report.append(summary);
    if (!judged.html.empty())
      context.write_page(pages_on(context, findings, summary, errors), judged.html);
  }

  // The tests of a program share the time, and one that has had every case leaves the rest of its
  // own.
  int run_targets(Context& context) {
    given.names = {judged.problem.name};
    const fuzz::Targets targets = given.named();
    const fuzz::Deadline end(*judged.check.seconds);
    std::vector<fuzz::Finding> findings;
    Words errors;
    Report summary;
    for (std::size_t index = 0; index < targets.size(); ++index) {
      const fuzz::Subject subject = given.subject(context).on(targets[index]);
      if (shape_of(*subject.target) == nullptr) {
        errors.push_back(
            tr("{0} takes raw bytes, and has no shape to list the cases", subject.target->name));
        continue;
      }
      const fuzz::Deadline own(end.left() / static_cast<double>(targets.size() - index),
                               context.stop);
      const fuzz::ExhaustedTarget result =
          fuzz::exhaust_target(subject, own, context.out(), context.console.progress());
      Json& row = context.report.json["targets"].emplace_back(names_of(*subject.target));
      row["proof"] = json_of_proof(result.proof);
      if (result.finding) findings.push_back(*result.finding);
      if (result.proof && !result.finding)
        summary.tell(format("{}: {}", subject.target->name, in_words(*result.proof)));
      if (!result.proof && !result.finding)
        errors.push_back(
            tr("{0}: not even the smallest cases could all be tried", subject.target->name));
    }
    tell(context, findings, summary, errors);
    return exit_code(context, findings, errors);
  }

  int run_sweeps(Context& context) {
    if (judged.check.seconds || !given.test.empty())
      throw JobError(tr("--time and --test need a solution or a target"));
    Report& report = context.report;
    const fuzz::Shard shard = shard_of(part);
    const fuzz::Mutant* const mutant = fuzz::find_mutant(given.mutant);
    if (mutant != nullptr && mutant->drill)
      throw JobError(tr("{0} is not a known bug of {1}", mutant->id, mutant->problem));
    std::vector<fuzz::Finding> findings;
    std::vector<Words> rows{{tr("sweep"), tr("inputs in all shards"), tr("seconds"), tr("result")}};
    for (const fuzz::ProblemPointer& problem : fuzz::all_puzzles()) {
      for (const fuzz::Sweep& sweep : problem->checks.sweeps(is_full)) {
        const fuzz::Target& target = fuzz::find_target(all_targets(), sweep.target);
        if (!fuzz::contains(sweep.name, only) || !fuzz::fits(target, mutant) ||
            (mutant != nullptr && !sweep.takes_mutants))
          continue;
        const fuzz::Stopwatch stopwatch;
        const fuzz::SweepResult result = fuzz::run_sweep(sweep, shard, judged.options.jobs, mutant,
                                                         context.console.progress(), context.stop);
        const bool complete = result.batches_done == result.batches_due;
        rows.push_back({sweep.name, std::to_string(sweep.inputs),
                        format("{:.1f}", stopwatch.seconds()),
                        result.failing ? tr("FAILED")
                        : complete     ? tr("clean")
                                       : tr("interrupted")});
        report.json["sweeps"].push_back({{"name", sweep.name},
                                         {"inputs", sweep.inputs},
                                         {"batches", result.batches_done},
                                         {"complete", complete},
                                         {"failed", result.failing.has_value()}});
        if (!result.failing) continue;
        const fuzz::Failure unseen{
            "kernel",
            "reference",
            "",
            "core",
            "",
            fuzz::message("the kernel differs in this sweep, but not through the target")};
        findings.push_back(fuzz::record({&target, mutant}, *result.failing,
                                        target.check(*result.failing, mutant).value_or(unseen),
                                        context.out()));
      }
    }
    if (rows.size() == 1) throw JobError(tr("no sweep's name holds '{0}'", only));
    report.json["shard"] = part;
    Report summary;
    summary.add(Table{rows, "lrr"});
    summary.add(Paragraph{tr("Shard {0}. Failures: {1}.", part, findings.size()),
                          findings.empty() ? Tone::good : Tone::bad});
    tell(context, findings, summary);
    if (!findings.empty()) return found;
    return context.stop.stop_requested() ? job_failed : nothing_found;
  }

  CheckFlags judged;
  TargetFlags given;
  bool is_full = false;
  std::string part = "1/1";
  std::string only;
};

}  // namespace

VerbPointer make_exhaust() { return std::make_unique<ExhaustVerb>(); }

}  // namespace banrye::cli
