#include "cli/check_report.hpp"

#include "cli/check_words.hpp"
#include "cli/draw_trace.hpp"
#include "cli/failures.hpp"

namespace banrye::cli {
namespace {

using fuzz::CheckReport;
using fuzz::Counterexample;
using fuzz::Verdict;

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
    if (graded.verdict == Verdict::skipped)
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
  if (const std::string out = stdout_beyond_answer(puzzle, graded); !out.empty())
    console.say(compose("stdout:\n{}", indented(out, 10, 400, graded.run.out.lines_left_out())));
  if (const std::string err = stderr_worth_reading(graded); !err.empty())
    console.say(compose("stderr:\n{}", indented(err, 14, 400, graded.run.err.lines_left_out())));
  if (graded.verdict == Verdict::wrong_answer) {
    if (!example.where.empty()) console.tell("\n" + example.where);
    if (const auto trace = trace_if_small(puzzle, example.input, nullptr);
        trace && trace->right.frames.size() > 1) {
      console.say("\n" + draw_trace(*trace, console.width(), false));
    }
  }
  const Words lines = cause_lines(example, "  ");
  if (!lines.empty()) console.tell("\n" + fuzz::join(lines, "\n"));
  if (!example.shrunk && example.steady)
    console.tell("\n" + tr("Shrinking was cut short, so a smaller case may fail too."));
  console.say("\n" + table(next_steps(context, puzzle, checked)));
}

}  // namespace

void show(Context& context, const fuzz::Puzzle& puzzle, const Checked& checked) {
  Console& console = context.console;
  const CheckReport& report = checked.report;
  console.tell(heading_of(checked), tone_of(checked));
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
  if (report.verdict == Verdict::skipped) json["error"] = name_of(report.verdict);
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
