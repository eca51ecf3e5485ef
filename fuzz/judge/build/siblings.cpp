#include "fuzz/judge/build/siblings.hpp"

#include <algorithm>
#include <utility>

#include "fuzz/support/words.hpp"

namespace banrye::fuzz {
namespace {

bool is_header(const Path& path) {
  return is_one_of(lowered(path.extension().string()), {".h", ".hh", ".hpp", ".hxx", ".inl"});
}

// The text between the first pair of quotes or angle brackets.
std::string enclosed(std::string_view text) {
  const std::size_t open = text.find_first_of("\"'<");
  if (open == text.npos) return "";
  return std::string(text.substr(open + 1, text.find_first_of("\"'>", open + 1) - open - 1));
}

std::string with_imports_on_one_line(std::string_view code) {
  std::string joined;
  bool is_open = false;
  const std::string unbroken = replaced(code, "\\\n", " ");
  for (const std::string_view line : lines_of(unbroken)) {
    const bool opens = trimmed(line).starts_with("from ") && contains(line, "(");
    is_open = (is_open || opens) && !contains(line, ")");
    joined.append(line) += is_open ? ' ' : '\n';
  }
  return joined;
}

class Gatherer {
 public:
  Gatherer(const Source& source, const Surroundings& surroundings,
           const std::function<std::set<std::string>()>& libraries)
      : source_(source), surroundings_(surroundings), libraries_(libraries) {}

  Siblings gather() {
    roots_.push_back(source_.folder);
    for (const std::string& name : surroundings_.linked) take(source_.folder, name);
    follow(source_.main, source_.folder);
    for (std::size_t next = 0; next < found_.files.size(); ++next)
      follow(SourceFile(found_.files[next]), Path(roots_[next + 1]));
    return std::move(found_);
  }

 private:
  // A compiler quotes what it reads. So a name may climb out of `root` only to a source file, and
  // a link may not lead out at all.
  bool take(const Path& root, const Path& path) {
    const std::string name = path.lexically_normal();
    if (name == source_.main.name || found_.has(name)) return true;
    std::error_code unreadable;
    if (path.is_absolute() || name.starts_with("../../../") ||
        found_.files.size() >= most_siblings || !is_regular_file(root / name, unreadable))
      return false;
    const Path real = canonical(root / name);
    const bool climbs = real == (canonical(root) / name).lexically_normal();
    if (!surroundings_.trusted && !is_within(real, canonical(root)) &&
        !(climbs && (is_header(real) || language_of(real)))) {
      if (!climbs) found_.links.push_back(name);
      return false;
    }
    if (!surroundings_.admits(real)) return false;
    found_.files.push_back(
        {name, language_of(name) ? read_source(root / name).main.text : decoded(read_file(real))});
    roots_.push_back(root);
    return true;
  }

  void follow(const SourceFile& file, const Path& root) {
    std::string code = without_comments(source_.language, file.text, false);
    if (source_.language == Language::python) {
      code = with_imports_on_one_line(code);
      if (contains(code, "sys.path")) widen_module_path(code);
    }
    const Path here = Path(file.name).parent_path();
    for (const std::string_view line : lines_of(code)) {
      if (source_.language <= Language::cpp) follow_include(trimmed(line), root, here);
      if (source_.language == Language::python) follow_imports(line, here);
      if (source_.language == Language::javascript) follow_requires(line, here);
      if (source_.language == Language::rust) follow_module(line, file.name);
    }
  }

  void follow_include(std::string_view line, const Path& root, const Path& here) {
    if (!line.starts_with('#') || !trimmed(line.substr(1)).starts_with("include")) return;
    const std::string name = enclosed(line);
    // A compiler does not look beside the file for <NAME>.
    if (contains(line, "\"") || name == "testlib.h") {
      if (take(root, here / name)) return take_companion(root, here / name);
      if (take(source_.folder, name)) return take_companion(source_.folder, name);
    }
    for (Path above = source_.folder.lexically_normal();
         name == "testlib.h" && above.has_relative_path(); above = above.parent_path()) {
      if (take(above / "third_party/testlib", name)) return;
    }
    for (const Path& folder : surroundings_.includes) {
      if (take(folder, name)) return;
    }
    if (!contains(line, "\"") || !is_header(name) || contains(name, "..")) return;
    for (const Path& folder : {source_.folder / "include", source_.folder / "../include"}) {
      if (std::error_code none; !is_symlink(folder, none) && take(folder, name)) return;
    }
  }

