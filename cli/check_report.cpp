#include "cli/check_report.hpp"

#include "cli/draw_trace.hpp"
#include "cli/failures.hpp"

namespace banrye::cli {
namespace {

using fuzz::CheckReport;
using fuzz::Counterexample;
using fuzz::Verdict;

std::vector<const fuzz::Mutant*> causes_of(const CheckReport& report) {
  return report.counterexample ? report.counterexample->diagnosis.causes
                               : std::vector<const fuzz::Mutant*>();
}

// `lay_out` is applied to each line under the heading.
Words cause_lines(const Checked& checked, std::string (*lay_out)(std::string_view)) {
  const Counterexample& example = *checked.report.counterexample;
  const auto& [outcome, causes, cases, wrong, corner] = example.diagnosis;
  if (causes.empty()) {
    Words lines = example.observations;
    if (outcome == fuzz::Diagnosis::ruled_out)
      lines.insert(lines.begin(), tr("No known bug matches it."));
    if (outcome == fuzz::Diagnosis::too_little_evidence)
      lines.insert(
          lines.begin(),
          tr("There was too little evidence to name a known bug, or to rule them all out."));
    return lines;
  }
  Words lines{causes.size() == 1
                  ? tr("Likely cause:")
                  : tr("Likely cause, one of these that its output cannot tell apart:")};
  for (const fuzz::Mutant* cause : causes) {
    lines.push_back(lay_out(compose("{}: {}.", cause->id, cause->summary())));
    if (cause == causes.back() || cause->advice != causes.back()->advice)
      lines.push_back(lay_out(fuzz::translate(cause->advice)));
  }
  lines.push_back(
      lay_out(tr("Evidence: same output on {0} of {0} cases, {1} of them wrong.", cases, wrong)));
  if (!corner.empty()) lines.push_back(lay_out(tr("It differed only where {0}.", corner)));
  lines.insert(lines.end(), example.observations.begin(), example.observations.end());
  return lines;
}

std::string tried_line(const Checked& checked) {
  const CheckReport& report = checked.report;
  if (report.suite_cases == report.suite_size)
    return tr("Tried {0} cases, with the whole suite of {1}. That is evidence, not proof.",
              report.cases, report.suite_size);
  if (checked.is_narrowed)
    return tr("Tried {0} cases, with {1} of the suite's {2}. That is evidence, not proof.",
              report.cases, report.suite_cases, report.suite_size);
  return tr(
      "Tried {0} cases, with only the first {1} of the suite's {2}; give it more time or cases for "
      "the "
      "rest. That is evidence, not proof.",
      report.cases, report.suite_cases, report.suite_size);
}

Words pass_lines(const Checked& checked) {
  const CheckReport& report = checked.report;
  Words lines{tried_line(checked)};
  if (report.earlier_cases > 0)
    lines.push_back(tr("It also passed {0} earlier findings.", report.earlier_cases));
  if (report.uncompared_cases > 0) {
    if (!report.reach.empty()) lines.push_back(report.reach);
    lines.push_back(
        tr("So answers were compared on {0} cases. The other {1} ran only for crashes, time and "
           "memory.",
           report.cases - report.uncompared_cases, report.uncompared_cases));
  }
  if (report.sanitized_cases > 0)
    lines.push_back(tr("{0} of them also ran under ASan and UBSan.", report.sanitized_cases));
  if (report.lines) {
    const std::vector<int> missed = report.lines->unreached();
    lines.push_back(missed.empty()
                        ? tr("Every line was reached.")
                        : tr("Lines not reached, in the {0} cases that were counted: {1}",
                             report.lines->cases, ranges_of(missed, 20)));
  }
  if (!report.slowest_input.empty()) {
    lines.push_back(tr(
        "The slowest case (first line '{0}') took {1:.3f} s of the {2:g} s allowed.",
        report.slowest_input.substr(0, std::min<std::size_t>(40, report.slowest_input.find('\n'))),
        report.slowest_seconds, report.limits.seconds));
  }
  return lines;
}

std::string verdict_of(const Checked& checked) {
  const CheckReport& report = checked.report;
  if (checked.error) return tr("could not be checked");
  if (report.verdict != Verdict::pass || report.complete)
    return std::string(name_of(report.verdict));
  if (report.suite_cases == report.suite_size)
    return tr("no counterexample found (partial: interrupted)");
  return tr("no counterexample found (partial: {0} of {1} suite cases)", report.suite_cases,
            report.suite_size);
}

std::string heading_of(const Checked& checked) {
  return compose("{}: {}", checked.name, verdict_of(checked));
}

std::string going_on(const Checked& checked) {
  const std::optional<Counterexample>& example = checked.report.counterexample;
  if (!example || example->shrunk || !example->steady || example->path.empty()) return "";
  return checked.command(
      compose("--tests {} --time {}", shell_word(example->path), checked.more_seconds));
}

// Short answers stand beside their labels, and others under them.
std::string answers_of(const Counterexample& example) {
  std::vector<Words> rows;
  if (example.expected) rows.push_back({tr("Expected:"), *example.expected});
  if (example.graded.answered()) rows.push_back({tr("Printed:"), example.graded.answer});
  for (Words& row : rows) {
    if (row[1].empty()) row[1] = tr("no answer");
  }
  const auto is_long = [](const Words& row) {
    return row[1].size() > 80 || fuzz::contains(row[1], "\n");
  };
  if (std::none_of(rows.begin(), rows.end(), is_long)) return table(rows);
  Words parts;
  for (const Words& row : rows)
    parts.push_back(compose("{}\n{}", row[0], indented(row[1], 20, 200)));
  return fuzz::join(parts, "\n");
}

// The program's own prints are what --case is for, so they are shown whatever the verdict.
void show_given_cases(Console& console, const Checked& checked) {
  for (const Counterexample& run : checked.report.given_cases) {
    const fuzz::Graded& graded = run.graded;
    console.say(
        compose("\n{}:\n{}\n{}", tr("Input"), shown_case(run.input.text(), true), answers_of(run)));
    if (!graded.detail.empty()) console.tell(graded.detail);
    if (!graded.compared)
      console.tell(tr("The reference cannot afford this case, so the answer was not compared."));
    for (const std::string& sentence : run.observations) console.tell(sentence);
    if (graded.run.out.size() > 0)
      console.say(compose("stdout:\n{}", indented(graded.run.out.text(), SIZE_MAX, SIZE_MAX)));
    if (graded.run.err.size() > 0)
      console.say(compose("stderr:\n{}", indented(graded.run.err.text(), SIZE_MAX, SIZE_MAX)));
  }
  if (const std::string command = going_on(checked); !command.empty())
    console.say("\n" + table({{tr("Shrink:"), command}}));
}

Json json_of(const Counterexample& example) {
  const fuzz::Graded& graded = example.graded;
  return {{"input", example.input.text()},
          {"expected", example.expected ? Json(*example.expected) : Json()},
          {"actual", graded.answer},
          {"stdout", graded.run.out.text()},
          {"stderr", graded.run.err.text()}};
}

void show_counterexample(Context& context, const fuzz::Puzzle& puzzle, const Checked& checked) {
  Console& console = context.console;
  const Counterexample& example = *checked.report.counterexample;
  const fuzz::Graded& graded = example.graded;
  if (!graded.detail.empty()) console.tell(graded.detail);
  console.say(compose("\n{}:\n{}\n{}", tr("Input"),
                      shown_case(example.input.text(), !example.path.empty()),
                      answers_of(example)));
  const std::string out = graded.run.out.text();
  const std::string err = graded.run.err.text();
  const bool shown_above =
      graded.answered() && (!puzzle.fast || fuzz::trimmed(out) == graded.answer);
  if (!shown_above && !fuzz::trimmed(out).empty())
    console.say(compose("stdout:\n{}", indented(out, 10, 400, graded.run.out.lines_left_out())));
  // A sanitizer's report ends in pages of shadow memory.
  const std::string_view told = std::string_view(err).substr(0, err.find("SUMMARY: "));
  if (!err.empty())
    console.say(compose("stderr:\n{}", indented(told, 14, 400, graded.run.err.lines_left_out())));
  if (graded.verdict == Verdict::wrong_answer) {
    if (!example.where.empty()) console.tell("\n" + example.where);
    if (const auto trace = trace_if_small(puzzle, example.input, nullptr);
        trace && trace->right.frames.size() > 1) {
      console.say("\n" + draw_trace(*trace, console.width(), false));
    }
  }
  const Words lines =
      cause_lines(checked, [](std::string_view line) { return compose("  {}", line); });
  if (!lines.empty()) console.tell("\n" + fuzz::join(lines, "\n"));
  std::vector<Words> rows{{tr("Check again:"), checked.command("")}};
  if (!example.shrunk && example.steady)
    console.tell("\n" + tr("Shrinking was cut short, so a smaller case may fail too."));
  if (const std::string command = going_on(checked); !command.empty())
    rows.push_back({tr("Shrink further:"), command});
  if (!example.path.empty()) rows.insert(rows.begin(), {tr("Saved:"), example.path});
  if (!example.path.empty() && !example.diagnosis.causes.empty()) {
    rows.push_back(
        {tr("See the bug:"),
         compose("{} trace {} {} --mutant {}", shell_word(context.self), puzzle.about.arguments,
                 shell_word(example.path), example.diagnosis.causes[0]->id)});
  }
  if (!checked.fix_command.empty()) rows.push_back({tr("Find the line:"), checked.fix_command});
  console.say("\n" + table(rows));
}

}  // namespace

void show(Context& context, const fuzz::Puzzle& puzzle, const Checked& checked) {
  Console& console = context.console;
  const CheckReport& report = checked.report;
  const bool passes = report.verdict == Verdict::pass && !checked.error;
  console.tell(heading_of(checked), !passes           ? Tone::bad
                                    : report.complete ? Tone::good
                                                      : Tone::strong);
  if (checked.error) return console.tell(*checked.error);
  if (report.verdict == Verdict::compile_error) console.say(indented(report.compiler_message, 60));
  if (!report.given_cases.empty()) {
    show_given_cases(console, checked);
  } else if (report.counterexample) {
    show_counterexample(context, puzzle, checked);
  } else if (report.verdict == Verdict::pass) {
    console.tell(fuzz::join(pass_lines(checked), "\n"));
  }
  for (const std::string& note : report.notes) console.tell(tr("Note: {0}", note));
}

Json json_of(const Checked& checked, std::uint64_t seed) {
  const CheckReport& report = checked.report;
  Json json{{"verdict", id_of(report.verdict)},
            {"cases", report.cases},
            {"seed", seed},
            {"input", nullptr},
            {"expected", nullptr},
            {"actual", nullptr},
            {"causes", Json::array()},
            {"notes", report.notes},
            {"source", checked.name},
            {"complete", report.complete},
            {"shrunk", report.counterexample ? Json(report.counterexample->shrunk) : Json()},
            {"earlier_cases", report.earlier_cases},
            {"uncompared_cases", report.uncompared_cases},
            {"suite_cases", report.suite_cases},
            {"suite_size", report.suite_size},
            {"unreached", report.lines ? Json(report.lines->unreached()) : Json()},
            {"time_limit", report.limits.seconds},
            {"slowest_seconds", report.slowest_seconds}};
  if (report.uncompared_cases > 0 && !report.reach.empty()) json["notes"].push_back(report.reach);
  if (checked.error) json.update({{"verdict", nullptr}, {"error", *checked.error}});
  if (checked.error || report.verdict == Verdict::compile_error)
    json["notes"].push_back(json["error"] = checked.error.value_or(report.compiler_message));
  for (const Counterexample& run : report.given_cases) {
    json["runs"].push_back(json_of(run));
    json["runs"].back()["verdict"] = id_of(run.graded.verdict);
  }
  if (!report.given_cases.empty()) json.update(json_of(report.given_cases.front()));
  if (!report.counterexample) return json;
  const Counterexample& example = *report.counterexample;
  const fuzz::Graded& graded = example.graded;
  json.update(json_of(example));
  if (const std::string command = going_on(checked); !command.empty()) json["shrink"] = command;
  json.update({{"path", path_or_null(example.path)},
               {"bytes_as_found", example.bytes_as_found},
               {"where", !graded.place.empty() ? graded.place
                         : example.where.empty() && graded.verdict == Verdict::wrong_answer
                             ? graded.detail
                             : example.where}});
  if (!graded.detail.empty()) json["notes"].push_back(graded.detail);
  for (const std::string& sentence : example.observations) json["notes"].push_back(sentence);
  for (const fuzz::Mutant* cause : example.diagnosis.causes) {
    json["causes"].push_back({{"id", cause->id},
                              {"summary", cause->summary()},
                              {"advice", fuzz::translate(cause->advice)},
                              {"same_on", example.diagnosis.cases},
                              {"wrong_on", example.diagnosis.wrong}});
  }
  return json;
}

PageReport page_of(const fuzz::Puzzle& puzzle, const Checked& checked) {
  const CheckReport& report = checked.report;
  PageReport page{heading_of(checked), {}, "", checked.error.value_or(report.compiler_message)};
  if (report.verdict == Verdict::pass && !checked.error) page.paragraphs = pass_lines(checked);
  if (const std::optional<Counterexample>& example = report.counterexample) {
    page.paragraphs = cause_lines(checked, [](std::string_view line) { return std::string(line); });
    page.paragraphs.insert(page.paragraphs.begin(),
                           {example->graded.detail, answers_of(*example), example->where});
    page.input = example->input.text();
    page.output = example->graded.run.out.text() + example->graded.run.err.text();
    page.trace = trace_if_small(puzzle, example->input,
                                causes_of(report).empty() ? nullptr : causes_of(report)[0]);
  }
  page.paragraphs.insert(page.paragraphs.end(), report.notes.begin(), report.notes.end());
  return page;
}

std::string summary_table(const std::vector<Checked>& all) {
  std::vector<Words> rows{{tr("source"), tr("verdict"), tr("cases"), tr("likely cause")}};
  for (const Checked& checked : all) {
    Words ids;
    for (const fuzz::Mutant* cause : causes_of(checked.report)) ids.push_back(cause->id);
    rows.push_back({checked.name, verdict_of(checked), std::to_string(checked.report.cases),
                    fuzz::join(ids, ", ")});
  }
  return table(rows, "llr");
}

}  // namespace banrye::cli
