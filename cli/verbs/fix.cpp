#include "fuzz/judge/fix.hpp"
#include "cli/results/check.hpp"
#include "cli/verbs/command.hpp"

namespace banrye::cli {
namespace {

void add_states(Report& report, const fuzz::StateReport& states, const fuzz::Case& shown) {
  report.begin(Part::states);
  report.add(Heading{tr("Where it goes wrong")});
  const std::optional<fuzz::PlacedDivergence>& step = states.divergence;
  if (!step)
    return report.tell(!states.error.empty()
                           ? tr("Its variables could not be watched: {0}", states.error)
                       : states.variables.empty()
                           ? tr("No variable could be identified as holding the puzzle's state.")
                           : tr("No step that the rules forbid was seen in: {0}",
                                fuzz::join(states.variables, ", ")));
  if (step->input != shown.text()) {
    report.tell(
        tr("The wrong step shows best on this other case, though its answer may come out right:"));
    report.add(InputText{step->input, false, false});
  }
  report.tell(step->sentence);
  const std::map<std::string, std::string> labels{
      {"before", tr("before")}, {"actual", tr("the program")}, {"expected", tr("the rules")}};
  States block;
  for (const fuzz::State& state : step->states) {
    if (labels.contains(state.key)) block.labelled.emplace_back(labels.at(state.key), state);
  }
  if (block.labelled.empty()) return;
  report.add(block);
  if (!block.labelled[0].second.board.empty() && step->kind == fuzz::Divergence::move)
    report.tell(
        tr("These are boards as your program holds them: perhaps turned, and after earlier moves. "
           "L, R, U and D are left, right, up and down as drawn."));
}

void add_edit(Report& report, const fuzz::FixReport& fixed, const Path& source, bool can_be_fixed) {
  constexpr std::size_t suspects_shown = 5;
  if (!fixed.fixes.empty()) {
    const auto& [patch, cases] = fixed.fixes[0];
    add_source(report, source, tr("The edit below is at the marked lines."), patch.lines);
    report.begin(Part::edit);
    report.add(Heading{tr("An edit that fixes it"), Tone::good});
    report.add(Diff{patch.shown});
    report.tell(
        tr("With it, the program passed {0} cases in fresh processes, the whole suite among them. "
           "That is evidence, not proof, and only for inputs within the problem's limits.",
           cases));
  } else if (!fixed.suspects.empty()) {
    std::vector<int> lines;
    std::vector<Words> rows;
    for (const auto& [line, text] : fixed.suspects) {
      if (lines.size() < suspects_shown)
        rows.push_back({std::to_string(lines.emplace_back(line)), text});
    }
    const std::string heading = tr("Lines to look at, the likeliest first");
    add_source(report, source, heading + ":", lines, true);
    report.begin(Part::edit);
    report.add(Heading{heading}, Medium::terminal);
    report.add(Verbatim{indented(table(rows, "r"), suspects_shown, 160)});
    report.tell(can_be_fixed
                    ? tr("A small edit fixes it. Without --hint, it is shown.")
                    : tr("No edit that fixes it was found. Edits tried: {0}", fixed.edits_tried));
  }
  report.part = Part::headline;
  if (!fixed.fixes.empty())
    report.tell(tr("An edit that fixes it was found. It is shown under your source."),
                Medium::page);
  report.part = Part::summary;
  for (const std::string& note : fixed.notes) report.tell(tr("Note: {0}", note));
}

void add_fix_keys(Json& json, const fuzz::FixReport& fixed) {
  const fuzz::StateReport states = fixed.states.value_or(fuzz::StateReport());
  json.update({{"divergence", nullptr},
               {"watched", states.variables},
               {"suspects", Json::array()},
               {"fixes", Json::array()},
               {"edits_tried", fixed.edits_tried}});
  if (const std::optional<fuzz::PlacedDivergence>& step = states.divergence) {
    json["divergence"] = {{"kind", std::array{"move", "search", "score"}[step->kind]},
                          {"function", text_or_null(step->function)},
                          {"line", step->line},
                          {"summary", step->sentence},
                          {"input", step->input}};
    for (const fuzz::State& state : step->states) json["divergence"][state.key] = state.text;
  }
  for (const auto& [line, text] : fixed.suspects)
    json["suspects"].push_back({{"line", line}, {"text", text}});
  for (const auto& [patch, cases] : fixed.fixes)
    json["fixes"].push_back({{"patch", patch.portable}, {"lines", patch.lines}, {"cases", cases}});
  for (const std::string& note : fixed.notes) json["notes"].push_back(note);
}

struct FixVerb : Verb {
  FixVerb()
      : Verb("Find where a solution goes wrong, and an edit that fixes it",
             "banrye fix 2048 main.cpp --patch main.diff\nbanrye fix dice main.py --hint") {
    given.declare(flags, fuzz::Message(fuzz::language_names(true)),
                  "Search for an edit for about S seconds");
    flags.toggle("--hint", only_hints, "Give the place, and no edit");
    flags.output("--patch", patch, "Save the edit as a diff");
    flags.html(given.html);
  }

  int run(Context& context) override {
    given.settle(*this);
    context.catch_interrupts();
    const fuzz::ProblemPointer problem = given.problem.open(context);
    if (given.sources.size() != 1) throw JobError(tr("fix takes one source file"));
    if (only_hints && !patch.empty())
      throw JobError(tr("--hint gives no edit, so there is none for --patch to save"));
    const std::optional<double> seconds = std::exchange(given.check.seconds, std::nullopt);
    const fuzz::Isolation isolation(given.problem.sandboxed);
    const fuzz::Judge judge = given.judge(context, *problem, isolation, context.stop);
    // An edit that only deleted the line that crashes would pass.
    if (!problem->has_reference())
      throw JobError(
          tr("fix needs a reference, to tell a right edit from a wrong one; give one with "
             "--reference, or use check"));
    const fuzz::Submission submission{given.sources[0]};
    Checked checked{context,
                    given,
                    *problem,
                    submission,
                    fuzz::check(judge, submission, given.check, context.console.progress()),
                    false};
    // A known bug comes with its cure.
    if (only_hints && checked.result.counterexample) checked.result.counterexample->diagnosis = {};
    Report page = checked.report();
    context.report.append(page);
    context.report.json = page.json;
    context.flush();

    fuzz::FixReport fixed = fuzz::fix(judge, submission, given.check, checked.result, seconds,
                                      context.console.progress());
    const bool can_be_fixed = !fixed.fixes.empty();
    if (only_hints) fixed.fixes.clear();
    Report report;
    if (fixed.states) add_states(report, *fixed.states, checked.result.shown_case()->input);
    add_edit(report, fixed, submission.source, can_be_fixed);
    add_fix_keys(context.report.json, fixed);
    context.report.append(report);
    std::vector<Words> steps;
    if (!patch.empty() && !fixed.fixes.empty()) {
      fuzz::write_over(patch, fixed.fixes[0].patch.bytes);
      steps.push_back({tr("Apply it:"), format("patch --binary {} {}",
                                               shell_word(submission.source), shell_word(patch))});
      context.report.add(Verbatim());
      context.report.add(Commands{steps});
    }
    if (given.html.empty()) return checked.exit_code();
    page.append(report);
    checked.complete_page(page, !fixed.suspects.empty(), !fixed.fixes.empty(), steps);
    context.write_page({page}, given.html);
    return checked.exit_code();
  }

  CheckFlags given;
  bool only_hints = false;
  Path patch;
};

}  // namespace

VerbPointer make_fix() { return std::make_unique<FixVerb>(); }

}  // namespace banrye::cli
