#include "cli/failures.hpp"

#include "cli/language.hpp"

namespace banrye::cli {
namespace {

std::string command_for(const Context& context, std::string_view verb,
                        const fuzz::Finding& finding) {
  const fuzz::Subject& subject = finding.subject;
  std::string command = compose("{} {} {} --target {}", shell_word(context.self), verb,
                                finding.path.empty() ? "-" : shell_word(finding.path),
                                shell_word(subject.target->argument()));
  if (subject.target->is_test) command += " --test " + shell_word(subject.target->name);
  if (subject.mutant != nullptr) command += " --mutant " + subject.mutant->id;
  if (subject.timeout != fuzz::Subject().timeout)
    command += compose(" --timeout {}", subject.timeout);
  if (verb == "shrink" && context.arguments.out) command += " --out " + shell_word(context.out());
  return command;
}

std::string heading_of(const fuzz::Finding& finding) {
  return tr("FAILED {0}: {1}", finding.subject.target->name, finding.failure.kind);
}

std::string named(const std::string& name, const std::string& result) {
  return fuzz::contains(result, "\n") ? compose("{}:\n{}", name, shown_case(result, true))
                                      : compose("{}: {}", name, result);
}

std::vector<Words> steps_for(const Context& context, const fuzz::Finding& finding) {
  std::vector<Words> rows{finding.path.empty() ? Words{tr("Not saved:"), finding.why_unsaved}
                                               : Words{tr("Saved:"), finding.path}};
  if (!finding.grown.empty()) rows.push_back({tr("Grown and shrunk:"), finding.grown});
  if (!finding.original.empty()) rows.push_back({tr("Shrunk from:"), finding.original});
  if (!finding.repeats) return rows;
  rows.push_back({tr("Reproduce:"), command_for(context, "repro", finding)});
  rows.push_back({tr("Shrink:"), command_for(context, "shrink", finding)});
  if (!finding.subject.target->program.empty() && !finding.path.empty())
    rows.push_back({tr("Debug:"), command_for(context, "debug", finding)});
  return rows;
}

// A sanitizer's report stays as it is, and so do a user's own values.
fuzz::Failure translated(const fuzz::Finding& finding) {
  fuzz::Failure failure = finding.failure;
  std::vector texts{&failure.expected_from, &failure.actual_from};
  if (!finding.subject.target->shape || failure.expected_from == "the rule")
    texts.insert(texts.end(), {&failure.expected, &failure.actual});
  if (!failure.is_crash || failure.kind == "sudden death") texts.push_back(&failure.where);
  for (std::string* text : texts) *text = translated_afterwards(*text);
  return failure;
}

Words paragraphs_of(const fuzz::Finding& finding) {
  const fuzz::Failure shown = translated(finding);
  const auto block = [](const std::string& name, const std::string& text) {
    return fuzz::contains(text, "\n") ? compose("{}:\n{}", name, indented(text))
                                      : named(name, text);
  };
  Words parts{compose("{}:\n{}", tr("Input"), shown_case(finding.input, !finding.path.empty()))};
  if (!shown.arguments.empty()) parts.push_back(block(tr("Arguments"), shown.arguments));
  if (!shown.step.empty()) parts.push_back(named(tr("Step"), shown.step));
  parts.insert(parts.end(),
               {named(shown.expected_from, shown.expected), named(shown.actual_from, shown.actual),
                block(tr("Where"), shown.where)});
  return parts;
}

Words remarks_on(const fuzz::Finding& finding) {
  Words remarks;
  if (!finding.repeats)
    remarks.push_back(
        tr("It does not come back on this input alone: it needs earlier inputs, or chance."));
  if (finding.is_cut_short)
    remarks.push_back(tr("The shrinking was cut short, so a simpler case may fail too."));
  if (!finding.subject.target->program.empty())
    remarks.push_back(tr("After an edit, build the target again: banrye runs it as it is."));
  return remarks;
}

Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

}  // namespace

Json names_of(const fuzz::Target& target) {
  return {{"target", target.is_test ? Path(target.program).filename().string() : target.name},
          {"test", target.is_test ? Json(target.name) : Json()}};
}

std::string text_of(const Context& context, const fuzz::Finding& finding) {
  return compose("{}\n{}\n{}", fuzz::join(paragraphs_of(finding), "\n"),
                 fuzz::join(remarks_on(finding), "\n"), table(steps_for(context, finding)));
}

void report_findings(Context& context, const std::vector<fuzz::Finding>& findings) {
  constexpr std::size_t most_in_full = 10;
  Console& console = context.console;
  Json& list = context.json["findings"] = Json::array();
  for (const fuzz::Finding& finding : findings) {
    const fuzz::Failure& failure = finding.failure;
    list.push_back(names_of(*finding.subject.target));
    list.back().update(Json{{"kind", failure.kind},
                            {"input", finding.input},
                            {"expected_from", failure.expected_from},
                            {"expected", failure.expected},
                            {"actual_from", failure.actual_from},
                            {"actual", failure.actual},
                            {"where", failure.where},
                            {"arguments", text_or_null(failure.arguments)},
                            {"step", text_or_null(failure.step)},
                            {"repeats", finding.repeats},
                            {"cut_short", finding.is_cut_short},
                            {"path", path_or_null(finding.path)},
                            {"original", path_or_null(finding.original)},
                            {"grown", path_or_null(finding.grown)},
                            {"repro", command_for(context, "repro", finding)},
                            {"shrink", command_for(context, "shrink", finding)}});
    if (list.size() > most_in_full && !finding.path.empty()) {
      console.say(compose("{}  {}", heading_of(finding), finding.path.string()));
      continue;
    }
    console.say(heading_of(finding), Tone::bad);
    const Words paragraphs = paragraphs_of(finding);
    for (std::size_t at = 0; at + 1 < paragraphs.size(); ++at) console.say(paragraphs[at]);
    console.tell(paragraphs.back());
    for (const std::string& remark : remarks_on(finding)) console.tell(remark);
    console.say(table(steps_for(context, finding)) + "\n");
  }
}

int exit_code(Context& context, const std::vector<fuzz::Finding>& findings, const Words& troubles) {
  if (!troubles.empty() && findings.empty()) throw Trouble(fuzz::join(troubles, "\n"));
  for (const std::string& text : troubles) context.console.note(text);
  return findings.empty() ? nothing_found : found;
}

std::optional<fuzz::Trace> trace_if_small(const fuzz::Puzzle& puzzle, const fuzz::Case& input,
                                          const fuzz::Mutant* mutant) {
  if (!puzzle.extras.trace) return std::nullopt;
  try {
    return puzzle.extras.trace(input, std::nullopt, mutant);
  } catch (const Trouble&) {
    return std::nullopt;
  }
}

PageReport page_of(const Context& context, const fuzz::Finding& finding) {
  const fuzz::Failure failure = translated(finding);
  const fuzz::Mutant* const mutant = failure.is_crash ? nullptr : finding.subject.mutant;
  PageReport page(compose("{} ({})", heading_of(finding), finding.path.filename().string()),
                  Tone::bad);
  if (mutant != nullptr)
    page.paragraphs({mutant->summary(), std::string(fuzz::translate(mutant->advice))});
  page.heading(tr("Input"));
  page.input(finding.input);
  if (!failure.arguments.empty()) page.texts({{tr("Arguments"), failure.arguments}});
  if (!failure.step.empty()) page.texts({{tr("Step"), failure.step}});
  page.texts({{failure.expected_from, failure.expected}, {failure.actual_from, failure.actual}});
  page.heading(tr("Where"));
  page.paragraph(failure.where);
  const auto puzzle = fuzz::identify(finding.input);
  if (puzzle && !failure.is_crash && !finding.subject.target->shape) {
    if (const auto trace = trace_if_small(**puzzle, (*puzzle)->shape.parse(finding.input), mutant))
      page.player(*trace);
  }
  page.heading(tr("What to do next"));
  page.commands(steps_for(context, finding));
  return page;
}

}  // namespace banrye::cli
