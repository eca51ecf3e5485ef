// The files that a program needs and does not name. Its compiler's message leads to them.

#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <set>
#include <tuple>

#include "fuzz/judge/languages/dependencies.hpp"
#include "fuzz/judge/languages/language.hpp"

namespace banrye::fuzz {
namespace {

// The names that a file declares outside all braces.
std::set<std::string> declared_in(const Language& language, std::string_view text) {
  std::string outermost = code_of(language, text);
  int depth = 0;
  for (char& letter : outermost) {
    depth += static_cast<int>(letter == '{' || letter == '(') -
             static_cast<int>(letter == '}' || letter == ')');
    if (depth > 0) letter = ' ';
  }
  std::set<std::string> names;
  std::string_view last;
  for (const std::string_view word : identifiers_in(outermost)) {
    if (is_one_of(last, {"class", "interface", "enum", "record", "object", "fun", "val", "var",
                         "func", "type", "const"}))
      names.emplace(word);
    last = word;
  }
  return names;
}

}  // namespace

std::vector<Path> sources_below(const Path& folder, bool whole) {
  // Enough for src/main/java and a package. A source in a home folder must not start a long search.
  constexpr int deepest = 6;
  constexpr int most_entries = 20'000;
  std::vector<Path> sources;
  const auto require_open = [&](const Path& path) {
    if (whole && access(path.c_str(), R_OK | X_OK) != 0)
      throw JobError(tr("cannot read {0}: {1}", path.string(), std::strerror(errno)));
  };
  require_open(folder);
  std::error_code unreadable;
  std::filesystem::recursive_directory_iterator entry(
      folder, std::filesystem::directory_options::skip_permission_denied, unreadable);
  for (int seen = 0; !unreadable && entry != decltype(entry)() && seen < most_entries;
       entry.increment(unreadable), ++seen) {
    const std::string name = entry->path().filename();
    std::error_code not_there;
    const bool skipped =
        name.starts_with('.') || entry->is_symlink() ||
        is_one_of(name, {"__MACOSX", "node_modules", "site-packages", "CMakeFiles"}) ||
        exists(entry->path() / "pyvenv.cfg", not_there) ||
        exists(entry->path() / "conda-meta", not_there);
    if (skipped || entry.depth() >= deepest) entry.disable_recursion_pending();
    if (!skipped && entry->is_directory()) require_open(entry->path());
    if (!skipped && entry->is_regular_file() && is_source(name)) sources.push_back(entry->path());
  }
  if (whole && (unreadable || entry != decltype(entry)()))
    throw JobError(
        tr("cannot read {0}: {1}", folder.string(),
           unreadable ? unreadable.message() : tr("it holds over {0} files", most_entries)));
  std::sort(sources.begin(), sources.end());
  return sources;
}

std::vector<SourceFile> sources_near(const Source& source, const SearchPath& search_path,
                                     const Path& root) {
  const Path& submitted = search_path.submitted;
  const Path top = canonical(root);
  std::vector<SourceFile> files;
  for (const Path& path :
       sources_below(submitted.empty() || is_within(top, submitted) ? top : submitted)) {
    if (&language_of(path) == source.language && search_path.admits(path) &&
        path != canonical(source.folder) / source.main.name)
      files.push_back({path.lexically_relative(top), decoded(read_file(path))});
  }
  return files;
}

std::vector<SourceFile> files_declaring(const Source& source, const SearchPath& search_path,
                                        const Path& root, std::string_view message,
                                        std::string_view complaint) {
  const Language& language = *source.language;
  std::set<std::string> wanted;
  const auto want_all_in = [&](std::string_view text) {
    for (const std::string_view name : identifiers_in(text)) wanted.emplace(name);
  };
  for (const std::string_view line : lines_of(message)) {
    if (contains(line, complaint)) want_all_in(line);
    if (line.starts_with("import ")) want_all_in(line.substr(0, line.find(';')));
  }
  if (wanted.empty()) return {};

  std::vector<std::pair<SourceFile, std::set<std::string>>> others;
  const Path own =
      (canonical(source.folder) / source.main.name).lexically_relative(canonical(root));
  for (const SourceFile& file : sources_near(source, search_path, root))
    others.emplace_back(file, declared_in(language, file.text));
  // What it imports comes first, then what is beside it, and parts of a program before whole ones.
  const auto order = [&](const auto& other) {
    const Path name = other.first.name;
    const std::string package = "import " + replaced(name.parent_path().string(), "/", ".") + ".";
    return std::tuple(!contains(source.main.text, package + name.stem().string()),
                      name.parent_path() != own.parent_path(), !contains(source.main.text, package),
                      contains(other.first.text, " main("));
  };
  std::stable_sort(others.begin(), others.end(),
                   [&](const auto& one, const auto& other) { return order(one) < order(other); });

  std::vector<SourceFile> found;
  std::set<std::string> declared = declared_in(language, source.main.text);
  for (bool grew = true; grew && found.size() < most_dependencies;) {
    grew = false;
    for (auto& [file, names] : others) {
      const auto among = [](const std::set<std::string>& all) {
        return [&all](const std::string& name) { return all.contains(name); };
      };
      if (std::none_of(names.begin(), names.end(), among(wanted)) ||
          std::any_of(names.begin(), names.end(), among(declared)))
        continue;
      declared.insert(names.begin(), names.end());
      want_all_in(code_of(language, file.text));
      found.push_back(file);
      grew = true;
    }
  }
  return found;
}

}  // namespace banrye::fuzz
