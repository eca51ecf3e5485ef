#include "fuzz/judge/formats/kattis_programs.hpp"
#include <algorithm>
#include "fuzz/judge/languages/dependencies.hpp"
#include "fuzz/judge/languages/language.hpp"

namespace banrye::fuzz {

std::vector<Path> entries_of_package(const Path& folder) {
  std::vector<Path> entries;
  std::error_code no_folder;
  for (const Path& path : std::filesystem::directory_iterator(folder, no_folder)) {
    const std::string name = path.filename();
    if (name.find_first_of(".-#") != 0 && !name.ends_with('~')) entries.push_back(path);
  }
  std::sort(entries.begin(), entries.end());
  return entries;
}

Path program_at(const Path& entry) {
  if (!is_directory(entry)) {
    // A file of an unknown kind may be in a language that banrye does not run, which is then said.
    const bool is_program =
        !is_header(entry) && !is_one_of(lowered(entry.extension().string()),
                                        {"", ".md", ".txt", ".pdf", ".json", ".yaml", ".in", ".ans",
                                         ".out", ".o", ".pyc", ".class", ".exe"});
    return is_program ? entry : Path();
  }
  if (is_regular_file(entry / "run") || is_regular_file(entry / "build")) return entry;
  std::vector<Path> programs;
  for (const Path& inner : entries_of_package(entry)) programs.push_back(program_at(inner));
  std::erase(programs, Path());
  const auto demerits = [](const Path& path) {
    const Language& language = language_of(path);
    const bool starts =
        is_source(path) && uses_any(language, text_if_there(path),
                                    language.entry_points.empty()
                                        ? std::vector<std::string_view>{"input", "stdin", "argv"}
                                        : language.entry_points);
    return std::tuple(!is_source(path),
                      !is_one_of(lowered(path.stem().string()), {"main", "__main__"}), !starts);
  };
  return programs.empty() ? Path() : std::ranges::min(programs, {}, demerits);
}

std::vector<HelperSource> programs_in(const Path& folder,
                                      const std::map<std::string, std::string>& constants) {
  std::vector<HelperSource> programs;
  for (const Path& entry : entries_of_package(folder)) {
    if (const Path path = program_at(entry); !path.empty())
      programs.push_back({path, {}, true, constants});
  }
  return programs;
}

}  // namespace banrye::fuzz
