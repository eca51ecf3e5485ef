// coverage.

#include "fuzz/campaign/coverage.hpp"

#include "cli/context.hpp"
#include "fuzz/judge/suite_coverage.hpp"

namespace banrye::cli {
namespace {

// A puzzle's name may be a target's too, but a target is no source file.
bool names_a_source(const Words& words) { return words.size() == 2 && fuzz::language_of(words[1]); }

void show_places(Context& context, const Path& tracefile, const Path& page) {
  std::vector<Words> places{{"lcov:", tracefile}};
  if (!page.empty()) places.push_back({"HTML:", page});
  context.console.say(table(places));
}

int cover_source(Context& context) {
  Arguments arguments = context.arguments;
  arguments.puzzle = arguments.targets[0];
  arguments.no_sanitizers = true;
  const Context judging{arguments, context.console, context.json, context.self};
  const std::string& source = arguments.targets[1];
  const fuzz::SuiteCoverage coverage =
      fuzz::cover_with_suite(*judging.puzzle(), {source}, fuzz::Isolation(!arguments.no_sandbox),
                             judging.check_options(), context.console.progress());
  const std::vector<int> missed = coverage.lines.unreached();
  const std::size_t lines = coverage.lines.visits.size();
  const std::size_t reached = lines - missed.size();
  context.json = {
      {"lines", lines},
      {"reached", reached},
      {"path", coverage.path},
      {"html", path_or_null(coverage.page)},
      {"inputs", coverage.lines.cases},
      {"files", {{{"name", source}, {"lines", lines}, {"reached", reached}, {"missed", missed}}}},
      {"failing_cases", coverage.failing}};
  Console& console = context.console;
  console.tell(tr("{0} cases reach {1} of the {2} lines of {3}.", coverage.lines.cases, reached,
                  lines, source));
  if (!missed.empty()) console.tell(tr("Not reached: {0}", ranges_of(missed, SIZE_MAX)));
  if (coverage.failing > 0)
    console.tell(
        tr("It fails on {0} of them; 'banrye check' gives the smallest.", coverage.failing));
  show_places(context, coverage.path, coverage.page);
  return coverage.failing > 0 ? found : nothing_found;
}

}  // namespace

int run_coverage(Context& context) {
  if (names_a_source(context.arguments.targets)) return cover_source(context);
  std::vector<const fuzz::Target*> targets;
  for (const std::string& name : context.arguments.targets)
    targets.push_back(&fuzz::find_target(name));
  if (targets.empty()) targets = fuzz::all_targets();
  const fuzz::Coverage coverage =
      fuzz::measure_coverage(targets, context.out(), context.console.progress());

  int lines = 0;
  int reached = 0;
  Json files = Json::array();
  std::vector<Words> rows{{tr("file"), tr("lines reached"), tr("not reached")}};
  for (const fuzz::FileCoverage& file : coverage.files) {
    const int hit = file.lines - static_cast<int>(file.missed.size());
    lines += file.lines;
    reached += hit;
    rows.push_back({file.name, compose("{}/{}", hit, file.lines), ranges_of(file.missed)});
    files.push_back(
        {{"name", file.name}, {"lines", file.lines}, {"reached", hit}, {"missed", file.missed}});
  }
  context.json = {{"lines", lines},
                  {"reached", reached},
                  {"path", coverage.path},
                  {"html", path_or_null(coverage.page)},
                  {"inputs", coverage.inputs},
                  {"files", files},
                  {"failing", coverage.failing}};
  Console& console = context.console;
  console.say(table(rows, "lr"));
  console.tell(
      tr("{0} runs of the corpus reach {1} of {2} lines.", coverage.inputs, reached, lines));
  show_places(context, coverage.path, coverage.page);
  for (const std::string& input : coverage.failing)
    console.say(compose("{} {}", tr("FAILED"), input), Tone::bad);
  return coverage.failing.empty() ? nothing_found : found;
}

}  // namespace banrye::cli
