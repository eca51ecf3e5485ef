#include "cli/built_in.hpp"
#include <algorithm>
#include <deque>

namespace banrye::cli {
namespace {

// Each folder that has been installed there is a puzzle, so adding one edits no list.
const std::vector<fuzz::ProblemFiles>& built_in_folders() {
  static const std::vector<fuzz::ProblemFiles> all = [] {
    std::vector<Path> folders;
    std::error_code missing;
    for (const Path& folder :
         std::filesystem::directory_iterator(fuzz::data_folder() / "puzzles", missing))
      folders.push_back(folder);
    std::sort(folders.begin(), folders.end());
    std::vector<fuzz::ProblemFiles> read;
    for (const Path& folder : folders) {
      fuzz::About& about = read.emplace_back(fuzz::read_problem_folder(folder)).about;
      about.arguments = about.name;
    }
    return read;
  }();
  return all;
}

}  // namespace

const std::vector<const fuzz::Target*>& all_targets() {
  static std::deque<fuzz::Target> declared;
  static const std::vector<const fuzz::Target*> all = [] {
    std::vector<const fuzz::Target*> targets = fuzz::compiled_targets();
    for (const fuzz::ProblemFiles& files : built_in_folders()) {
      declared.push_back({.name = files.about.name,
                          .problem = files.about.name,
                          .takes_mutants = false,
                          .shape = std::make_shared<fuzz::Shape>(files.shape->shape())});
      targets.insert(
          std::find_if(targets.begin(), targets.end(),
                       [](const fuzz::Target* target) { return target->problem.empty(); }),
          &declared.back());
    }
    return targets;
  }();
  return all;
}

std::vector<fuzz::ProblemPointer> built_in_puzzles(const fuzz::ProblemOptions& options) {
  std::vector<fuzz::ProblemPointer> all = fuzz::all_puzzles();
  for (const fuzz::ProblemFiles& files : built_in_folders())
    all.push_back(fuzz::make_problem(files, options));
  return all;
}

bool is_a_problems_file(const Path& path) {
  return fuzz::is_one_of(path.filename().string(), {"problem.toml", "problem.yaml"});
}

Puzzle find_puzzle(const std::string& name) {
  if (is_a_problems_file(name))
    return find_puzzle((Path(name).parent_path() / ".").lexically_normal());
  if (fuzz::is_problem_folder(name)) return fuzz::read_problem_folder(name);
  std::vector<std::string> known;
  const auto is_named = [&](const fuzz::About& about) {
    known.push_back(format("{} ({})", about.arguments, about.number));
    return name == about.name || name == about.number;
  };
  for (const auto* list : {&fuzz::all_puzzles(), &fuzz::numbered_variants()}) {
    for (const fuzz::ProblemPointer& problem : *list) {
      if (is_named(problem->about)) return problem;
    }
  }
  for (const fuzz::ProblemFiles& files : built_in_folders()) {
    if (is_named(files.about)) return files;
  }
  if (fuzz::is_one_of(Path(name).extension().string(), {".zip", ".kpp"}))
    throw JobError(tr("{0} is an archive; unpack it, and give its folder", name));
  if (std::error_code no_folder; std::filesystem::is_directory(name, no_folder))
    fuzz::read_problem_folder(name);
  throw JobError(tr("there is no puzzle '{0}'; choose from {1}, or give a problem folder", name,
                    fuzz::join(known, ", ")));
}

}  // namespace banrye::cli
