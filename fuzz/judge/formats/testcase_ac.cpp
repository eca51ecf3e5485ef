// A folder of testcase.ac (github.com/testcase-ac/testcase-ac), by its testcase/FORMAT.en.md.

#include <algorithm>
#include "fuzz/judge/formats/yaml.hpp"
#include "fuzz/judge/languages/language.hpp"

namespace banrye::fuzz {
namespace {

void read_metadata(const YAML::Node& metadata, ProblemFiles& files) {
  files.about.title = value_or(metadata, "title", std::string());
  files.has_no_input = value_or(metadata, "outputOnly", false);
  // Some limits are below what any process needs here, and 0 stands for none given.
  if (const double limit = value_or(metadata, "timeLimitMs", 0.0); limit > 0)
    files.about.seconds = std::clamp(limit / 1000, 0.1, 3600.0);
  if (const int limit = value_or(metadata, "memoryLimitMb", 0); limit > 0)
    files.about.megabytes = std::clamp(limit, 32, 1 << 20);
}

// That site gives slower languages more only below testcase/boj. A folder that has been copied out
// of its tree keeps the benefit of the doubt.
bool allows_for_languages(const Path& folder) {
  for (Path site = canonical(folder).parent_path(); site.has_relative_path();
       site = site.parent_path()) {
    if (site.parent_path().filename() == "testcase") return site.filename() == "boj";
  }
  return true;
}

// A generator that does not build would stop every check, and the problem can do without it.
std::vector<Path> programs_starting(const Path& folder, std::string_view start) {
  std::vector<Path> programs = files_starting(folder, start);
  std::erase_if(programs,
                [](const Path& path) { return !is_source(path) || language_of(path).is_outdated; });
  return programs;
}

Path if_there(const Path& path) { return is_regular_file(path) ? path : Path(); }

std::vector<HelperSource> helper_if_there(const Path& path) {
  return std::vector<HelperSource>(is_regular_file(path) ? 1 : 0, {path});
}

// The first in a quick language, or else the first that can be counted on to build. If there is
// no such one, building another says why it cannot be used.
Path choose_reference(const Path& folder) {
  const std::vector<Path> correct = files_starting(folder, "correct");
  const auto demerits = [](const Path& path) {
    return std::tuple(!is_source(path), language_of(path).is_outdated, !language_of(path).is_quick);
  };
  return correct.empty() ? Path() : std::ranges::min(correct, {}, demerits);
}

void add_fixed_cases(const Path& folder, std::vector<FixedCase>& cases) {
  for (const Path& file : files_starting(folder, "")) {
    std::string name = file.filename();
    const std::size_t mark = name.find(".in");
    if (name.starts_with('.') || contains(name, ".out") || is_source(file) ||
        (mark == name.npos && !name.starts_with("testcase")))
      continue;
    cases.push_back(
        {file, mark == name.npos ? Path() : if_there(folder / name.replace(mark, 3, ".out"))});
    cases.back().is_sample = name.starts_with("sample");
  }
  std::stable_partition(cases.begin(), cases.end(), std::mem_fn(&FixedCase::is_sample));
  for (const Path& program : programs_starting(folder, "singlegen"))
    cases.push_back({program, if_there(program.string() + ".out"), true});
}

// With no metadata, it needs a solution and something to run it on: a correct.cpp alone is no
// problem.
bool has_testcase_ac_files(const Path& folder) {
  if (std::error_code unreadable; exists(folder / "metadata.yaml", unreadable)) return true;
  if (choose_reference(folder).empty()) return false;
  std::vector<FixedCase> cases;
  add_fixed_cases(folder, cases);
  return !cases.empty() || !programs_starting(folder, "generator").empty();
}

ProblemFiles read_testcase_ac(const Path& folder) {
  ProblemFiles files{.about = {.statement = text_if_there(folder / "description.md")},
                     .reference = choose_reference(folder),
                     .reference_is_accepted = true,
                     .judging = {{Blanks::testcase_ac}, helper_if_there(folder / "checker.cpp")},
                     .validation = {helper_if_there(folder / "validator.cpp")},
                     .generators = programs_starting(folder, "generator"),
                     .settings = {folder / "metadata.yaml"},
                     .spoilers = files_starting(folder, "correct")};
  files.about.extra_time = files.about.extra_memory = allows_for_languages(folder);
  read_yaml(folder / "metadata.yaml", {},
            [&](const YAML::Node& keys) { read_metadata(keys, files); });
  add_fixed_cases(folder, files.fixed_cases);
  for (const FixedCase& fixed : files.fixed_cases) {
    files.settings.push_back(fixed.input);
    if (!fixed.answer.empty()) files.spoilers.push_back(fixed.answer);
  }
  return files;
}

}  // namespace

const FolderFormat testcase_ac{has_testcase_ac_files, read_testcase_ac};

}  // namespace banrye::fuzz
