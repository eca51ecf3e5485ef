// No other file outside a puzzle's folder names a puzzle.
#include "fuzz/puzzles/list.hpp"

#include <deque>

#include "fuzz/puzzles/2048/puzzle.hpp"
#include "fuzz/puzzles/dice/puzzle.hpp"
#include "fuzz/puzzles/readers/check_parse.hpp"
#include "fuzz/puzzles/readers/check_shape.hpp"

namespace banrye::fuzz {

const std::vector<ProblemPointer>& all_puzzles() {
  static const std::vector<ProblemPointer> list{make_2048(contest_moves), make_dice()};
  return list;
}

const std::vector<ProblemPointer>& numbered_variants() {
  static const std::vector<ProblemPointer> list{make_2048(max_moves)};
  return list;
}

ProblemPointer find_puzzle(std::string_view name) {
  for (const ProblemPointer& problem : all_puzzles()) {
    if (name == problem->about.name) return problem;
  }
  throw std::invalid_argument(format("no puzzle is compiled in as {}", name));
}

const std::vector<const Target*>& compiled_targets() {
  static std::deque<Target> with_shapes;
  static const std::vector<const Target*> list = [] {
    std::vector<const Target*> targets;
    for (const ProblemPointer& problem : all_puzzles()) {
      for (const Target& target : problem->checks.targets) {
        with_shapes.emplace_back(target).compiled_shape = &problem->shape;
        targets.push_back(&with_shapes.back());
      }
    }
    targets.insert(targets.end(), {&parse_target, &shape_target});
    return targets;
  }();
  return list;
}

const Mutant* find_mutant(std::string_view id) {
  if (id.empty()) return nullptr;
  for (const ProblemPointer& problem : all_puzzles()) {
    for (const Mutant* mutant : problem->known_bugs->mutants()) {
      if (mutant->id == id) return mutant;
    }
  }
  throw JobError(tr("there is no mutant '{0}'; 'banrye mutants' lists them", id));
}

}  // namespace banrye::fuzz
