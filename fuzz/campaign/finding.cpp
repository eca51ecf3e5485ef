#include "fuzz/campaign/finding.hpp"

#include "fuzz/campaign/corpus.hpp"
#include "fuzz/campaign/worker/shrink_failure.hpp"
#include "fuzz/puzzle/registry.hpp"

namespace banrye::fuzz {
namespace {

struct Failing {
  std::string text;
  Failure failure;
};

Subject impatient(Subject subject) {
  subject.timeout = std::min(subject.timeout, 2);
  return subject;
}

// The first of the cases that an input grows into to fail by itself, unless the input does so.
std::optional<Failing> failing_growth(const Subject& alone, const Finding& finding,
                                      const Deadline& deadline) {
  const Growth& growth = alone.target->growth;
  const Subject subject = finding.failure.kind == "timeout" ? impatient(alone) : alone;
  if (alone.mutant != nullptr || growth.cases == nullptr ||
      replay_bytes(subject, finding.input, deadline))
    return std::nullopt;
  for (std::string& text : growth.cases(finding.input)) {
    if (Outcome outcome = replay_bytes(subject, text, deadline))
      return Failing{std::move(text), std::move(*outcome)};
  }
  return std::nullopt;
}

void shrink_input(const Target& target, const std::string& input, const Fails& fails,
                  const ShrinkOptions& options) {
  const Shape* const shape = shape_of(target);
  if (shape == nullptr) {
    shrink_bytes(input, fails, options);
  } else if (const CaseOrError reading = shape->read(input, Limits::solver)) {
    shrink(*shape, reading->input, fails, options);
  }
}

// Calling the check is far quicker than starting the target, but the code that it tests is known to
// be faulty, and the shrinker itself plays moves with it. So all of it runs in a copy of this
// process, which leaves its best case in a file. If that copy dies, the target does the rest.
std::string simplest(const Subject& alone, const Failing& start, ShrinkOptions options) {
  const Target& target = *alone.target;
  const auto same = [&](const Outcome& outcome) {
    return outcome && outcome->kind == start.failure.kind;
  };
  const Fails by_call = [&](const Case& input) {
    return same(target.check_alone(input.text(), alone.mutant));
  };
  const Fails by_target = [&](const Case& input) {
    return same(replay_bytes(impatient(alone), input.text()));
  };

  const TempFolder folder;
  const Path best = folder.path() / "best";
  options.on_simpler = [&](const Case& input) { write_over(best, input.text()); };
  options.on_simpler(Case(start.text));
  const auto shrinks_to_the_end = [&](const Fails& fails) {
    const auto work = [&] {
      const std::string text = read_file(best);
      if (!fails(Case(text))) throw Trouble("only the sanitized target shows it");
      shrink_input(target, text, fails, options);
    };
    return run_in_a_copy(work, Deadline(options.deadline.left() + 2));
  };
  const bool callable =
      !start.failure.is_crash && (alone.mutant == nullptr || !alone.mutant->drill);
  if (!(callable && shrinks_to_the_end(by_call)) && !options.deadline.passed())
    shrinks_to_the_end(by_target);
  return read_file(best);
}

// Only its own program has the check.
Finding shrunk_by_worker(const Finding& finding, const Path& out, const ShrinkOptions& options) {
  const Subject& subject = finding.subject;
  Worker worker(command_for(subject));
  ShrunkFailure result = shrink_failure(worker, *subject.target->shape,
                                        {finding.input, finding.failure}, subject.timeout, options);
  Finding smaller = finding;
  if (result.text != finding.input) {
    smaller = record(subject, std::move(result.text), std::move(result.failure), out);
    smaller.original = finding.path;
  }
  smaller.is_cut_short = !result.finished;
  return smaller;
}

}  // namespace

Finding record(const Subject& subject, std::string input, Failure failure, const Path& out) {
  Finding finding{subject, std::move(input), std::move(failure)};
  try {
    finding.path = save_by_content(out / "findings" / subject.target->name, finding.input);
  } catch (const std::runtime_error& error) {
    finding.why_unsaved = error.what();
  }
  return finding;
}

Finding shrunk(const Finding& finding, const Path& out, const ShrinkOptions& options) {
  if (finding.subject.target->shape) return shrunk_by_worker(finding, out, options);
  Subject alone = finding.subject;
  alone.grows = false;
  const std::optional<Failing> growth = failing_growth(alone, finding, options.deadline);
  const Failing start = growth.value_or(Failing{finding.input, finding.failure});
  std::string smallest = simplest(alone, start, options);
  if (smallest == finding.input) return finding;
  // A large case that hangs would be given many minutes.
  Outcome outcome = replay_bytes(alone, smallest, Deadline(alone.timeout + 30));
  if (!outcome) return finding;

  if (growth && std::ssize(smallest) > alone.target->longest_input) {
    Finding readable = finding;
    try {
      readable.grown = save_by_content(out / "grown" / alone.target->name, smallest);
    } catch (const std::runtime_error&) {
      return finding;  // It grows into the same case again.
    }
    return readable;
  }
  Finding smaller = record(finding.subject, std::move(smallest), std::move(*outcome), out);
  smaller.original = finding.path;
  return smaller;
}

std::vector<const Target*> targets_for(std::string_view bytes, const Mutant* mutant,
                                       std::vector<const Target*> targets) {
  const auto puzzle = identify(bytes);
  std::erase_if(targets, [&](const Target* target) {
    const bool reads = target->shape ? static_cast<bool>(target->shape->read(bytes, Limits::solver))
                                     : target->puzzle.empty() ||
                                           (puzzle && (*puzzle)->about.name == target->puzzle);
    return !reads || !fits(*target, mutant);
  });
  return targets;
}

}  // namespace banrye::fuzz
