// coverage.

#include "fuzz/campaign/coverage.hpp"

#include <cmath>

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

// False, and it says so, if the share is under the minimum.
bool meets(Context& context, const std::string& flag, std::optional<double> least, double reached,
           double all) {
  if (!least || 100 * reached >= *least * all) return true;
  // Rounded down, so that it never looks like the minimum.
  const double share = std::floor(1000 * reached / all) / 10;
  context.console.tell(tr("FAILED {0} {1}: only {2}% are reached.", flag, *least, share),
                       Tone::bad);
  context.json["under_minimum"].push_back(flag);
  return false;
}

int cover_source(Context& context) {
  Arguments arguments = context.arguments;
  if (arguments.min_branches || !arguments.excluded.empty() || !arguments.test.empty())
    throw Trouble(tr("--min-branches, --exclude and --test are for targets, and not for a source"));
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
      {"failing_cases", coverage.failing},
      {"under_minimum", Json::array()}};
  Console& console = context.console;
  console.tell(tr("{0} cases reach {1} of the {2} lines of {3}.", coverage.lines.cases, reached,
                  lines, source));
  if (!missed.empty()) console.tell(tr("Not reached: {0}", ranges_of(missed, SIZE_MAX)));
  if (coverage.failing > 0)
    console.tell(
        tr("It fails on {0} of them; 'banrye check' gives the smallest.", coverage.failing));
  show_places(context, coverage.path, coverage.page);
  const bool is_enough = meets(context, "--min-lines", arguments.min_lines, reached, lines);
  return coverage.failing > 0 || !is_enough ? found : nothing_found;
}

}  // namespace

int run_coverage(Context& context) {
  if (names_a_source(context.arguments.targets)) return cover_source(context);
  const Arguments& arguments = context.arguments;
  std::vector<const fuzz::Target*> targets = context.targets(arguments.targets);
  if (targets.empty()) targets = fuzz::all_targets();
  const fuzz::Coverage coverage = fuzz::measure_coverage(targets, arguments.excluded, context.out(),
                                                         context.console.progress());

  int lines = 0;
  int reached = 0;
  int branches = 0;
  int branches_reached = 0;
  Json files = Json::array();
  std::vector<Words> rows{{tr("file"), tr("lines reached"), tr("branches"), tr("not reached")}};
  for (const fuzz::FileCoverage& file : coverage.files) {
    const int hit = file.lines - static_cast<int>(file.missed.size());
    lines += file.lines;
    reached += hit;
    branches += file.branches;
    branches_reached += file.branches_reached;
    rows.push_back({file.name, compose("{}/{}", hit, file.lines),
                    compose("{}/{}", file.branches_reached, file.branches),
                    ranges_of(file.missed)});
    files.push_back({{"name", file.name},
                     {"lines", file.lines},
                     {"reached", hit},
                     {"missed", file.missed},
                     {"branches", file.branches},
                     {"branches_reached", file.branches_reached}});
  }
  context.json = {{"lines", lines},
                  {"reached", reached},
                  {"path", coverage.path},
                  {"html", path_or_null(coverage.page)},
                  {"inputs", coverage.inputs},
                  {"files", files},
                  {"failing", coverage.failing},
                  {"branches", branches},
                  {"branches_reached", branches_reached},
                  {"under_minimum", Json::array()}};
  Console& console = context.console;
  console.say(table(rows, "lrr"));
  console.tell(
      tr("{0} runs of the corpus reach {1} of {2} lines.", coverage.inputs, reached, lines));
  show_places(context, coverage.path, coverage.page);
  for (const std::string& input : coverage.failing)
    console.say(compose("{} {}", tr("FAILED"), input), Tone::bad);
  for (const std::string& name : coverage.unfuzzed)
    console.note(tr("{0} has no corpus yet; 'banrye fuzz' grows one", name));
  const bool has_lines = meets(context, "--min-lines", arguments.min_lines, reached, lines);
  const bool has_branches =
      meets(context, "--min-branches", arguments.min_branches, branches_reached, branches);
  return coverage.failing.empty() && has_lines && has_branches ? nothing_found : found;
}

}  // namespace banrye::cli
