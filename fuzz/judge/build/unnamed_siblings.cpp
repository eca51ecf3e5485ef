// The files that a program needs and does not name. Its compiler's message leads to them.

#include <unistd.h>

#include <algorithm>
#include <cstring>

#include "fuzz/judge/build/siblings.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz {
namespace {

// The names that a file declares outside all braces.
std::set<std::string> declared_in(Language language, std::string_view text) {
  std::string outermost = without_comments(language, text, true);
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

// The folder that a Java or Kotlin source's package starts from, if it lies where that says.
Path package_root(const Source& source) {
  const std::string code = without_comments(source.language, source.main.text, true);
  for (const std::string_view line : lines_of(code)) {
    if (source.language == Language::go || !trimmed(line).starts_with("package ")) continue;
    const std::vector<std::string_view> names = identifiers_in(line.substr(0, line.find(';')));
    Path root = canonical(source.folder);
    for (auto name = names.rbegin(); name + 1 != names.rend(); ++name) {
      if (root.filename() != *name) return source.folder;
      root = root.parent_path();
    }
    return root;
  }
  return source.folder;
}

// The sources of its language that it may be built with. A class's folder is never searched.
std::vector<Path> kindred_below(const Path& folder, const Source& source,
                                const Surroundings& surroundings) {
  const Path& submitted = surroundings.submitted;
  const Path real = canonical(folder);
  std::vector<Path> paths =
      sources_below(submitted.empty() || is_within(real, submitted) ? real : submitted);
  std::erase_if(paths, [&](const Path& path) {
    return language_of(path) != source.language || !surroundings.admits(path);
  });
  return paths;
}

}  // namespace

std::vector<Path> sources_below(const Path& folder, bool whole) {
  constexpr int deepest = 6;
  constexpr int most_entries = 20'000;
  std::vector<Path> sources;
  const auto require_open = [&](const Path& path) {
    if (whole && access(path.c_str(), R_OK | X_OK) != 0)
      throw Trouble(tr("cannot read {0}: {1}", path.string(), std::strerror(errno)));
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
    if (!skipped && entry->is_regular_file() && language_of(name)) sources.push_back(entry->path());
  }
  if (whole && (unreadable || entry != decltype(entry)()))
    throw Trouble(
        tr("cannot read {0}: {1}", folder.string(),
           unreadable ? unreadable.message() : tr("it holds over {0} files", most_entries)));
  std::sort(sources.begin(), sources.end());
  return sources;
}

Siblings siblings_declaring(const Source& source, const Surroundings& surroundings,
                            std::string_view message) {
  std::set<std::string> wanted;
  const auto want_all_in = [&](std::string_view text) {
    for (const std::string_view name : identifiers_in(text)) wanted.emplace(name);
  };
  for (const std::string_view line : lines_of(message)) {
    if (contains_any(line, {"symbol:", "nresolved reference", "undefined: "})) want_all_in(line);
    if (line.starts_with("import ")) want_all_in(line.substr(0, line.find(';')));
  }
  if (wanted.empty()) return {};

  std::vector<std::pair<SourceFile, std::set<std::string>>> others;
  const Path root = canonical(package_root(source));
  const Path own = (canonical(source.folder) / source.main.name).lexically_relative(root);
  for (const Path& path : kindred_below(root, source, surroundings)) {
    const std::string name = path.lexically_relative(root);
    if (name == own) continue;
    const std::string text = decoded(read_file(path));
    others.push_back({{name, text}, declared_in(source.language, text)});
  }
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

  Siblings found;
  std::set<std::string> declared = declared_in(source.language, source.main.text);
  for (bool grew = true; grew && found.files.size() < most_siblings;) {
    grew = false;
    for (auto& [file, names] : others) {
      const auto among = [](const std::set<std::string>& all) {
        return [&all](const std::string& name) { return all.contains(name); };
      };
      if (std::none_of(names.begin(), names.end(), among(wanted)) ||
          std::any_of(names.begin(), names.end(), among(declared)))
        continue;
      declared.insert(names.begin(), names.end());
      want_all_in(without_comments(source.language, file.text, true));
      found.files.push_back(file);
      grew = true;
    }
  }
  return found;
}

std::vector<std::string> files_defining(const Source& source, const Surroundings& surroundings,
                                        std::string_view message) {
  std::set<std::string_view> wanted;
  for (const std::string_view line : lines_of(message)) {
    const std::size_t start =
        std::min(line.find("undefined reference to"), line.find("undefined symbol"));
    if (start == line.npos) continue;
    wanted.insert(
        identifiers_in(line.substr(start, line.find_first_of("([<", start) - start)).back());
  }
  std::vector<std::string> files;
  if (wanted.empty()) return files;
  for (const Path& path : kindred_below(source.folder, source, surroundings)) {
    const std::string code = without_comments(source.language, decoded(read_file(path)), true);
    const std::vector<std::string_view> names = identifiers_in(code);
    const auto is_wanted = [&](std::string_view name) { return wanted.contains(name); };
    if (std::count(names.begin(), names.end(), "main") == 0 &&
        std::any_of(names.begin(), names.end(), is_wanted))
      files.push_back(path.lexically_relative(canonical(source.folder)));
  }
  return files;
}

}  // namespace banrye::fuzz
