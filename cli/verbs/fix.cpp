// fix.

#include "fuzz/judge/fix.hpp"

#include "cli/check_report.hpp"
#include "fuzz/search/suite.hpp"

namespace banrye::cli {
namespace {

Json json_of_divergence(const std::optional<fuzz::PlacedDivergence>& found) {
  if (!found) return nullptr;
  Json json{{"kind", std::array{"move", "search", "score"}[found->kind]},
            {"function", found->function.empty() ? Json() : Json(found->function)},
            {"line", found->line},
            {"summary", found->sentence},
            {"input", found->input}};
  for (const auto& [key, state] : found->states) json[key] = state;
  return json;
}

void add_json(Json& json, const fuzz::FixReport& report) {
  json.update({{"divergence", json_of_divergence(report.watched.divergence)},
               {"watched", report.watched.variables},
               {"suspects", Json::array()},
               {"fixes", Json::array()},
               {"edits_tried", report.edits_tried}});
  for (const auto& [line, text] : report.suspects)
    json["suspects"].push_back({{"line", line}, {"text", text}});
  for (const auto& [patch, cases] : report.fixes)
    json["fixes"].push_back({{"patch", patch.portable}, {"lines", patch.lines}, {"cases", cases}});
  for (const std::string& note : report.notes) json["notes"].push_back(note);
  if (!report.from_outside.empty()) json["notes"].push_back(report.from_outside);
}

// Boards stand side by side, and other states one under another.
std::string drawn_states(const fuzz::PlacedDivergence& found) {
  const std::map<std::string, std::string> labels{
      {"before", tr("before")}, {"actual", tr("the program")}, {"expected", tr("the rules")}};
  std::vector<Words> rows;
  std::size_t column = 0;
  for (const auto& [key, state] : found.states) {
    if (!labels.contains(key)) continue;
    if (!state.ends_with('\n')) {
      rows.push_back({labels.at(key), state});
      continue;
    }
    const std::string text = labels.at(key) + "\n" + state;
    const std::vector<std::string_view> lines = fuzz::lines_of(text);
    rows.resize(lines.size());
    for (std::size_t row = 0; row < lines.size(); ++row)
      rows[row].push_back(compose("{}{}", column > 0 ? "  " : "", lines[row]));
    ++column;
  }
  return rows.empty() ? "" : indented(table(rows));
}

void show_watch(Console& console, const fuzz::FixReport& report, const std::string& input) {
  const fuzz::Watched& watched = report.watched;
  const std::string names = fuzz::join(watched.variables, ", ");
  console.tell("\n" + tr("Where it goes wrong"), Tone::strong);
  if (const auto& found = watched.divergence) {
    if (found->input != input)
      console.say(compose("{}\n{}", tr("On this case:"), shown_case(found->input, false)));
    console.tell(found->sentence);
    if (const std::string states = drawn_states(*found); !states.empty()) console.say(states);
  } else {
    console.tell(!watched.hindrance.empty()
                     ? tr("Its variables could not be watched: {0}", watched.hindrance)
                 : names.empty()
                     ? tr("No variable could be identified as holding the puzzle's state.")
                     : tr("No step that the rules forbid was seen in: {0}", names));
  }
  if (!report.from_outside.empty()) console.tell(report.from_outside);
}

void show_mending(Console& console, const fuzz::FixReport& report, std::uint64_t mended_cases) {
  constexpr std::size_t most_shown = 5;
  if (!report.fixes.empty()) {
    console.tell("\n" + tr("An edit that mends it"), Tone::good);
    console.say_lines(fuzz::with_plain_line_ends(report.fixes[0].patch.shown));
    console.tell(
        tr("With it, the program passed {0} cases in fresh processes, the whole suite "
           "among them. That is evidence, not proof.",
           mended_cases));
    return;
  }
  if (report.suspects.empty()) return;
  console.tell("\n" + tr("Lines to look at, the likeliest first"), Tone::strong);
  std::vector<Words> rows;
  for (const auto& [line, text] : report.suspects) {
    if (rows.size() < most_shown) rows.push_back({std::to_string(line), text});
  }
  console.say(indented(table(rows, "r"), most_shown, 160));
  console.tell(mended_cases > 0
                   ? tr("A small edit mends it. Without --hint, it is shown.")
                   : tr("No edit that mends it was found. Edits tried: {0}", report.edits_tried));
}

void require_sound_flags(const Arguments& arguments) {
  if (arguments.files.size() != 1) throw Trouble(tr("fix takes one source file"));
  if (arguments.patch.empty()) return;
  if (arguments.hint)
    throw Trouble(tr("--hint gives no edit, so there is none for --patch to save"));
  if (std::error_code absent;
      std::filesystem::equivalent(arguments.patch, arguments.files[0], absent))
    throw Trouble(tr("--patch names the source itself, which is never changed"));
}

}  // namespace

int run_fix(Context& context) {
  const Arguments& arguments = context.arguments;
  Console& console = context.console;
  const fuzz::PuzzlePointer puzzle = context.puzzle();
  require_sound_flags(arguments);
  fuzz::CheckOptions options = context.check_options();
  options.seconds.reset();
  const fuzz::Submission submission{arguments.files[0]};
  const fuzz::Bubblewrap bubblewrap(!arguments.no_sandbox);
  Checked checked = unchecked(context, *puzzle, submission, options);
  checked.report = fuzz::check(*puzzle, submission, bubblewrap, options, console.progress());
  std::optional<fuzz::Counterexample>& example = checked.report.counterexample;
  if (fuzz::interrupted() && checked.report.cases == 0) throw Trouble(tr("interrupted"));
  if (!checked.report.other_format.empty()) checked.error = checked.report.other_format;
  if (arguments.hint && example) example->diagnosis = {};  // A known bug comes with its cure.
  show(context, *puzzle, checked);
  context.json = json_of(checked, options.seed);

  fuzz::FixReport report = fuzz::fix(*puzzle, submission, bubblewrap, options, checked.report,
                                     arguments.seconds, console.progress());
  const std::uint64_t mended_cases = report.fixes.empty() ? 0 : report.fixes[0].cases;
  if (arguments.hint) report.fixes.clear();
  add_json(context.json, report);
  if (puzzle->extras.watch && context.json["input"].is_string())
    show_watch(console, report, context.json["input"]);
  show_mending(console, report, mended_cases);
  for (const std::string& note : report.notes) console.tell(tr("Note: {0}", note));
  if (!arguments.patch.empty() && !report.fixes.empty()) {
    fuzz::write_over(arguments.patch, report.fixes[0].patch.bytes);
    console.say("\n" + table({{tr("Apply it:"),
                               compose("patch --binary {} {}", shell_word(submission.source),
                                       shell_word(arguments.patch))}}));
  }
  return exit_code(checked);
}

}  // namespace banrye::cli
