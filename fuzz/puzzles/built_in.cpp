#include "fuzz/puzzles/built_in.hpp"
#include <algorithm>
#include <deque>
#include "fuzz/campaign/targets.hpp"
#include "fuzz/puzzle/registry.hpp"

namespace banrye::fuzz {
namespace {

// Each folder that has been installed there is a puzzle, so adding one edits no list.
const std::vector<ProblemFiles>& built_in_folders() {
  static const std::vector<ProblemFiles> all = [] {
    std::vector<Path> folders;
    std::error_code missing;
    for (const Path& folder :
         std::filesystem::directory_iterator(data_folder() / "puzzles", missing))
      folders.push_back(folder);
    std::sort(folders.begin(), folders.end());
    std::vector<ProblemFiles> read;
    for (const Path& folder : folders) {
      About& about = read.emplace_back(read_problem_folder(folder)).about;
      about.arguments = about.name;
    }
    return read;
  }();
  return all;
}

}  // namespace

const std::vector<const Target*>& all_targets() {
  static std::deque<Target> declared;
  static const std::vector<const Target*> all = [] {
    std::vector<const Target*> targets = compiled_targets();
    for (const ProblemFiles& files : built_in_folders()) {
      declared.push_back({.name = files.about.name,
                          .puzzle = files.about.name,
                          .takes_mutants = false,
                          .shape = std::make_shared<Shape>(files.shape->shape())});
      targets.insert(std::find_if(targets.begin(), targets.end(),
                                  [](const Target* target) { return target->puzzle.empty(); }),
                     &declared.back());
    }
    return targets;
  }();
  return all;
}

std::vector<PuzzlePointer> built_in_puzzles(const ProblemOptions& options) {
  std::vector<PuzzlePointer> all = all_puzzles();
  for (const ProblemFiles& files : built_in_folders()) all.push_back(make_problem(files, options));
  return all;
}

PuzzlePointer open_puzzle(const std::string& name, const ProblemOptions& options) {
  if (Path(name).filename() == "problem.toml")
    return open_puzzle((Path(name).parent_path() / ".").lexically_normal(), options);
  if (is_problem_folder(name)) return make_problem(read_problem_folder(name), options);
  std::vector<std::string> known;
  const auto is_named = [&](const About& about) {
    known.push_back(compose("{} ({})", about.arguments, about.number));
    return name == about.name || name == about.number;
  };
  for (const auto* list : {&all_puzzles(), &numbered_variants()}) {
    for (const PuzzlePointer& puzzle : *list) {
      if (is_named(puzzle->about)) return puzzle;
    }
  }
  for (const ProblemFiles& files : built_in_folders()) {
    if (is_named(files.about)) return make_problem(files, options);
  }
  if (std::error_code no_folder; std::filesystem::is_directory(name, no_folder))
    read_problem_folder(name);
  throw Trouble(tr("there is no puzzle '{0}'; choose from {1}, or give a problem folder", name,
                   join(known, ", ")));
}

}  // namespace banrye::fuzz
