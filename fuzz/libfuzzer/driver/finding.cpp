#include "fuzz/libfuzzer/driver/finding.hpp"

#include "fuzz/libfuzzer/driver/corpus.hpp"
#include "fuzz/libfuzzer/worker/shrink_failure.hpp"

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
      replay_bytes(subject, finding.input, deadline.left()))
    return std::nullopt;
  for (std::string& text : growth.cases(finding.input)) {
    if (Outcome outcome = replay_bytes(subject, text, deadline.left()))
      return Failing{std::move(text), std::move(*outcome)};
  }
  return std::nullopt;
}

ShrunkFailure shrunk_by_worker(const Subject& subject, const Failing& start,
                               const ShrinkOptions& options) {
  Worker worker(command_for(subject), subject.stop);
  return shrink_failure(worker, shape_of(*subject.target), {start.text, start.failure},
                        subject.timeout, options);
}

// A compiled puzzle's shape plays moves with core, which is now known to be faulty. So the shrinker
// runs in a copy of this process, which leaves each best case in a file.
std::string shrunk_in_a_copy(const Subject& alone, const Failing& start, ShrinkOptions options) {
  const TempFolder folder;
  const Path best = folder.path() / "best";
  options.on_simpler = [&](const Case& input) { write_over(best, input.text()); };
  write_over(best, start.text);
  run_in_a_copy([&] { write_over(best, shrunk_by_worker(impatient(alone), start, options).text); },
                Deadline(options.deadline.left() + 2, alone.stop));
  return read_file(best);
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
  const auto recorded = [&](std::string text, Failure failure) {
    Finding smaller = record(finding.subject, std::move(text), std::move(failure), out);
    smaller.original = finding.path;
    return smaller;
  };
  if (finding.subject.target->shape) {
    const ShrunkFailure result =
        shrunk_by_worker(finding.subject, {finding.input, finding.failure}, options);
    Finding smaller =
        result.text == finding.input ? finding : recorded(result.text, result.failure);
    smaller.is_cut_short = !result.finished;
    return smaller;
  }
  Subject alone = finding.subject;
  alone.grows = false;
  const std::optional<Failing> growth = failing_growth(alone, finding, options.deadline);
  const Failing start = growth.value_or(Failing{finding.input, finding.failure});
  std::string smallest = shrunk_in_a_copy(alone, start, options);
  if (smallest == finding.input) return finding;
  // A large case that hangs would be given many minutes.
  Outcome outcome = replay_bytes(alone, smallest, alone.timeout + 30);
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
  return recorded(std::move(smallest), std::move(*outcome));
}

std::vector<const Target*> targets_for(std::string_view bytes, const Mutant* mutant,
                                       std::vector<const Target*> targets) {
  std::map<const Shape*, bool> reads{{nullptr, true}};  // Several targets share a shape.
  std::erase_if(targets, [&](const Target* target) {
    const Shape* const shape = shape_of(*target);
    if (!reads.contains(shape))
      reads[shape] = static_cast<bool>(shape->read(bytes, Limits::solver));
    return !reads[shape] || !fits(*target, mutant);
  });
  return targets;
}

}  // namespace banrye::fuzz
