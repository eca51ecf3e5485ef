#include <cmath>

#include "cli/judge_flags.hpp"
#include "cli/target_flags.hpp"
#include "cli/verbs/command.hpp"
#include "fuzz/judge/suite_coverage.hpp"
#include "fuzz/libfuzzer/driver/coverage.hpp"

namespace banrye::cli {
namespace {

void add_places(Report& report, const Path& tracefile, const Path& page) {
  Commands places{{{"lcov:", tracefile}}};
  if (!page.empty()) places.rows.push_back({"HTML:", page});
  report.add(places);
}

// False, and it says so, if the share is under the minimum.
bool meets(Report& report, const std::string& flag, std::optional<double> least, double reached,
           double all) {
  if (!least || 100 * reached >= *least * all) return true;
  // Rounded down, so that it never looks like the minimum.
  const double share = std::floor(1000 * reached / all) / 10;
  report.add(
      Paragraph{tr("FAILED {0} {1}: only {2}% are reached.", flag, *least, share), Tone::bad});
  report.json["under_minimum"].push_back(flag);
  return false;
}

struct CoverageVerb : Verb {
  CoverageVerb()
      : Verb("Report the lines that a corpus or a suite reaches, as lcov",
             "banrye coverage\nbanrye coverage dice_solve dice_roll\nbanrye coverage dice main.py\n"
             "banrye coverage build --min-lines 90 --exclude 'tests/*'") {
    targets.declare_names(flags,
                          "Names, or your own programs or build folders (default: all built in); "
                          "or else PUZZLE SOURCE");
    flags.number("--min-lines", "P", least_lines, 0.0, 100.0,
                 "Exit with 1 if under P% of the lines are reached");
    flags.number("--min-branches", "P", least_branches, 0.0, 100.0,
                 "Exit with 1 if under P% of the branches are reached");
    flags.list("--exclude", "GLOB", excluded, "Leave out the files that match, such as 'tests/*'");
    judging.problem.declare_variants(flags);
    flags.list("--tests", "DIR", judging.options.tests, "With a source: run your own cases too");
    judging.problem.declare_helpers(flags);
    judging.options.sanitize = false;
  }

  int run(Context& context) override {
    context.catch_interrupts();
    // A puzzle's name may be a target's too, but a target is no source file.
    return targets.names.size() == 2 && fuzz::is_source(targets.names[1]) ? cover_source(context)
                                                                          : cover_targets(context);
  }

  int cover_source(Context& context) {
    if (least_branches || !excluded.empty() || !targets.test.empty())
      throw JobError(
          tr("--min-branches, --exclude and --test are for targets, and not for a source"));
    judging.problem.name = targets.names[0];
    const std::string& source = targets.names[1];
    const fuzz::ProblemPointer problem = judging.problem.open(context);
    const fuzz::Isolation isolation(judging.problem.sandboxed);
    const auto [counts, failing] =
        fuzz::cover_with_suite(judging.judge(context, *problem, isolation, context.stop), {source},
                               context.console.progress());
    const Path tracefile = context.out() / "coverage" / "lcov.info";
    fuzz::write_over(tracefile, counts.tracefile(source));
    const Path page = fuzz::write_html(tracefile);
    const std::vector<int> missed = counts.unreached();
    const std::size_t lines = counts.visits.size();
    const std::size_t reached = lines - missed.size();
    Report& report = context.report;
    report.json = {
        {"lines", lines},
        {"reached", reached},
        {"path", tracefile},
        {"html", path_or_null(page)},
        {"inputs", counts.cases},
        {"files", {{{"name", source}, {"lines", lines}, {"reached", reached}, {"missed", missed}}}},
        {"failing_cases", failing},
        {"under_minimum", Json::array()}};
    report.tell(
        tr("{0} cases reach {1} of the {2} lines of {3}.", counts.cases, reached, lines, source));
    if (!missed.empty()) report.tell(tr("Not reached: {0}", ranges_of(missed, SIZE_MAX)));
    if (!counts.omission.empty()) context.note(counts.omission);
    if (failing > 0)
      report.tell(tr("It fails on {0} of them; 'banrye check' gives the smallest.", failing));
    add_places(report, tracefile, page);
    return meets(report, "--min-lines", least_lines, reached, lines) && failing == 0 ? nothing_found
                                                                                     : found;
  }

  int cover_targets(Context& context) const {
    const fuzz::Targets named = targets.named();
    const fuzz::Coverage coverage =
        fuzz::measure_coverage(named.empty() ? all_targets() : named, excluded, context.out(),
                               context.console.progress(), context.stop);
    Report& report = context.report;
    int lines = 0;
    int reached = 0;
    int branches = 0;
    int branches_reached = 0;
    Json files = Json::array();
    std::vector<Words> rows{{tr("file"), tr("lines reached"), tr("branches"), tr("not reached")}};
    for (const fuzz::FileCoverage& file : coverage.files) {
      const int hit = file.lines - static_cast<int>(file.missed.size());
      lines += file.lines;
      reached += hit;
      branches += file.branches;
      branches_reached += file.branches_reached;
      rows.push_back({file.name, format("{}/{}", hit, file.lines),
                      format("{}/{}", file.branches_reached, file.branches),
                      ranges_of(file.missed)});
      files.push_back({{"name", file.name},
                       {"lines", file.lines},
                       {"reached", hit},
                       {"missed", file.missed},
                       {"branches", file.branches},
                       {"branches_reached", file.branches_reached}});
    }
    report.json = {{"lines", lines},
                   {"reached", reached},
                   {"path", coverage.path},
                   {"html", path_or_null(coverage.page)},
                   {"inputs", coverage.inputs},
                   {"files", files},
                   {"failing", coverage.failing},
                   {"branches", branches},
                   {"branches_reached", branches_reached},
                   {"under_minimum", Json::array()}};
    report.add(Table{rows, "lrr"});
    report.tell(
        tr("{0} runs of the corpus reach {1} of {2} lines.", coverage.inputs, reached, lines));
    add_places(report, coverage.path, coverage.page);
    for (const std::string& input : coverage.failing)
      report.add(Verbatim{format("{} {}", tr("FAILED"), input), Tone::bad});
    for (const std::string& target : coverage.unfuzzed)
      context.note(tr("{0} has no corpus yet; 'banrye fuzz' grows one", target));
    const bool has_lines = meets(report, "--min-lines", least_lines, reached, lines);
    const bool has_branches =
        meets(report, "--min-branches", least_branches, branches_reached, branches);
    return coverage.failing.empty() && has_lines && has_branches ? nothing_found : found;
  }

  TargetFlags targets;
  JudgeFlags judging;
  std::optional<double> least_lines;
  std::optional<double> least_branches;
  Words excluded;
};

}  // namespace

VerbPointer make_coverage() { return std::make_unique<CoverageVerb>(); }

}  // namespace banrye::cli
