#include "cli/results/finding.hpp"
#include "cli/target_flags.hpp"
#include "cli/verbs/command.hpp"
#include "fuzz/libfuzzer/driver/corpus.hpp"

namespace banrye::cli {
namespace {

struct CminVerb : Verb {
  CminVerb()
      : Verb("Merge and minimise a corpus",
             "banrye cmin\nbanrye cmin 2048_move --from other/corpus") {
    given.declare_names(flags);
    flags.list("--from", "DIR", folders, "Merge this folder in too");
    flags.toggle("--empty", takes_seeds, "Leave out the seeds that come with banrye", false);
    given.declare_timeout(flags);
  }

  int run(Context& context) override {
    context.catch_interrupts();
    for (const Path& folder : folders) {
      if (fuzz::inputs_in(folder).empty())
        throw JobError(tr("{0} holds no inputs", folder.string()));
    }
    std::vector<fuzz::Finding> findings = given.take_in_abandoned_work(context);
    Words errors;
    std::vector<Words> rows{{tr("target"), tr("before"), tr("after"), tr("folder")}};
    for (const fuzz::Subject& subject : given.subjects_to_fuzz(context)) {
      context.console.progress()(subject.target->name);
      std::vector<Path> sources = folders;
      if (takes_seeds) sources.push_back(fuzz::seed_corpus(*subject.target));
      try {
        const fuzz::Minimised done = fuzz::minimise(subject, sources, context.out());
        rows.push_back({subject.target->name, std::to_string(done.before),
                        std::to_string(done.after), done.folder});
        context.report.json["targets"]
            .emplace_back(names_of(*subject.target))
            .update(Json{{"before", done.before}, {"after", done.after}, {"folder", done.folder}});
        findings.insert(findings.end(), done.findings.begin(), done.findings.end());
      } catch (const std::exception& error) {
        errors.emplace_back(error.what());
        if (context.stop.stop_requested()) break;
      }
    }
    report_findings(context, findings);
    context.report.add(Table{rows, "lrr"});
    return exit_code(context, findings, errors);
  }

  TargetFlags given;
  std::vector<Path> folders;
  bool takes_seeds = true;
};

}  // namespace

VerbPointer make_cmin() { return std::make_unique<CminVerb>(); }

}  // namespace banrye::cli
