#include "fuzz/judge/entries.hpp"

#include <algorithm>
#include <set>
#include <tuple>

namespace banrye::fuzz {
namespace {

// `name` is from the submission's folder.
bool is_test(const Path& name) {
  const std::string stem = lowered(name.stem().string());
  const auto holds_tests = [](const Path& part) { return part == "test" || part == "tests"; };
  return stem.starts_with("test") || stem.ends_with("_test") || stem.ends_with(".test") ||
         name.stem().string().ends_with("Test") ||
         std::any_of(name.begin(), name.end(), holds_tests);
}

// The likeliest main source first: one that can start, that no other imports, and that is named so.
std::vector<Path> startable_sources(const Path& folder, const SearchPath& search_path) {
  struct Candidate {
    std::tuple<bool, bool, bool, bool, bool, std::ptrdiff_t> demerits;
    Path path;
  };
  std::vector<Path> paths = sources_below(folder, true);
  std::erase_if(paths, [&](const Path& path) { return !search_path.admits(canonical(path)); });
  std::vector<Candidate> candidates;
  std::set<Path> imported;
  for (const Path& path : paths) {
    const Source source = read_source(path);
    const bool tests = is_test(path.lexically_relative(folder));
    for (const SourceFile& file : named_dependencies(source, search_path).files) {
      if (!tests) imported.insert((path.parent_path() / file.name).lexically_normal());
    }
    const Language& language = *source.language;
    const std::string& text = source.main.text;
    const bool starts = language.entry_points.empty()
                            ? !identifiers_in(code_of(language, text)).empty()
                            : uses_any(language, text, language.entry_points);
    const bool prints =
        !language.entry_points.empty() || uses_any(language, text, language.printing_names);
    const std::string stem = lowered(path.stem().string());
    candidates.push_back({{!starts, false, tests, !is_one_of(stem, {"main", "solution", "sol"}),
                           !prints, std::distance(path.begin(), path.end())},
                          path});
  }
  for (Candidate& one : candidates)
    std::get<1>(one.demerits) = imported.contains(one.path.lexically_normal());
  std::stable_sort(
      candidates.begin(), candidates.end(),
      [](const Candidate& one, const Candidate& other) { return one.demerits < other.demerits; });
  std::vector<Path> sources;
  for (const Candidate& one : candidates) {
    if (sources.empty() || (!std::get<0>(one.demerits) && !std::get<1>(one.demerits)))
      sources.push_back(one.path);
  }
  return sources;
}

// The first few names, in order. A file stands for itself.
std::string why_no_source(const Path& submitted) {
  constexpr std::size_t most_named = 8;
  constexpr std::size_t most_seen = 1000;
  std::set<std::string> found;
  if (!is_directory(submitted)) found.insert(decoded(submitted.filename()));
  std::error_code no_more;
  for (std::filesystem::recursive_directory_iterator entry(submitted, no_more), end;
       !no_more && entry != end && found.size() < most_seen; entry.increment(no_more)) {
    if (!std::filesystem::is_directory(entry->symlink_status()))
      found.insert(decoded(entry->path().lexically_relative(submitted)));
    else if (entry->path().filename().string().starts_with('.'))
      entry.disable_recursion_pending();
  }
  if (found.empty()) return tr("No file was found in it.");
  std::vector<std::string> names(found.begin(), found.end());
  if (names.size() > most_named) names.resize(most_named), names.emplace_back("...");
  return tr("None of its files could be taken for a source: {0}", join(names, ", "));
}

Entry entry_of(const Path& path, const std::vector<Path>& ours) {
  Entry entry{decoded(path.filename())};
  try {
    if (is_symlink(path))
      throw JobError(tr("{0} is a link, so it may be somebody else's work; put a copy in its place",
                        path.string()));
    entry.submission.submitted = canonical(path);
    if (!is_directory(path)) {
      if (is_source(path) && is_regular_file(path))
        entry.submission.source = path;
      else
        entry.note = why_no_source(path);
      return entry;
    }
    const std::vector<Path> sources =
        startable_sources(path, {.submitted = entry.submission.submitted, .hidden = ours});
    if (sources.empty())
      entry.note = why_no_source(path);
    else
      entry.submission.source = sources.front();
    if (sources.size() > 1)
      entry.note = tr("Of its {0} programs, {1} was taken.", sources.size(),
                      decoded(sources.front().lexically_relative(path)));
  } catch (const std::exception& error) {
    entry.error = error.what();
  }
  return entry;
}

}  // namespace

std::vector<Entry> entries_in(const Path& folder, const std::vector<Path>& ours) {
  std::error_code error;
  std::vector<Entry> entries;
  for (const Path& path : std::filesystem::directory_iterator(folder, error)) {
    const std::string name = lowered(path.filename().string());
    const Path place = canonical(folder) / path.filename();
    if (!name.starts_with('.') && !is_one_of(name, {"__macosx", "thumbs.db", "desktop.ini"}) &&
        std::count(ours.begin(), ours.end(), place) == 0)
      entries.push_back(entry_of(path, ours));
  }
  if (error) throw JobError(tr("cannot read {0}: {1}", folder.string(), error.message()));
  if (entries.empty()) throw JobError(tr("{0} holds no submissions", folder.string()));
  std::sort(entries.begin(), entries.end(),
            [](const Entry& one, const Entry& other) { return one.name < other.name; });
  return entries;
}

}  // namespace banrye::fuzz
