#include "fuzz/campaign/finding.hpp"

#include "fuzz/registry.hpp"

namespace banrye::fuzz {

Finding record(const Subject& subject, std::string input, Failure failure, const Path& out) {
  Path path = save_by_content(out / "findings" / subject.target->name, input);
  return {subject, std::move(input), std::move(failure), std::move(path), {}};
}

Finding shrunk(const Finding& finding, const Path& out, const ShrinkOptions& options) {
  const Subject& subject = finding.subject;
  const Target& target = *subject.target;
  const auto same = [&](const Outcome& outcome) {
    return outcome && outcome->kind == finding.failure.kind;
  };

  // A plain difference is shrunk in this process, which is far quicker. A crash needs a child.
  const bool drill = subject.mutant != nullptr && subject.mutant->drill;
  const bool here =
      !drill && !finding.failure.is_crash && same(target.check(finding.input, subject.mutant));
  const Subject impatient{subject.target, subject.mutant, std::min(subject.timeout, 2)};
  const Fails fails = [&](const std::string& text) {
    return same(here ? target.check(text, subject.mutant) : replay_bytes(impatient, text));
  };

  std::string smallest;
  if (target.puzzle.empty()) {
    smallest = shrink_bytes(finding.input, fails, options).text;
  } else {
    const PuzzlePointer puzzle = find_puzzle(target.puzzle);
    const TextOrError reading = puzzle->read(finding.input, Limits::solver);
    if (!reading) return finding;
    smallest = shrink(*puzzle, reading->input, fails, options).text;
  }
  if (smallest == finding.input) return finding;
  Outcome outcome = here ? target.check(smallest, subject.mutant) : replay_bytes(subject, smallest);
  if (!same(outcome)) return finding;
  Finding smaller = record(subject, std::move(smallest), std::move(*outcome), out);
  smaller.original = finding.path;
  return smaller;
}

std::vector<const Target*> targets_for(std::string_view bytes, const Mutant* mutant) {
  const auto puzzle = identify(bytes);
  std::vector<const Target*> targets = all_targets();
  std::erase_if(targets, [&](const Target* target) {
    const bool reads =
        target->puzzle.empty() || (puzzle && (*puzzle)->about().name == target->puzzle);
    return !reads || !fits(*target, mutant);
  });
  return targets;
}

}  // namespace banrye::fuzz
