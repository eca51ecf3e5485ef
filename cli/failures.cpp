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
  rows.push_back({tr("Reproduce:"), command_for(context, "repro", finding)});
  rows.push_back({tr("Shrink:"), command_for(context, "shrink", finding)});
  return rows;
}

// A sanitizer's report stays as it is, and so do a user's own values.
fuzz::Failure translated(const fuzz::Finding& finding) {
  fuzz::Failure failure = finding.failure;
  std::vector texts{&failure.expected_from, &failure.actual_from};
  if (!finding.subject.target->shape || failure.is_crash)
    texts.insert(texts.end(), {&failure.expected, &failure.actual});
  if (!failure.is_crash || failure.kind == "sudden death") texts.push_back(&failure.where);
  for (std::string* text : texts) *text = translated_afterwards(*text);
  return failure;
}

}  // namespace

void report_findings(Context& context, const std::vector<fuzz::Finding>& findings) {
  constexpr std::size_t most_in_full = 10;
  Console& console = context.console;
  Json& list = context.json["findings"] = Json::array();
  for (const fuzz::Finding& finding : findings) {
    const fuzz::Failure& failure = finding.failure;
    list.push_back({{"target", finding.subject.target->name},
                    {"kind", failure.kind},
                    {"input", finding.input},
                    {"expected_from", failure.expected_from},
                    {"expected", failure.expected},
                    {"actual_from", failure.actual_from},
                    {"actual", failure.actual},
                    {"where", failure.where},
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
    console.say(compose("{}:\n{}", tr("Input"), shown_case(finding.input, !finding.path.empty())));
    const fuzz::Failure shown = translated(finding);
    console.say(named(shown.expected_from, shown.expected));
    console.say(named(shown.actual_from, shown.actual));
    console.tell(fuzz::contains(shown.where, "\n")
                     ? compose("{}:\n{}", tr("Where"), indented(shown.where))
                     : named(tr("Where"), shown.where));
    if (!finding.subject.target->program.empty())
      console.tell(tr("After an edit, build the target again: banrye runs it as it is."));
    console.say(table(steps_for(context, finding)) + "\n");
  }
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
