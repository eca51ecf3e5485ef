#include "fuzz/judge/instrument/line_counter.hpp"

#include <cmath>
#include <cstdlib>

#include "fuzz/judge/instrument/build.hpp"
#include "fuzz/search/patterns.hpp"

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
  const bool has_sizes = has_patterns(program.problem().shape);
  const auto counting = build_instrumented(
      program, *tree, {.purpose = has_sizes ? Purpose::stepped : Purpose::instrumented});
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

std::vector<Wide> LineCounter::constants() const {
  constexpr long double most = 4e18;
  std::set<Wide> found;
  for (int node = 0; node < tree.size(); ++node) {
    if (tree[node].kind != Node::number) continue;
    const std::string digits = replaced(replaced(tree.text_of(node), "_", ""), "'", "");
    found.insert(
        static_cast<Wide>(std::min(most, std::fabs(std::strtold(digits.c_str(), nullptr)))));
  }
  return {found.begin(), found.end()};
}

std::vector<std::string> LineCounter::texts() const {
  constexpr std::size_t longest = 40;
  std::set<std::string> found;
  for (int node = 0; node < tree.size(); ++node) {
    if (tree[node].kind != Node::string) continue;
    const std::string literal = tree.text_of(node);
    const std::size_t open = literal.find_first_of("\"'`");
    if (open < literal.size() && open + 2 < literal.size() && literal.size() <= longest &&
        !contains(literal, "\\"))
      found.insert(literal.substr(open + 1, literal.size() - open - 2));
  }
  return {found.begin(), found.end()};
}

LineCounts LineCounter::lines() const {
  LineCounts lines{.cases = cases, .omission = tree.omission()};
  for (std::size_t point = 0; point < sums.size(); ++point) {
    const int node = counting.code().points[point];
    if (!tree.is_step(node)) continue;
    std::uint64_t& visits = lines.visits[tree.line_of(node)];
    visits = std::max(visits, sums[point]);
  }
  return lines;
}

}  // namespace banrye::fuzz
