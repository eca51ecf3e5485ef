// exhaust.

#include <charconv>

#include "cli/failures.hpp"
#include "fuzz/search/exhaust.hpp"

namespace banrye::cli {
namespace {

fuzz::Shard shard_of(const std::string& text) {
  fuzz::Shard shard{0, 0};
  const char* const end = text.data() + text.size();
  const char* const slash = std::from_chars(text.data(), end, shard.index).ptr;
  const bool whole =
      slash != end && *slash == '/' && std::from_chars(slash + 1, end, shard.count).ptr == end;
  if (!whole || shard.index < 1 || shard.index > shard.count || shard.count > 1'000'000) {
    throw Trouble(tr("--shard is '{0}', but must be I/N with I from 1 to N", text));
  }
  return shard;
}

}  // namespace

int run_exhaust(Context& context) {
  const Arguments& arguments = context.arguments;
  const fuzz::Shard shard = shard_of(arguments.shard);
  const fuzz::Mutant* const mutant = fuzz::find_mutant(arguments.mutant);
  if (mutant != nullptr && mutant->drill)
    throw Trouble(tr("{0} is not a known bug of {1}", mutant->id, mutant->puzzle));
  std::vector<fuzz::Finding> findings;
  std::vector<Words> rows{{tr("sweep"), tr("inputs in all shards"), tr("seconds"), tr("result")}};
  for (const fuzz::PuzzlePointer& puzzle : fuzz::all_puzzles()) {
    for (const fuzz::Sweep& sweep : puzzle->extras.sweeps(arguments.full)) {
      const fuzz::Target& target = fuzz::find_target(sweep.target);
      if (!fuzz::contains(sweep.name, arguments.only) || !fuzz::fits(target, mutant) ||
          (mutant != nullptr && !sweep.takes_mutants))
        continue;
      const fuzz::Stopwatch watch;
      const fuzz::SweepResult result =
          fuzz::run_sweep(sweep, shard, context.jobs(), mutant, context.console.progress());
      const bool complete = result.batches_done == result.batches_due;
      rows.push_back({sweep.name, std::to_string(sweep.inputs), compose("{:.1f}", watch.seconds()),
                      result.failing ? tr("FAILED")
                      : complete     ? tr("clean")
                                     : tr("interrupted")});
      context.json["sweeps"].push_back({{"name", sweep.name},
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
          fuzz::in_english("the kernel differs in this sweep, but not through the target")};
      findings.push_back(fuzz::record({&target, mutant}, *result.failing,
                                      target.check(*result.failing, mutant).value_or(unseen),
                                      context.out()));
    }
  }
  if (rows.size() == 1) throw Trouble(tr("no sweep's name holds '{0}'", arguments.only));
  context.json["shard"] = arguments.shard;
  report_findings(context, findings);
  context.console.say(table(rows, "lrr"));
  context.console.tell(tr("Shard {0}. Failures: {1}.", arguments.shard, findings.size()),
                       findings.empty() ? Tone::good : Tone::bad);
  if (!findings.empty()) return found;
  return fuzz::interrupted() ? trouble : nothing_found;
}

}  // namespace banrye::cli
