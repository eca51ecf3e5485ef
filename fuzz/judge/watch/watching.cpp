#include "fuzz/judge/watch/watching.hpp"

#include <algorithm>
#include <cmath>

#include "fuzz/judge/inside/probe.hpp"
#include "fuzz/judge/watch/diary.hpp"
#include "fuzz/support/threads.hpp"

namespace banrye::fuzz {
namespace {

std::vector<Diary> diaries_of(const Specimen& specimen, const Woven& woven,
                              const std::vector<WatchedCase>& cases) {
  constexpr std::size_t log_bytes = std::size_t{24} << 20;
  constexpr std::int32_t most_steps = 1'500'000;
  constexpr double most_seconds = 10;
  std::vector<Diary> diaries(cases.size());
  std::atomic<std::size_t> next = 0;
  in_parallel(std::min<int>(specimen.options.jobs, std::ssize(cases)), [&](int /*thread*/) {
    Probe probe(specimen, woven, log_bytes);
    for (std::size_t at = 0; (at = next++) < cases.size() && !interrupted();) {
      const auto& [input, side, most_visits] = cases[at];
      const Traced traced = probe.run(
          input, {.fuel = most_steps, .side = side, .most_visits = most_visits}, most_seconds);
      diaries[at] = read_diary(traced.log, std::ssize(woven.weave.points),
                               std::ssize(woven.weave.variables), most_visits);
      diaries[at].input = input;
      if (traced.graded.answered()) diaries[at].answer = traced.graded.answer;
    }
  });
  return diaries;
}

class Placer {
 public:
  Placer(const Outline& outline, const Weave& weave, std::span<const Diary> diaries)
      : outline_(outline), weave_(weave), diaries_(diaries) {}

  PlacedDivergence place(const Divergence& found) const {
    const std::vector<int> nodes = nodes_in(found.where);
    const int function = outermost_function(nodes);
    const int first = *std::find_if(nodes.begin(), nodes.end(),
                                    [&](int node) { return function_of(node) == function; });
    const bool is_whole = nodes.size() > 1 && function >= 0 && !goes_on_in(function, found.where);
    PlacedDivergence placed{.kind = found.kind,
                            .function = function < 0 ? "" : name_of_function(function),
                            .line = outline_.line_of(is_whole ? function : first),
                            .input = found.input.value_or(diaries_[found.where.diary].input).text(),
                            .states = found.states};
    placed.sentence = found.sentence(placed.function.empty()
                                         ? tr("Line {0}", placed.line)
                                         : tr("`{0}` (line {1})", placed.function, placed.line));
    return placed;
  }

  // Ochiai's measure over the steps, and more for what ran in the stretch that is reported.
  std::map<int, double> blame(const Divergence& found) const {
    std::map<int, double> wrong = lines_in(found.wrong_steps);
    std::map<int, double> right = lines_in(found.right_steps);
    const std::map<int, double> reported = lines_in({found.where});
    std::map<int, double> blame;
    for (const auto& [line, count] : reported) blame[line] = 0.4;
    for (const auto& [line, count] : wrong) {
      const double share = count / std::sqrt(std::ssize(found.wrong_steps) * (count + right[line]));
      blame[line] += share * share * (reported.contains(line) ? 0.6 : 0.3);
    }
    return blame;
  }

 private:
  std::vector<int> nodes_in(const Stretch& stretch) const {
    std::vector<int> nodes;
    for (std::size_t at = stretch.first; at <= stretch.last; ++at)
      nodes.push_back(weave_.points[diaries_[stretch.diary].visits[at].point]);
    return nodes;
  }

  // Then the stretch is only a part of what the function does.
  bool goes_on_in(int function, Stretch stretch) const {
    constexpr std::size_t a_while = 12;
    stretch.first = stretch.last;
    stretch.last = std::min(stretch.last + a_while, diaries_[stretch.diary].visits.size() - 1);
    const std::vector<int> nodes = nodes_in(stretch);
    return std::all_of(nodes.begin(), nodes.end(),
                       [&](int node) { return function_of(node) == function; });
  }

  std::map<int, double> lines_in(const std::vector<Stretch>& stretches) const {
    std::map<int, double> counts;
    for (const Stretch& stretch : stretches) {
      std::set<int> lines;
      for (const int node : nodes_in(stretch)) lines.insert(outline_.line_of(node));
      for (const int line : lines) ++counts[line];
    }
    return counts;
  }

  int function_of(int node) const { return outline_.enclosing(node, Node::function); }

  std::string name_of_function(int function) const {
    const Node& holder = outline_.parent_of(function);
    return holder.kind == Node::variable ? holder.spelling : outline_[function].spelling;
  }

  std::set<int> all_called_by(int function) const {
    std::set<int> called;
    for (std::vector<int> left{std::max(0, function)}; !left.empty();) {
      const std::vector<int> callees = functions_called_in(outline_, left.back());
      left.pop_back();
      for (const int callee : callees) {
        if (called.insert(callee).second) left.push_back(callee);
      }
    }
    return called;
  }

  // The one that calls the others, and of equals the busiest. A search that leaves most of the work
  // to others is passed over.
  int outermost_function(const std::vector<int>& nodes) const {
    std::map<int, int> visits;
    for (const int node : nodes) ++visits[function_of(node)];
    std::tuple<bool, std::size_t, int> best{false, 0, 0};
    int chosen = -1;
    for (const auto& [function, count] : visits) {
      std::set<int> called = all_called_by(function);
      const bool searches =
          function < 0 || called.contains(function) || name_of_function(function) == "main";
      called.erase(function);
      std::erase_if(called, [&](int callee) { return !visits.contains(callee); });
      const std::tuple merit{!searches || 2 * count > std::ssize(nodes), called.size(), count};
      if (merit > best) std::tie(best, chosen) = std::pair(merit, function);
    }
    return chosen;
  }

  const Outline& outline_;
  const Weave& weave_;
  std::span<const Diary> diaries_;
};

}  // namespace

Watched watch(const Specimen& specimen, const Outline& outline, const Case& input,
              const Solver& program) {
  const StateWatch& rules = *specimen.puzzle.extras.watch;
  const auto woven =
      build_woven(specimen, outline,
                  {.watching = rules.needs_numbers ? Watching::everything : Watching::lists});
  if (!woven) return {.hindrance = woven.error()};
  const std::vector<Diary> diaries = diaries_of(specimen, *woven, rules.cases(input));
  if (interrupted()) return {};
  const Discovery seen = rules.read(input, diaries, program);
  Watched watched;
  for (const int variable : seen.variables) {
    const std::string& name = woven->weave.variables[variable];
    if (std::count(watched.variables.begin(), watched.variables.end(), name) == 0)
      watched.variables.push_back(name);
  }
  if (!seen.divergence) return watched;
  const Placer placer(outline, woven->weave, diaries);
  watched.divergence = placer.place(*seen.divergence);
  watched.blame = placer.blame(*seen.divergence);
  return watched;
}

}  // namespace banrye::fuzz
