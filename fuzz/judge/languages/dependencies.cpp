#include "fuzz/judge/languages/dependencies.hpp"

#include "fuzz/judge/languages/language.hpp"

namespace banrye::fuzz {

bool is_header(const Path& path) {
  return is_one_of(lowered(path.extension().string()), {".h", ".hh", ".hpp", ".hxx", ".inl"});
}

// A compiler quotes what it reads. So a name may climb out of `root` only to a source file, and a
// link may not lead out at all. A build has room for two steps up.
bool DependencyFinder::take(const Path& root, const Path& path) {
  const std::string name = path.lexically_normal();
  if (name == source.main.name || found_.has(name)) return true;
  std::error_code unreadable;
  if (path.is_absolute() || name.starts_with("../../../") ||
      found_.files.size() >= most_dependencies || !is_regular_file(root / name, unreadable))
    return false;
  const Path real = canonical(root / name);
  const bool climbs = real == (canonical(root) / name).lexically_normal();
  if (!search_path.trusted && !is_within(real, canonical(root)) &&
      !(climbs && (is_header(real) || is_source(real)))) {
    if (!climbs) found_.links.push_back(name);
    return false;
  }
  if (!search_path.admits(real)) return false;
  found_.files.push_back(
      {name, is_source(name) ? read_source(root / name).main.text : decoded(read_file(real))});
  roots_.push_back(root);
  return true;
}

Dependencies DependencyFinder::gather(
    const std::function<void(const SourceFile&, const Path& root)>& follow) {
  const auto bare = [&](const SourceFile& file) {
    return SourceFile{file.name, without_comments(*source.language, file.text)};
  };
  follow(bare(source.main), source.folder);
  for (std::size_t next = 0; next < found_.files.size(); ++next)
    follow(bare(found_.files[next]), Path(roots_[next]));
  return std::move(found_);
}

bool SearchPath::admits(const Path& real) const {
  if (submitted.empty()) return true;
  const auto is_open_in = [&](const Path& folder) {
    return is_within(real, folder) &&
           std::none_of(hidden.begin(), hidden.end(), [&](const Path& secret) {
             return is_within(real, secret) && is_within(secret, folder);
           });
  };
  // The problem's own folder may be given for the sake of a header in it.
  const auto offers = [&](const Path& folder) {
    return is_open_in(canonical(folder)) ||
           (is_header(real) && real.parent_path() == canonical(folder));
  };
  return is_open_in(submitted) || std::any_of(includes.begin(), includes.end(), offers);
}

bool Dependencies::has(std::string_view name) const {
  return std::any_of(files.begin(), files.end(),
                     [&](const SourceFile& file) { return file.name == name; });
}

Dependencies named_dependencies(const Source& source, const SearchPath& search_path) {
  return source.language->scan != nullptr ? source.language->scan(source, search_path)
                                          : Dependencies();
}

std::vector<Path> sources_of(const std::vector<Path>& programs, const std::vector<Path>& includes) {
  std::vector<Path> paths;
  for (const Path& program : programs) {
    paths.push_back(canonical(program));
    if (!is_source(program)) continue;
    const Source source = read_source(program);
    for (const SourceFile& file :
         named_dependencies(source, {.includes = includes, .trusted = true}).files) {
      if (!is_header(file.name)) paths.push_back(weakly_canonical(source.folder / file.name));
    }
  }
  return paths;
}

}  // namespace banrye::fuzz
