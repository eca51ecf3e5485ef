#include "fuzz/libfuzzer/driver/work_folder.hpp"

#include "fuzz/libfuzzer/current_input.hpp"
#include "fuzz/libfuzzer/driver/corpus.hpp"

namespace banrye::fuzz {
namespace {

// A folder that does not name its target gives each input to the first that fits it.
const Target& owner_of(const Path& folder, std::string_view input, const Targets& built_in) {
  const std::string name = is_regular_file(folder / "owner") ? read_file(folder / "owner") : "";
  for (const Target* target : built_in) {
    if (target->name == name) return *target;
  }
  if (contains(name, "/"))
    return find_target(built_in, name,
                       is_regular_file(folder / "test") ? read_file(folder / "test") : "");
  return *targets_for(input, nullptr, built_in).front();
}

void take_in_corpus(const Path& folder, const Path& out,
                    const std::function<const Target&(std::string_view)>& owner) {
  for (const Path& file : inputs_in(folder / "corpus")) {
    const std::string input = read_file(file);
    save_by_content(grown_corpus(out, owner(input)), input);
  }
}

}  // namespace

WorkFolder::WorkFolder(const Path& out, const Target& target)
    : out_(out), target_(target), folder_(out) {
  write_over(folder_.path() / "owner",
             target.program.empty() ? target.name : program_of(target).string());
  if (target.is_test) write_over(folder_.path() / "test", target.name);
  CurrentInput::create(current(), target.longest_input);
  create_directory(corpus());
}

void WorkFolder::take_in() {
  try {
    take_in_corpus(folder_.path(), out_,
                   [&](std::string_view /*input*/) -> const Target& { return target_; });
  } catch (...) {
    folder_.abandon();
    throw;
  }
}

LeftBehind take_in_abandoned_work(const Path& out, const Targets& built_in, const Subject& like) {
  LeftBehind left;
  const auto take_in = [&](const Path& folder) {
    const auto owner = [&](std::string_view input) -> const Target& {
      return owner_of(folder, input, built_in);
    };
    take_in_corpus(folder, out, owner);
    std::vector<Path> files = inputs_in(folder / "screened");
    if (is_regular_file(folder / "failing")) files.push_back(folder / "failing");
    for (const Path& file : files) {
      const std::string input = read_file(file);
      const Target& target = owner(input);
      Subject subject = like.on(&target);
      if (!fits(target, like.mutant)) subject.mutant = nullptr;
      const Path path = save_by_content(out / "findings" / target.name, input);
      left.notes.push_back(tr("A run that was killed had found {0}", path.string()));
      for (Outcome& outcome : replay(subject, {path})) {
        if (outcome) left.findings.push_back({subject, input, std::move(*outcome), path});
      }
    }
  };
  try {
    remove_abandoned_folders(out, take_in);
  } catch (const std::runtime_error& error) {
    left.notes.emplace_back(error.what());
  }
  return left;
}

}  // namespace banrye::fuzz
