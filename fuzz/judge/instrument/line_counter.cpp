#include "fuzz/judge/instrument/line_counter.hpp"

#include "fuzz/judge/instrument/build.hpp"

namespace banrye::fuzz {

std::vector<int> LineCounts::unreached() const {
  std::vector<int> lines;
  for (const auto& [line, count] : visits) {
    if (count == 0) lines.push_back(line);
  }
  return lines;
}

std::string LineCounts::tracefile(const Path& source) const {
  std::string text = format("TN:\nSF:{}\n", absolute(source).lexically_normal().string());
  for (const auto& [line, count] : visits) text += format("DA:{},{}\n", line, count);
  return text +
         format("LF:{}\nLH:{}\nend_of_record\n", visits.size(), visits.size() - unreached().size());
}

Result<LineCounter, std::string> LineCounter::of(const ProgramUnderTest& program,
                                                 std::optional<std::string> text) {
  const auto tree = program.parse(std::move(text));
  if (!tree) return tree.error();
  const auto counting = build_instrumented(program, *tree, {.hasty = false});
  if (!counting) return counting.error();
  return LineCounter{*tree, *counting, 3 * program.limits().seconds};  // Counting slows it down.
}

Traced LineCounter::run(const Case& input) {
  Traced traced = counting.run(input, {}, seconds);
  for (std::size_t point = 0; point < traced.counts.size(); ++point)
    sums[point] += traced.counts[point];
  ++cases;
  return traced;
}

LineCounts LineCounter::lines() const {
  LineCounts lines{.cases = cases};
  for (std::size_t point = 0; point < sums.size(); ++point) {
    const int node = counting.code().points[point];
    if (!tree.is_step(node)) continue;
    std::uint64_t& visits = lines.visits[tree.line_of(node)];
    visits = std::max(visits, sums[point]);
  }
  return lines;
}

}  // namespace banrye::fuzz
