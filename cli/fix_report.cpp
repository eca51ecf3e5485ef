#include "cli/fix_report.hpp"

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

// Such as "top 1 north 2", "row 1 column 2", "east" or "17".
Words facts_in(std::string_view state) {
  const std::vector<std::string_view> words = fuzz::words_of(state);
  if (words.size() % 2 == 1) return {std::string(fuzz::translate(state))};
  Words facts;
  for (std::size_t at = 0; at < words.size(); at += 2) {
    const std::string_view name = words[at];
    const std::string_view value = words[at + 1];
    facts.push_back(name == "row"      ? tr("row {0}", value)
                    : name == "column" ? tr("column {0}", value)
                                       : compose("{} {}", fuzz::translate(name), value));
  }
  return facts;
}

// Boards stand side by side, and other states one under another.
std::string drawn_states(const fuzz::PlacedDivergence& found) {
  std::vector<Words> rows;
  for (const ShownState& state : states_of(found)) {
    if (state.board.empty()) {
      rows.push_back({state.label, fuzz::join(state.facts, " ")});
      continue;
    }
    const std::string text = state.label + "\n" + state.board;
    const std::vector<std::string_view> lines = fuzz::lines_of(text);
    rows.resize(lines.size());
    for (std::size_t row = 0; row < lines.size(); ++row)
      rows[row].push_back(compose("{}{}", rows[row].empty() ? "" : "  ", lines[row]));
  }
  return rows.empty() ? "" : indented(table(rows));
}

void show_watch(Console& console, const Fixed& fixed) {
  const auto& found = fixed.report.watched.divergence;
  console.tell("\n" + tr("Where it goes wrong"), Tone::strong);
  if (const std::string line = other_case_line(fixed); !line.empty()) {
    console.tell(line);
    console.say(shown_case(found->input, false));
  }
  console.tell(watch_line(fixed.report.watched));
  if (const std::string states = found ? drawn_states(*found) : ""; !states.empty())
    console.say(states);
  if (const std::string line = found ? boards_line(*found) : ""; !line.empty()) console.tell(line);
  if (!fixed.report.from_outside.empty()) console.tell(fixed.report.from_outside);
}

void show_mending(Console& console, const Fixed& fixed) {
  const fuzz::FixReport& report = fixed.report;
  if (!report.fixes.empty()) {
    console.tell("\n" + tr("An edit that mends it"), Tone::good);
    console.say_lines(fuzz::with_plain_line_ends(report.fixes[0].patch.shown));
  } else if (!report.suspects.empty()) {
    console.tell("\n" + tr("Lines to look at, the likeliest first"), Tone::strong);
    std::vector<Words> rows;
    for (const auto& [line, text] : report.suspects) {
      if (rows.size() < suspects_shown) rows.push_back({std::to_string(line), text});
    }
    console.say(indented(table(rows, "r"), suspects_shown, 160));
  } else {
    return;
  }
  console.tell(mending_line(fixed));
}

}  // namespace

std::vector<ShownState> states_of(const fuzz::PlacedDivergence& found) {
  const std::map<std::string, std::string> labels{
      {"before", tr("before")}, {"actual", tr("the program")}, {"expected", tr("the rules")}};
  std::vector<ShownState> states;
  for (const auto& [key, state] : found.states) {
    if (!labels.contains(key)) continue;
    states.push_back(state.ends_with('\n') ? ShownState{key, labels.at(key), state}
                                           : ShownState{key, labels.at(key), "", facts_in(state)});
  }
  return states;
}

std::string other_case_line(const Fixed& fixed) {
  const auto& found = fixed.report.watched.divergence;
  if (!found || found->input == fixed.watched_input) return "";
  return tr("The wrong step shows best on this other case, though its answer may come out right:");
}

std::string boards_line(const fuzz::PlacedDivergence& found) {
  const std::vector<ShownState> states = states_of(found);
  if (states.empty() || states[0].board.empty() || found.kind != fuzz::Divergence::move) return "";
  return tr(
      "These are boards as your program holds them: perhaps turned, and after earlier moves. L, R, "
      "U and D are left, right, up and down as drawn.");
}

std::string watch_line(const fuzz::Watched& watched) {
  if (watched.divergence) return watched.divergence->sentence;
  if (!watched.hindrance.empty())
    return tr("Its variables could not be watched: {0}", watched.hindrance);
  return watched.variables.empty()
             ? tr("No variable could be identified as holding the puzzle's state.")
             : tr("No step that the rules forbid was seen in: {0}",
                  fuzz::join(watched.variables, ", "));
}

std::string mending_line(const Fixed& fixed) {
  if (!fixed.report.fixes.empty())
    return tr(
        "With it, the program passed {0} cases in fresh processes, the whole suite among them. "
        "That is evidence, not proof, and only for inputs within the problem's limits.",
        fixed.report.fixes[0].cases);
  return fixed.is_mendable
             ? tr("A small edit mends it. Without --hint, it is shown.")
             : tr("No edit that mends it was found. Edits tried: {0}", fixed.report.edits_tried);
}

void show(Console& console, const Fixed& fixed) {
  if (!fixed.watched_input.empty()) show_watch(console, fixed);
  show_mending(console, fixed);
  for (const std::string& note : fixed.report.notes) console.tell(tr("Note: {0}", note));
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

}  // namespace banrye::cli
