#include "fuzz/judge/formats/folder.hpp"
#include <algorithm>
#include "fuzz/support/encoding.hpp"

namespace banrye::fuzz {
namespace {

const FolderFormat* format_of(const Path& path) {
  for (const FolderFormat* one : {&problem_toml, &testcase_ac}) {
    if (std::error_code unreadable; is_directory(path, unreadable) && one->recognises(path))
      return one;
  }
  return nullptr;
}

}  // namespace

bool is_problem_folder(const Path& path) { return format_of(path) != nullptr; }

ProblemFiles read_problem_folder(const Path& folder) {
  const FolderFormat* const known = format_of(folder);
  if (known == nullptr)
    throw JobError(tr("{0} holds no problem.toml; 'banrye new' writes one", folder.string()));
  ProblemFiles files = known->read(folder);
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
