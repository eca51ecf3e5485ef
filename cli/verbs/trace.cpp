#include "cli/problem_flags.hpp"
#include "cli/verbs/command.hpp"

namespace banrye::cli {
namespace {

struct TraceVerb : Verb {
  TraceVerb()
      : Verb("Show a case step by step",
             "banrye trace 2048 case.in --play LURD\nbanrye trace dice case.in --mutant two-rings "
             "--html case.html") {
    given.declare_name(flags).is_required = true;
    flags.list("FILE", "", files, "The case (default: standard input)");
    given.declare_variants(flags);
    flags.text("--play", "MOVES", play, "2048: play these moves, such as LURD");
    flags.text("--mutant", "ID", mutant_id, "Show this known bug's play beside the right one");
    flags.toggle("--plain", is_plain, "Print every step in a form for diff");
    flags.toggle("--all", is_whole, "Leave out no step and no cell");
    flags.html(html);
  }

  int run(Context& context) override {
    const fuzz::ProblemPointer problem = given.open(context);
    const fuzz::Mutant* const mutant = fuzz::find_mutant(mutant_id);
    if (mutant != nullptr && (mutant->problem != problem->about.name || mutant->drill))
      throw JobError(tr("{0} is not a known bug of {1}", mutant->id, problem->about.name));
    const std::string file = only_file(*this, files);
    if (!problem->tracer) throw JobError(tr("{0} has no tracer", problem->about.name));
    const fuzz::Pasted pasted = context.accept(
        file, fuzz::read_pasted(problem->shape, fuzz::read_file(file), Limits::solver));
    std::vector<Report> pages;
    Json results;
    for (const fuzz::PastedCase& one : pasted.cases) {
      if (!pages.empty()) context.report.add(Verbatim());
      Report& page =
          pages.emplace_back(report_on(problem->tracer->trace(one.input, play, mutant), mutant));
      context.report.append(page);
      results.push_back(page.json);
      page.title = format("{}: {}", problem->about.arguments, Path(file).filename().string());
    }
    context.report.json = results[0];
    if (results.size() > 1) context.report.json["results"] = results;
    if (!html.empty()) render_as_page(pages, html);
    return nothing_found;
  }

  Report report_on(const fuzz::Trace& trace, const fuzz::Mutant* mutant) const {
    const auto steps_of = [](const fuzz::Play& side) {
      Words steps;
      for (const fuzz::Frame& frame : side.frames) steps.push_back(frame.plain);
      return steps;
    };
    Report report{.json = {{"input", trace.input},
                           {"answer", trace.right.answer},
                           {"steps", steps_of(trace.right)}},
                  .part = Part::replay};
    const Medium medium = is_plain ? Medium::page : Medium::both;
    if (is_plain)
      report.add(Verbatim{
          std::string(fuzz::trimmed(fuzz::join(steps_of(trace.wrong.value_or(trace.right)), "")))});
    report.add(Replay{trace, is_whole}, medium);
    report.add(InputText{trace.input}, Medium::page);
    report.part = Part::summary;
    report.tell(tr("Answer: {0}", trace.right.answer), medium);
    if (!trace.wrong) return report;
    const auto parting = trace.first_difference();
    report.json["mutant"] = {
        {"id", mutant->id}, {"answer", trace.wrong->answer}, {"steps", steps_of(*trace.wrong)}};
    report.json["first_difference"] = parting ? Json(*parting) : Json();
    report.tell(format("{}: {}. {}", mutant->id, trace.wrong->answer, mutant->summary()), medium);
    report.tell(parting || !trace.same_moves ? std::string(fuzz::translate(mutant->advice))
                                             : tr("The two plays are the same at every step."),
                medium);
    return report;
  }

  ProblemFlags given;
  Words files;
  std::optional<std::string> play;
  std::string mutant_id;
  bool is_plain = false;
  bool is_whole = false;
  Path html;
};

}  // namespace

VerbPointer make_trace() { return std::make_unique<TraceVerb>(); }

}  // namespace banrye::cli
