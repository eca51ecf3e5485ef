// coverage.

#include "fuzz/campaign/coverage.hpp"

#include "cli/context.hpp"

namespace banrye::cli {
namespace {

// Such as "4-6, 19".
std::string ranges_of(const std::vector<int>& lines) {
  constexpr std::size_t most = 6;
  Words ranges;
  for (std::size_t first = 0, last = 0; first < lines.size(); first = ++last) {
    if (ranges.size() == most) return fuzz::join(ranges, ", ") + ", ...";
    while (last + 1 < lines.size() && lines[last + 1] == lines[last] + 1) ++last;
    ranges.push_back(first == last ? std::to_string(lines[first])
                                   : compose("{}-{}", lines[first], lines[last]));
  }
  return fuzz::join(ranges, ", ");
}

}  // namespace

int run_coverage(Context& context) {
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
  console.say(
      tr("{0} runs of the corpus reach {1} of {2} lines.", coverage.inputs, reached, lines));
  std::vector<Words> places{{"lcov:", coverage.path}};
  if (!coverage.page.empty()) places.push_back({"HTML:", coverage.page});
  console.say(table(places));
  for (const std::string& input : coverage.failing)
    console.say(compose("{} {}", tr("FAILED"), input), Tone::bad);
  return coverage.failing.empty() ? nothing_found : found;
}

}  // namespace banrye::cli
