#include "fuzz/judge/problem/folder.hpp"
#include <algorithm>
#include "fuzz/judge/build/source.hpp"

namespace banrye::fuzz {

bool is_problem_folder(const Path& path) {
  std::error_code unreadable;
  return is_directory(path, unreadable) &&
         (exists(path / "problem.toml", unreadable) || exists(path / "metadata.yaml", unreadable) ||
          has_testcase_ac_files(path));
}

ProblemFiles read_problem_folder(const Path& folder) {
  if (!is_problem_folder(folder))
    throw Trouble(tr("{0} holds no problem.toml; 'banrye new' writes one", folder.string()));
  ProblemFiles files =
      exists(folder / "problem.toml") ? read_problem_toml(folder) : read_testcase_ac(folder);
  files.about.name = canonical(folder).filename();
  files.about.arguments = files.folder = folder;
  if (files.about.title.empty()) files.about.title = files.about.name;
  return files;
}

std::vector<Path> files_starting(const Path& folder, std::string_view start) {
  std::vector<Path> files;
  std::error_code no_folder;
  for (const Path& path : std::filesystem::directory_iterator(folder, no_folder)) {
    if (path.filename().string().starts_with(start) && is_regular_file(path)) files.push_back(path);
  }
  std::sort(files.begin(), files.end());
  return files;
}

std::string text_if_there(const Path& path) {
  return is_regular_file(path) ? decoded(read_file(path)) : "";
}

}  // namespace banrye::fuzz
