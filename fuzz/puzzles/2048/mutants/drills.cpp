// Solvers that really crash or hang when a row that starts with two equal tiles is moved left.

#include <climits>
#include <cstdlib>
#include <memory>

#include "fuzz/puzzles/2048/mutants/catalogue.hpp"
#include "fuzz/puzzles/2048/mutants/parts.hpp"

namespace banrye::fuzz {
namespace {

bool starts_with_pair(lines::Line line) {
  return line.size() > 1 && line[0] != 0 && line[0] == line[1];
}

void read_past_end(lines::Line line) {
  if (starts_with_pair(line)) {
    const auto copy = std::make_unique<volatile std::uint8_t[]>(line.size());
    line[0] = copy[line.size()];
  }
  lines::right(line);
}

void overflow(lines::Line line) {
  if (starts_with_pair(line)) {
    volatile int sum = INT_MAX;
    sum = sum + line[0];
  }
  lines::right(line);
}

void spin(lines::Line line) {
  const volatile bool stuck = starts_with_pair(line);
  while (stuck) {
  }
  lines::right(line);
}

void vanish(lines::Line line) {
  if (starts_with_pair(line)) std::_Exit(7);
  lines::right(line);
}

MutantOf<Solver2048> drill(const std::string& id, std::string_view bug, lines::Rule rule) {
  const Parts2048 parts{.rules = only(Direction::left, rule)};
  return {{.id = id, .problem = "2048", .bug = bug, .drill = true}, assemble(id, parts)};
}

}  // namespace

std::vector<MutantOf<Solver2048>> drills() {
  return {drill("drill-crash", "Reads past the end of an array", read_past_end),
          drill("drill-overflow", "Overflows a signed integer", overflow),
          drill("drill-hang", "Loops for ever", spin),
          drill("drill-vanish", "Ends with no report, as after a smashed stack", vanish)};
}

}  // namespace banrye::fuzz
