#include "fuzz/libfuzzer/driver/repro.hpp"

#include <algorithm>

#include "fuzz/problem/identify.hpp"
#include "fuzz/support/encoding.hpp"
#include "fuzz/support/threads.hpp"

namespace banrye::fuzz {
namespace {

Outcome compare_with_file(const Problem& problem, const Input& input, const std::string& expected,
                          const Mutant* mutant) {
  const Case parsed = problem.shape.parse(input.bytes);
  const std::string actual =
      mutant != nullptr ? problem.known_bugs->answer(*mutant, parsed) : problem.answer(parsed);
  if (problem.compare(parsed, expected, actual).kind == Comparison::right) return {};
  return Failure{"stored answer",
                 message("the answer file"),
                 expected,
                 mutant != nullptr ? Message("mutant " + mutant->id)
                 : problem.fast    ? Message("core")
                                   : message("the reference"),
                 actual,
                 message("the final answer")};
}

Outcome compare_with_claim(const Problem& problem, const Input& input) {
  const Case parsed = problem.shape.parse(input.bytes);
  const std::string& claim = *input.claimed->claim;
  const std::string right = problem.answer(parsed);
  if (problem.compare(parsed, right, claim).kind == Comparison::right) return {};
  return Failure{"claimed answer",
                 message("the file's claim"),
                 claim,
                 problem.fast ? Message("core") : message("the reference"),
                 right,
                 describe_wrong_claim(input.file, *input.claimed, right)};
}

// The findings of a user's own target would pass every built-in one, and so seem fixed.
bool belongs(const Path& file, const Target& target, const Targets& known) {
  const std::string owner = file.parent_path().filename();
  if (owner == target.name) return true;
  const bool foreign = file.parent_path().parent_path().filename() == "findings" &&
                       !owner.starts_with("check-") &&
                       std::none_of(known.begin(), known.end(),
                                    [&](const Target* other) { return other->name == owner; });
  return target.takes_others_files && !foreign;
}

}  // namespace

std::vector<Input> inputs_of(const Input& whole, const std::string& file, const Pasted& pasted) {
  std::vector<Input> inputs;
  for (const PastedCase& one : pasted.cases) {
    Input& input = inputs.emplace_back(pasted.is_plain ? whole : Input{"", one.input.text()});
    input.file = file;
    if (one.claim) input.claimed = one;
  }
  return inputs;
}

std::optional<std::string> stored_answer(const Path& input) {
  const Path path = answer_beside(input);
  if (path.empty()) return std::nullopt;
  return std::string(trimmed(decoded(read_file(path))));
}

std::vector<const Target*> owners_of(const Path& file, const std::vector<const Target*>& targets) {
  const Path folder = file.empty() ? Path() : absolute(file).parent_path().filename();
  std::vector<const Target*> owners = targets;
  std::erase_if(owners, [&](const Target* target) { return target->name != folder; });
  return owners.empty() ? targets : owners;
}

Replayed reproduce(const std::vector<Input>& inputs, const std::vector<const Target*>& chosen,
                   const Subject& wanted, const Path& out, const Targets& built_in,
                   const std::vector<ProblemPointer>& puzzles) {
  const std::vector<const Target*> targets = chosen.empty() ? built_in : chosen;
  const TempFolder copies;  // A pipe can be read only once.
  Replayed result;
  std::vector<std::vector<std::size_t>> members(targets.size());
  std::vector<std::vector<Path>> files(targets.size());
  std::vector<bool> fitted(inputs.size());
  for (std::size_t index = 0; index < inputs.size(); ++index) {
    const Input& input = inputs[index];
    const Path file = input.path.empty() ? save_by_content(copies.path(), input.bytes) : input.path;
    for (const Target* target :
         targets_for(input.bytes, wanted.mutant,
                     chosen.empty() ? targets : owners_of(input.path, chosen))) {
      if (chosen.empty() && !belongs(input.path, *target, built_in)) continue;
      const auto place = std::find(targets.begin(), targets.end(), target) - targets.begin();
      members[place].push_back(index);
      files[place].push_back(file);
      fitted[index] = true;
    }
  }
  result.unfit = std::count(fitted.begin(), fitted.end(), false);

  std::vector<std::vector<Outcome>> outcomes(targets.size());
  result.errors.resize(targets.size());
  parallel_for(targets.size(), [&](std::size_t place) {
    try {
      outcomes[place] = replay(wanted.on(targets[place]), files[place]);
    } catch (const std::runtime_error& error) {
      result.errors[place] = error.what();
    }
  });
  std::erase(result.errors, "");

  std::vector<std::vector<Finding>> found(inputs.size());
  const auto add = [&](std::size_t index, const Target* target, Failure failure) {
    const Input& input = inputs[index];
    const Subject subject = wanted.on(target);
    found[index].push_back(input.path.empty()
                               ? record(subject, input.bytes, std::move(failure), out)
                               : Finding{subject, input.bytes, std::move(failure), input.path, {}});
  };
  for (std::size_t place = 0; place < targets.size(); ++place) {
    result.runs += outcomes[place].size();
    for (std::size_t at = 0; at < outcomes[place].size(); ++at) {
      if (const Outcome& outcome = outcomes[place][at])
        add(members[place][at], targets[place], *outcome);
    }
  }

  const bool drill = wanted.mutant != nullptr && wanted.mutant->drill;
  for (std::size_t index = 0; index < inputs.size(); ++index) {
    const auto expected = stored_answer(inputs[index].path);
    // Only an input that has just run cleanly in a child is safe to run in this process.
    if ((expected || inputs[index].claimed) && fitted[index] && targets.front()->program.empty() &&
        found[index].empty() && result.errors.empty() && !drill && !wanted.stop.stop_requested()) {
      const auto problem = identify(inputs[index].bytes, puzzles);
      if (!problem) throw JobError(describe(inputs[index].path.string(), problem.error()));
      ++result.answers;
      Outcome outcome = expected
                            ? compare_with_file(**problem, inputs[index], *expected, wanted.mutant)
                            : Outcome();
      if (!outcome && inputs[index].claimed) outcome = compare_with_claim(**problem, inputs[index]);
      if (outcome)
        add(index, targets_for(inputs[index].bytes, nullptr, built_in).front(),
            std::move(*outcome));
    }
    result.findings.insert(result.findings.end(), found[index].begin(), found[index].end());
  }
  return result;
}

}  // namespace banrye::fuzz
