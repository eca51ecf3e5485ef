#include "fuzz/search/exhaust.hpp"
#include "cli/results/finding.hpp"
#include "cli/target_flags.hpp"
#include "cli/verbs/command.hpp"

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
             "banrye exhaust\nbanrye exhaust --full --shard 1/4") {
    flags.toggle("--full", is_full, "Add the long sweeps");
    flags.text("--shard", "I/N", part, "Do part I of N, counting from 1");
    flags.text("--only", "TEXT", only, "Do the sweeps whose name holds this text");
    flags.jobs(jobs);
    given.declare_mutant(flags);
  }

  int run(Context& context) override {
    context.catch_interrupts();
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
        const fuzz::SweepResult result =
            fuzz::run_sweep(sweep, shard, jobs, mutant, context.console.progress(), context.stop);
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
    report_findings(context, findings);
    report.add(Table{rows, "lrr"});
    report.add(Paragraph{tr("Shard {0}. Failures: {1}.", part, findings.size()),
                         findings.empty() ? Tone::good : Tone::bad});
    if (!findings.empty()) return found;
    return context.stop.stop_requested() ? job_failed : nothing_found;
  }

  TargetFlags given;
  bool is_full = false;
  std::string part = "1/1";
  std::string only;
  int jobs = 1;
};

}  // namespace

VerbPointer make_exhaust() { return std::make_unique<ExhaustVerb>(); }

}  // namespace banrye::cli