  // Its own code puts them on sys.path. Here they only say which files to copy.
  void widen_module_path(std::string_view code) {
    module_path_.insert({"..", "../.."});
    scan_source(Language::python, code, [&](std::size_t begin, std::size_t end, bool /*string*/) {
      const Path name = Path(enclosed(code.substr(begin, end - begin))).relative_path();
      for (const Path& folder : {name, ".." / name}) {
        if (std::error_code none; !name.empty() && is_directory(source_.folder / folder, none))
          module_path_.insert(folder);
      }
    });
  }

  void take_companion(const Path& root, Path header) {
    const std::size_t before = found_.files.size();
    if (!is_header(header)) return;
    take(root, header.replace_extension(Path(source_.main.name).extension()));
    if (found_.files.size() == before) return;
    const std::string code = without_comments(source_.language, found_.files.back().text, true);
    const std::vector<std::string_view> names = identifiers_in(code);
    if (std::count(names.begin(), names.end(), "main") == 0) return;
    found_.files.pop_back();  // It is another program.
    roots_.pop_back();
  }

  void take_module_in(Path path, std::string_view dotted) {
    const std::string parts = replaced(dotted, ".", " ");
    bool first = module_path_.contains(path);
    for (const std::string_view part : words_of(parts)) {
      const bool top = std::exchange(first, false);
      path /= part;
      std::error_code unreadable;
      const bool there = exists(source_.folder / path, unreadable) ||
                         exists(source_.folder / (path.string() + ".py"), unreadable);
      if (!there || (top && libraries_ && libraries_().contains(std::string(part)))) return;
      take(source_.folder, path / "__init__.py");
      take(source_.folder, path.string() + ".py");
    }
  }

  void follow_imports(std::string_view line, const Path& here) {
    const std::string spaced = replaced(replaced(replaced(line, ",", " "), ";", " ; "), "(", " ");
    std::string_view package;
    bool naming = false;
    std::string_view last;
    const auto take_module = [&](std::string_view dotted) {
      if (package.starts_with('.'))
        return take_module_in(package.starts_with("..") ? here.parent_path() : here, dotted);
      for (const Path& folder : module_path_) take_module_in(folder, dotted);
    };
    for (const std::string_view word : words_of(spaced)) {
      if (word == ";") package = {};
      if (last == "from") package = word;
      if (naming && last != "as" && word != ";")
        take_module(compose("{}.{}", package, replaced(word, ")", "")));
      if (word == "import") take_module(package);
      naming = word == "import" || (naming && word != ";");
      last = word;
    }
  }

  void follow_requires(std::string_view line, const Path& here) {
    for (const std::string_view keyword : {"require(", "from ", "import "}) {
      for (std::size_t at = 0; (at = line.find(keyword, at)) != line.npos; ++at) {
        const std::string name = enclosed(line.substr(at, 300));
        for (const char* ending : {"", ".js", ".json", "/index.js"}) {
          if (name.starts_with('.') && take(source_.folder, here / (name + ending))) break;
        }
      }
    }
  }

  void follow_module(std::string_view line, const Path& from) {
    const std::vector<std::string_view> words = identifiers_in(line);
    if (!trimmed(line).ends_with(';') || words.size() < 2 || words[words.size() - 2] != "mod")
      return;
    const bool heads_folder = from == source_.main.name || from.filename() == "mod.rs";
    const Path module =
        (heads_folder ? from.parent_path() : Path(from).replace_extension()) / words.back();
    if (!take(source_.folder, module.string() + ".rs")) take(source_.folder, module / "mod.rs");
  }

  const Source& source_;
  const Surroundings& surroundings_;
  const std::function<std::set<std::string>()>& libraries_;
  Siblings found_;
  std::set<Path> module_path_{""};
  std::vector<Path> roots_;  // Of the main file, and then of each that was found.
};

}  // namespace

bool Surroundings::admits(const Path& real) const {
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

bool Siblings::has(std::string_view name) const {
  return std::any_of(files.begin(), files.end(),
                     [&](const SourceFile& file) { return file.name == name; });
}

Siblings named_siblings(const Source& source, const Surroundings& surroundings,
                        const std::function<std::set<std::string>()>& libraries) {
  return Gatherer(source, surroundings, libraries).gather();
}

std::vector<Path> sources_of(const std::vector<std::string>& programs,
                             const std::vector<Path>& includes) {
  std::vector<Path> paths;
  for (const Path program : programs) {
    paths.push_back(canonical(program));
    if (!language_of(program)) continue;
    const Source source = read_source(program);
    for (const SourceFile& file :
         named_siblings(source, {.includes = includes, .trusted = true}).files) {
      if (!is_header(file.name)) paths.push_back(weakly_canonical(source.folder / file.name));
    }
  }
  return paths;
}

}  // namespace banrye::fuzz
