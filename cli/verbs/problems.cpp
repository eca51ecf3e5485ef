// new and show.

#include "cli/context.hpp"
#include "fuzz/judge/problem/new_folder.hpp"

namespace banrye::cli {
namespace {

Json json_of(const fuzz::Puzzle& puzzle) {
  const fuzz::About& about = puzzle.about;
  const fuzz::Extras& extras = puzzle.extras;
  const bool korean =
      (tr("en") == "ko" || extras.statement.empty()) && !extras.korean_statement.empty();
  return {{"name", about.name},
          {"number", about.number.empty() ? Json() : Json(about.number)},
          {"title", about.title},
          {"time", about.seconds},
          {"memory", about.megabytes},
          {"input", extras.limits.empty() ? Json() : Json(extras.limits)},
          {"statement", korean ? extras.korean_statement : extras.statement}};
}

}  // namespace

int run_show(Context& context) {
  Console& console = context.console;
  if (context.arguments.puzzle.empty()) {
    std::vector<Words> rows{{tr("puzzle"), tr("number"), tr("title")}};
    for (const fuzz::PuzzlePointer& puzzle : fuzz::built_in_puzzles(context.problem_options())) {
      rows.push_back({puzzle->about.name, puzzle->about.number, puzzle->about.title});
      context.json["puzzles"].push_back(json_of(*puzzle));
    }
    console.say(table(rows));
    return nothing_found;
  }
  const fuzz::PuzzlePointer puzzle = context.puzzle();
  const fuzz::About& about = puzzle->about;
  const Json shown = json_of(*puzzle);
  context.json["puzzles"].push_back(shown);
  console.say(about.number.empty() ? about.title : compose("{} ({})", about.title, about.number),
              Tone::strong);
  console.tell(about.extra_time
                   ? tr("{0:g} s and {1} MB, for C and C++.", about.seconds, about.megabytes)
                   : tr("{0:g} s in every language, and {1} MB.", about.seconds, about.megabytes));
  if (const std::string statement = shown["statement"]; !statement.empty())
    console.tell("\n" + (console.prose_width() == SIZE_MAX ? std::string(fuzz::trimmed(statement))
                                                           : unwrapped(statement)));
  if (!puzzle->extras.limits.empty())
    console.say(compose("\n{}\n{}", tr("The input's shape:"),
                        indented(puzzle->extras.limits, SIZE_MAX, SIZE_MAX)));
  return nothing_found;
}

int run_new(Context& context) {
  const Arguments& arguments = context.arguments;
  const fuzz::NewFolder made = fuzz::write_problem_folder(
      arguments.folder, {arguments.files.begin(), arguments.files.end()});
  context.json = {{"files", made.files}, {"input", made.shape}, {"drafted", made.drafted}};
  Console& console = context.console;
  for (const Path& file : made.files) console.say(file.string());
  const std::string toml = Path(arguments.folder) / "problem.toml";
  if (!made.drafted && !arguments.files.empty())
    console.note(
        tr("No shape was found that fits the samples. Write one in {0}, or give it generators.",
           toml));
  if (made.drafted)
    console.say(compose("\n{}\n{}", tr("The input's shape:"), indented(made.shape)));
  console.tell("\n" + tr("Set the bounds in {0} as the statement has them, and put a right program "
                         "beside it as reference.py, reference.cpp or the like. Then:",
                         toml));
  console.say(
      compose("  {} check {} SOURCE", shell_word(context.self), shell_word(arguments.folder)));
  return nothing_found;
}

}  // namespace banrye::cli
