#include "cli/results/finding.hpp"
#include "cli/target_flags.hpp"
#include "cli/verbs/command.hpp"

namespace banrye::cli {
namespace {

struct ReproVerb : Verb {
  ReproVerb()
      : Verb("Replay inputs under the sanitizers",
             "banrye repro .banrye/findings\nbanrye repro case.in --mutant missing-break") {
    flags.list("FILE", "", files, "Files and folders (default: standard input)");
    given.declare_one(flags);
    given.declare_timeout(flags);
    flags.html(html);
  }

  int run(Context& context) override {
    context.catch_interrupts();
    const fuzz::Replayed replayed = given.replay(context, files_or_stdin(files), true);
    Report& report = context.report;
    report.json.update({{"runs", replayed.runs}, {"answers_compared", replayed.answers}});
    report_findings(context, replayed.findings);
    const std::string line =
        tr("Inputs: {0}. Runs of a target: {1}. Answer files compared: {2}. Failures: {3}.",
           report.json["inputs"].get<std::size_t>(), replayed.runs, replayed.answers,
           replayed.findings.size());
    Report summary;
    if (replayed.unfit > 0)
      summary.tell(tr("Inputs that no chosen target fits: {0}.", replayed.unfit));
    summary.add(Paragraph{line, replayed.findings.empty() ? Tone::good : Tone::bad});
    report.append(summary);
    if (!html.empty())
      context.write_page(pages_on(context, replayed.findings, summary, replayed.errors), html);
    return exit_code(context, replayed.findings, replayed.errors);
  }

  TargetFlags given;
  Words files;
  Path html;
};

}  // namespace

VerbPointer make_repro() { return std::make_unique<ReproVerb>(); }

}  // namespace banrye::cli
