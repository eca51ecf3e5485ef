#include "cli/target_flags.hpp"

#include "cli/problem_flags.hpp"
#include "fuzz/libfuzzer/driver/work_folder.hpp"
#include "fuzz/problem/identify.hpp"

namespace banrye::cli {
namespace {

// Raw bytes belong to a target that takes them. Anywhere else, a file that is no case is a slip to
// report.
bool is_meant_as_bytes(const Words& targets, const Path& path) {
  const std::string name = path.filename();
  const bool artifact =
      fuzz::is_one_of(name.substr(0, name.find('-') + 1), {"crash-", "timeout-", "oom-", "leak-"});
  const std::string owner =
      targets.empty() ? path.parent_path().filename().string() : targets.front();
  const auto takes_bytes = [&](const fuzz::Target* target) {
    return target->name == owner && target->problem.empty();
  };
  return (targets.empty() && artifact) ||
         std::any_of(all_targets().begin(), all_targets().end(), takes_bytes);
}

}  // namespace

void TargetFlags::declare_names(Flags& flags, const Help& help) {
  flags.list("TARGET", "", names, help);
  flags.text("--test", "NAME", test, "Use only this test of your program, as Suite.Name");
}

void TargetFlags::declare_one(Flags& flags) {
  const auto take = [this](const std::string& word) {
    names = word.empty() ? Words() : Words{word};
  };
  flags.add("--target", "T", "Use only this target: a name, or your own program or build folder",
            take);
  flags.text("--test", "NAME", test, "Use only this test of your program, as Suite.Name");
  declare_mutant(flags);
}

void TargetFlags::declare_mutant(Flags& flags) {
  flags.text("--mutant", "ID", mutant, "Run this known bug in place of the fast solver");
}

void TargetFlags::declare_timeout(Flags& flags) {
  flags.number("--timeout", "S", timeout, 1, 86'400,
               "Count S seconds on one input as a hang (default 10)");
}

fuzz::Targets TargetFlags::named() const {
  fuzz::Targets targets;
  for (const std::string& name : names) {
    for (const fuzz::Target* target : fuzz::find_targets(all_targets(), name, test)) {
      if (std::count(targets.begin(), targets.end(), target) == 0) targets.push_back(target);
    }
  }
  const auto is_users = [](const fuzz::Target* target) { return !target->program.empty(); };
  if (!test.empty() && std::none_of(targets.begin(), targets.end(), is_users))
    throw JobError(tr("--test needs the program that has the test"));
  return targets;
}

fuzz::Subject TargetFlags::subject(const Context& context) const {
  return {.mutant = fuzz::find_mutant(mutant), .timeout = timeout, .stop = context.stop};
}

// The built-in ones come first, in their own order.
std::vector<fuzz::Subject> TargetFlags::subjects_to_fuzz(const Context& context) const {
  const fuzz::Subject like = subject(context);
  fuzz::Targets targets = names.empty() ? all_targets() : named();
  if (names.empty() && !test.empty()) named();  // It refuses that.
  std::erase_if(targets, [&](const fuzz::Target* target) {
    return names.empty() && !fuzz::fits(*target, like.mutant);
  });
  const auto place = [](const fuzz::Target* target) {
    return std::find(all_targets().begin(), all_targets().end(), target);
  };
  std::stable_sort(targets.begin(), targets.end(),
                   [&](const auto* one, const auto* other) { return place(one) < place(other); });
  std::vector<fuzz::Subject> subjects;
  for (const fuzz::Target* target : targets) {
    fuzz::require_fit(*target, like.mutant);
    fuzz::require_fuzzable(*target);
    subjects.push_back(like.on(target));
  }
  return subjects;
}

std::vector<fuzz::Finding> TargetFlags::take_in_abandoned_work(Context& context) const {
  const fuzz::LeftBehind left =
      fuzz::take_in_abandoned_work(context.out(), all_targets(), subject(context));
  for (const std::string& note : left.notes) context.note(note);
  return left.findings;
}

fuzz::Replayed TargetFlags::replay(Context& context, const Words& files,
                                   bool compares_claims) const {
  const fuzz::Subject wanted = subject(context);
  const fuzz::Targets chosen = named();
  for (const fuzz::Target* target : chosen) fuzz::require_fit(*target, wanted.mutant);

  const std::vector<fuzz::ProblemPointer> puzzles =
      built_in_puzzles(ProblemFlags().options(context));
  std::vector<fuzz::Input> inputs;
  std::optional<BadInput> slip;
  const auto add = [&](const std::string& name, const fuzz::Input& whole, bool is_named) {
    const auto read = [&](const fuzz::Shape& shape) {
      return fuzz::read_pasted(shape, whole.bytes, Limits::solver);
    };
    const std::vector<const fuzz::Target*> owners = fuzz::owners_of(whole.path, chosen);
    const auto reads_it = [&](const fuzz::Target* target) {
      return target->shape && target->shape->read(whole.bytes, Limits::solver);
    };
    // What a user's shape takes whole is never taken apart as pasted text.
    if (!owners.empty() && !owners.front()->program.empty() &&
        std::any_of(owners.begin(), owners.end(), reads_it))
      return inputs.push_back(whole);
    if (owners.size() > 1 && is_named)
      throw JobError(
          tr("{0} is no case of any test in {1}; choose one with --test", name, names.front()));
    const fuzz::Shape* shape = owners.size() == 1 ? owners.front()->shape.get() : nullptr;
    if (owners.size() > 1) return inputs.push_back(whole);
    const bool raw = shape == nullptr && is_meant_as_bytes(names, name);
    if (shape == nullptr && !raw) {
      const auto problem = fuzz::identify(whole.bytes, puzzles, [&](const fuzz::Shape& one) {
        const auto reading = read(one);
        return reading ? std::nullopt : std::optional(reading.error());
      });
      if (problem) shape = &(*problem)->shape;
      if (!problem && is_named && !slip) slip.emplace(name, problem.error());
    }
    auto reading = shape != nullptr ? read(*shape) : InputError();
    if (shape == nullptr || (!is_named && !reading)) return inputs.push_back(whole);
    for (fuzz::Input& input :
         fuzz::inputs_of(whole, name, is_named ? context.accept(name, reading) : *reading)) {
      if (!compares_claims) input.claimed.reset();
      inputs.push_back(std::move(input));
    }
  };
  for (const std::string& name : files) {
    if (std::filesystem::is_directory(name)) {
      for (const Path& file : fuzz::inputs_in(name))
        add(file, {file, fuzz::read_file(file)}, false);
    } else {
      add(name,
          {std::filesystem::is_regular_file(name) && name != "-" ? name : "",
           fuzz::read_file(name)},
          true);
    }
  }
  if (inputs.empty()) throw JobError(tr("{0} holds no inputs", files.front()));
  context.console.progress()(tr("replaying {0} inputs", inputs.size()));
  fuzz::Replayed replayed =
      fuzz::reproduce(inputs, chosen, wanted, context.out(), all_targets(), puzzles);
  context.report.json["inputs"] = inputs.size();
  if (!replayed.findings.empty()) return replayed;
  fuzz::throw_if_stopped(context.stop);
  if (!replayed.errors.empty()) throw JobError(fuzz::join(replayed.errors, "\n"));
  if (slip) throw BadInput(*slip);
  if (replayed.runs == 0)
    throw JobError(tr("no input is a case of the puzzle that the target or the mutant is for"));
  return replayed;
}

}  // namespace banrye::cli
