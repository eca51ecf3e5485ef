#include "fuzz/judge/formats/folder.hpp"
#include <algorithm>
#include <nlohmann/json.hpp>
#include "fuzz/support/encoding.hpp"

namespace banrye::fuzz {
namespace {

const FolderFormat* format_of(const Path& path) {
  for (const FolderFormat* one : {&problem_toml, &kattis, &testcase_ac}) {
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
    throw JobError(
        tr("{0} holds no problem.toml and no problem.yaml; 'banrye new' writes the first, and "
           "--tests takes a folder of cases",
           folder.string()));
  ProblemFiles files = known->read(folder);
  files.about.name = canonical(folder).filename();
  files.about.arguments = files.folder = folder;
  if (files.about.title.empty()) files.about.title = files.about.name;
  return files;
}

std::vector<Path> programs_of(const ProblemFiles& files) {
  std::vector<Path> paths = files.generators;
  paths.insert(paths.end(), files.replaced_programs.begin(), files.replaced_programs.end());
  if (!files.reference.empty()) paths.push_back(files.reference);
  for (const auto* sources :
       {&files.accepted, &files.judging.checkers, &files.validation.validators}) {
    for (const HelperSource& source : *sources) paths.push_back(source.path);
  }
  return paths;
}

// A string of JSON's, in UTF-8, is one of Python's too.
std::string filled_script(std::string_view file_name, const std::string& given) {
  const std::string literal =
      nlohmann::json(given).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  return replaced(format_file(file_name), "\nGIVEN = \"\"", "\nGIVEN = " + literal);
}

std::string with_constants(std::string text, const std::map<std::string, std::string>& constants) {
  for (const auto& [name, value] : constants)
    text = replaced(text, format("{{{{{}}}}}", name), value);
  return text;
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
