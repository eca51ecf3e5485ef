#include "fuzz/judge/run/saved_cases.hpp"

#include <algorithm>
#include <functional>
#include <nlohmann/json.hpp>

#include "core/src/text/scanner.hpp"
#include "fuzz/judge/languages/language.hpp"

namespace banrye::fuzz {
namespace {

bool is_cphs(const Path& file) {
  return file.extension() == ".prob" || file.filename() == "tests.json";
}

// Hidden ones too.
std::vector<Path> files_directly_in(std::initializer_list<Path> folders) {
  std::vector<Path> files;
  std::error_code no_folder;
  for (const Path& folder : folders) {
    for (const Path& path : std::filesystem::directory_iterator(folder / ".", no_folder)) {
      if (is_regular_file(path)) files.push_back(path.lexically_normal());
    }
  }
  std::sort(files.begin(), files.end());
  return files;
}

bool was_saved_for(const Path& file, const Path& source) {
  const std::string stem = file.stem();
  const std::size_t mark = stem.rfind('_');
  if (file.extension() == ".prob") return stem.substr(0, mark) == "." + source.filename().string();
  return file.extension() == ".in" && mark != stem.npos && stem.substr(0, mark) == source.stem() &&
         stem.find_first_not_of("0123456789", mark + 1) == stem.npos;
}

bool was_saved_for_any(const Path& file, const std::vector<Path>& sources) {
  return std::any_of(sources.begin(), sources.end(),
                     [&](const Path& source) { return was_saved_for(file, source); });
}

// Sources that each have their own cases are for different problems. One with none may share.
std::vector<Path> common_to(const std::vector<Path>& sources,
                            const std::function<std::vector<Path>(const Path&)>& files_of) {
  std::vector<Path> common;
  const Path* owner = nullptr;
  for (const Path& source : sources) {
    std::vector<Path> own = files_of(source);
    if (own.empty()) continue;
    if (owner != nullptr && own != common)
      throw JobError(tr("{0} and {1} each have cases of their own; check one at a time",
                        owner->string(), source.string()));
    common = std::move(own);
    owner = &source;
  }
  return common;
}

std::vector<Path> saved_for(const Path& source, std::vector<Path> files) {
  std::erase_if(files, [&](const Path& file) { return !was_saved_for(file, source); });
  return files;
}

}  // namespace

std::vector<Path> case_files_in(const Path& folder, const std::vector<Path>& sources,
                                bool only_certain) {
  std::vector<Path> files = inputs_in(folder);
  std::vector<Path> others;
  std::copy_if(files.begin(), files.end(), std::back_inserter(others), is_source);
  std::vector<Path> problems = files_directly_in({folder, folder / ".cph"});
  std::erase_if(problems, [](const Path& file) {
    return !file.filename().string().starts_with('.') || !is_cphs(file);
  });
  const auto is_ours = [&](const Path& file) { return was_saved_for_any(file, sources); };
  if (std::any_of(problems.begin(), problems.end(), is_ours)) {
    std::erase_if(problems, std::not_fn(is_ours));
  } else if (problems.size() > 1 && std::none_of(files.begin(), files.end(), is_ours)) {
    throw JobError(tr("{0} holds cph's cases for several other sources; name one file, such as {1}",
                      folder.string(), problems.front().string()));
  }
  files.insert(files.end(), problems.begin(), problems.end());
  if (!common_to(sources, [&](const Path& source) { return saved_for(source, files); }).empty())
    std::erase_if(files, [&](const Path& file) {
      return !is_ours(file) && (file.extension() == ".prob" || was_saved_for_any(file, others));
    });
  // An exported set holds other files beside its cases.
  const auto is_named = [](const Path& file) { return file.extension() == ".in" || is_cphs(file); };
  const bool has_named = std::any_of(files.begin(), files.end(), is_named);
  std::erase_if(files, [&](const Path& file) {
    if (is_named(file)) return false;
    if (is_source(file)) return true;
    if (only_certain) return file.extension().empty() || answer_beside(file).empty();
    return has_named && file.extension() != ".txt";
  });
  return files;
}

std::vector<Path> case_files_beside(const std::vector<Path>& sources) {
  return common_to(sources, [](const Path& source) {
    const Path folder = source.parent_path();
    std::vector<Path> files = saved_for(source, files_directly_in({folder, folder / ".cph"}));
    if (!files.empty()) return files;
    files = files_directly_in({folder / "test"});
    std::erase_if(files, [](const Path& file) { return file.extension() != ".in"; });
    return files;
  });
}

std::optional<std::vector<SavedCase>> read_cph(const Path& file) {
  if (file.extension() != ".prob" && file.extension() != ".json") return {};
  const std::string text = decoded(read_file(file));
  try {
    const nlohmann::json saved = nlohmann::json::parse(text);
    if (saved.is_object() && saved.value("interactive", false))
      throw JobError(tr("{0} is an interactive problem, which banrye cannot judge", file.string()));
    std::vector<SavedCase> cases;
    for (const nlohmann::json& test : saved.is_array() ? saved : saved.at("tests")) {
      SavedCase one{test.at("input"), test.value("output", "")};
      if (!trimmed(one.input + one.answer).empty()) cases.push_back(std::move(one));
    }
    return cases;
  } catch (const nlohmann::json::parse_error& error) {
    if (!is_cphs(file)) return {};
    throw BadInput(file, detail::error_at(text, std::min(text.size(), error.byte - 1),
                                          phrase("this is not JSON, as cph writes it")));
  } catch (const nlohmann::json::exception&) {
    if (!is_cphs(file)) return {};
    throw JobError(tr("{0} has no list of tests, each with its input and output", file.string()));
  }
}

}  // namespace banrye::fuzz
