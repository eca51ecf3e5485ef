#include "cli/results/finding.hpp"

#include "fuzz/problem/identify.hpp"
#include "fuzz/puzzles/list.hpp"

namespace banrye::cli {
namespace {

std::string command_for(const Context& context, std::string_view verb,
                        const fuzz::Finding& finding) {
  const fuzz::Subject& subject = finding.subject;
  std::string command = format("{} {} {} --target {}", context.self, verb,
                               finding.path.empty() ? "-" : shell_operand(finding.path),
                               shell_word(subject.target->argument()));
  if (subject.target->is_test) command += " --test " + shell_word(subject.target->name);
  if (subject.mutant != nullptr) command += " --mutant " + subject.mutant->id;
  if (subject.timeout != fuzz::Subject().timeout)
    command += format(" --timeout {}", subject.timeout);
  if (verb == "shrink" && context.given_out) command += " --out " + shell_word(context.out());
  return command;
}

std::vector<Words> steps_for(const Context& context, const fuzz::Finding& finding) {
  std::vector<Words> rows{finding.path.empty() ? Words{tr("Not saved:"), finding.why_unsaved}
                                               : Words{tr("Saved:"), finding.path}};
  if (!finding.grown.empty()) rows.push_back({tr("Grown and shrunk:"), finding.grown});
  if (!finding.original.empty()) rows.push_back({tr("Shrunk from:"), finding.original});
  if (!finding.repeats) return rows;
  rows.push_back({tr("Reproduce:"), command_for(context, "repro", finding)});
  rows.push_back({tr("Shrink:"), command_for(context, "shrink", finding)});
  if (!finding.path.empty()) rows.push_back({tr("Debug:"), command_for(context, "debug", finding)});
  return rows;
}

}  // namespace

Json names_of(const fuzz::Target& target) {
  return {{"target", target.is_test ? Path(target.program).filename().string() : target.name},
          {"test", target.is_test ? Json(target.name) : Json()}};
}

Report report_on(const Context& context, const fuzz::Finding& finding) {
  const fuzz::Failure& failure = finding.failure;
  const fuzz::Target& target = *finding.subject.target;
  Report report{tr("FAILED {0}: {1}", target.name, failure.kind),
                Tone::bad,
                {},
                names_of(target),
                Part::input};
  report.json.update(Json{{"kind", failure.kind},
                          {"input", finding.input},
                          {"expected_from", failure.expected_from.english()},
                          {"expected", failure.expected.english()},
                          {"actual_from", failure.actual_from.english()},
                          {"actual", failure.actual.english()},
                          {"where", failure.where.english()},
                          {"arguments", text_or_null(failure.arguments)},
                          {"step", text_or_null(failure.step)},
                          {"repeats", finding.repeats},
                          {"cut_short", finding.is_cut_short},
                          {"path", path_or_null(finding.path)},
                          {"original", path_or_null(finding.original)},
                          {"grown", path_or_null(finding.grown)},
                          {"repro", command_for(context, "repro", finding)},
                          {"shrink", command_for(context, "shrink", finding)}});
  report.add(InputText{finding.input, !finding.path.empty()});
  if (!failure.arguments.empty())
    report.add(Texts{Texts::fields, {{tr("Arguments"), failure.arguments}}});
  if (!failure.step.empty()) report.add(Texts{Texts::fields, {{tr("Step"), failure.step}}});
  report.add(Texts{Texts::fields,
                   {{failure.expected_from.translated(), failure.expected.translated()},
                    {failure.actual_from.translated(), failure.actual.translated()}}});
  const std::string where = failure.where.translated();
  report.tell(tr("Where") + (fuzz::contains(where, "\n") ? ":\n" + indented(where) : ": " + where),
              Medium::terminal);
  report.add(Heading{tr("Where")}, Medium::page);
  report.tell(where, Medium::page);
  report.part = Part::next_steps;
  report.add(Heading{tr("What to do next")}, Medium::page);
  if (!finding.repeats)
    report.tell(
        tr("It does not come back on this input alone: it needs earlier inputs, or chance."));
  if (finding.is_cut_short)
    report.tell(tr("The shrinking was cut short, so a simpler case may fail too."));
  if (!target.program.empty())
    report.tell(tr("After an edit, build the target again: banrye runs it as it is."));
  report.add(Commands{steps_for(context, finding)});
  return report;
}

namespace {

// Adds what only a page has room for.
Report page_on(const Context& context, const fuzz::Finding& finding) {
  Report page = report_on(context, finding);
  page.title += format(" ({})", finding.path.filename().string());
  if (finding.failure.is_crash) return page;
  const fuzz::Mutant* const mutant = finding.subject.mutant;
  page.part = Part::summary;
  if (mutant != nullptr)
    page.tell_all({mutant->summary(), std::string(fuzz::translate(mutant->advice))});
  const auto problem = fuzz::identify(finding.input, fuzz::all_puzzles());
  if (!problem || finding.subject.target->shape) return page;
  page.part = Part::replay;
  if (const auto trace = trace_if_small(**problem, (*problem)->shape.parse(finding.input), mutant))
    page.add(Replay{*trace});
  return page;
}

}  // namespace

std::vector<Report> pages_on(const Context& context, const std::vector<fuzz::Finding>& findings,
                             Report summary, const Words& errors) {
  std::vector<Report> pages;
  for (const fuzz::Finding& finding : findings) {
    Report& page = pages.emplace_back(page_on(context, finding));
    page.part = Part::headline;
    if (findings.size() > 1)
      page.tell(tr("This is finding {0} of {1}. The list above has the others.", pages.size(),
                   findings.size()));
  }
  summary.title = tr("Failures: {0}", findings.size());
  summary.tone = findings.empty() && errors.empty() ? Tone::good : Tone::bad;
  summary.tell_all(errors);
  pages.push_back(std::move(summary));
  return pages;
}

void report_findings(Context& context, const std::vector<fuzz::Finding>& findings) {
  constexpr std::size_t most_in_full = 10;  // A folder of old findings may all fail again.
  Json& list = context.report.json["findings"] = Json::array();
  for (const fuzz::Finding& finding : findings) {
    const Report one = report_on(context, finding);
    list.push_back(one.json);
    const bool is_brief = list.size() > most_in_full && !finding.path.empty();
    if (!is_brief) context.report.append(one);
    context.report.add(
        Verbatim{is_brief ? format("{}  {}", one.title, finding.path.string()) : ""});
  }
}

int exit_code(Context& context, const std::vector<fuzz::Finding>& findings, const Words& errors) {
  Words distinct;
  for (const std::string& text : errors) {
    if (!fuzz::is_one_of(text, distinct)) distinct.push_back(text);
  }
  if (!distinct.empty() && findings.empty()) throw JobError(fuzz::join(distinct, "\n"));
  for (const std::string& text : distinct) context.note(text);
  return findings.empty() ? nothing_found : found;
}

std::optional<fuzz::Trace> trace_if_small(const fuzz::Problem& problem, const fuzz::Case& input,
                                          const fuzz::Mutant* mutant) {
  if (!problem.tracer) return std::nullopt;
  try {
    return problem.tracer->trace(input, std::nullopt, mutant);
  } catch (const JobError&) {
    return std::nullopt;
  }
}

}  // namespace banrye::cli
