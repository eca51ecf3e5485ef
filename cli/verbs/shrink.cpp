#include "cli/results/finding.hpp"
#include "cli/target_flags.hpp"
#include "cli/verbs/command.hpp"

namespace banrye::cli {
namespace {

struct ShrinkVerb : Verb {
  ShrinkVerb()
      : Verb("Find the smallest input that fails the same way",
             "banrye shrink case.in --mutant missing-break") {
    flags.list("FILE", "", files, "The case (default: standard input)");
    given.declare_one(flags);
    flags.seconds(seconds, "Stop after S seconds (default 30)");
    given.declare_timeout(flags);
  }

  int run(Context& context) override {
    context.catch_interrupts();
    const std::string file = only_file(*this, files);
    if (std::filesystem::is_directory(file)) throw JobError(tr("{0} takes one file", name));
    context.report.json["input"] = nullptr;
    const fuzz::Replayed replayed = given.replay(context, {file}, false);
    if (replayed.findings.empty()) {
      context.report.tell(tr("{0} does not fail, so there is nothing to shrink.", file));
      return nothing_found;
    }
    context.console.progress()(tr("shrinking"));
    const fuzz::Finding smallest =
        fuzz::shrunk(replayed.findings.front(), context.out(),
                     {.deadline = fuzz::Deadline(seconds.value_or(30), context.stop)});
    context.report.json["input"] = smallest.input;
    report_findings(context, {smallest});
    return found;
  }

  TargetFlags given;
  Words files;
  std::optional<double> seconds;
};

}  // namespace

VerbPointer make_shrink() { return std::make_unique<ShrinkVerb>(); }

}  // namespace banrye::cli
