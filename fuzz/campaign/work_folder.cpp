#include "fuzz/campaign/work_folder.hpp"

#include "fuzz/campaign/corpus.hpp"
#include "fuzz/campaign/current_input.hpp"
#include "fuzz/puzzle/registry.hpp"

namespace banrye::fuzz {
namespace {

// A folder that does not name its target gives each input to the first that fits it.
const Target& owner_of(const Path& folder, std::string_view input) {
  const std::string name = is_regular_file(folder / "owner") ? read_file(folder / "owner") : "";
  for (const Target* target : all_targets()) {
    if (target->name == name) return *target;
  }
  if (contains(name, "/"))
    return find_target(name, is_regular_file(folder / "test") ? read_file(folder / "test") : "");
  return *targets_for(input, nullptr).front();
}

// `owner` is null if it has to be read from the folder.
void take_in_corpus(const Path& folder, const Path& out, const Target* owner = nullptr) {
  for (const Path& file : inputs_in(folder / "corpus")) {
    const std::string input = read_file(file);
    save_by_content(grown_corpus(out, owner != nullptr ? *owner : owner_of(folder, input)), input);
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
    take_in_corpus(folder_.path(), out_, &target_);
  } catch (...) {
    folder_.abandon();
    throw;
  }
}

LeftBehind take_in_abandoned_work(const Path& out, const Subject& like) {
  LeftBehind left;
  const auto take_in = [&](const Path& folder) {
    take_in_corpus(folder, out);
    std::vector<Path> files = inputs_in(folder / "screened");
    if (is_regular_file(folder / "failing")) files.push_back(folder / "failing");
    for (const Path& file : files) {
      const std::string input = read_file(file);
      const Target& target = owner_of(folder, input);
      const Subject subject{&target, fits(target, like.mutant) ? like.mutant : nullptr,
                            like.timeout};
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
