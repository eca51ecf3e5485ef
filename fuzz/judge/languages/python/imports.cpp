#include "fuzz/judge/languages/python/imports.hpp"

namespace banrye::fuzz {
namespace {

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

struct ImportFinder {
  // Its own code puts them on sys.path. Here they only say which files to copy.
  void widen_module_path(std::string_view code) {
    module_path.insert({"..", "../.."});
    scan_source(*finder.source.language, code,
                [&](std::size_t begin, std::size_t end, bool /*string*/) {
                  const Path name = Path(enclosed(code.substr(begin, end - begin))).relative_path();
                  for (const Path& folder : {name, ".." / name}) {
                    if (std::error_code none; !name.empty() && is_directory(top / folder, none))
                      module_path.insert(folder);
                  }
                });
  }

  void take_module_in(Path path, std::string_view dotted) {
    const std::string parts = replaced(dotted, ".", " ");
    bool first = module_path.contains(path);
    for (const std::string_view part : words_of(parts)) {
      const bool is_outermost = std::exchange(first, false);
      path /= part;
      std::error_code unreadable;
      const bool there =
          exists(top / path, unreadable) || exists(top / (path.string() + ".py"), unreadable);
      if (!there || (is_outermost && libraries && libraries().contains(std::string(part)))) return;
      finder.take(top, path / "__init__.py");
      finder.take(top, path.string() + ".py");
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
      for (const Path& folder : module_path) take_module_in(folder, dotted);
    };
    for (const std::string_view word : words_of(spaced)) {
      if (word == ";") package = {};
      if (last == "from") package = word;
      if (naming && last != "as" && word != ";")
        take_module(format("{}.{}", package, replaced(word, ")", "")));
      if (word == "import") take_module(package);
      naming = word == "import" || (naming && word != ";");
      last = word;
    }
  }

  DependencyFinder finder;
  const std::function<std::set<std::string>()>& libraries;
  const Path& top = finder.source.folder;
  std::set<Path> module_path{""};
};

}  // namespace

Dependencies imported_modules(const Source& source, const SearchPath& search_path,
                              const std::function<std::set<std::string>()>& libraries) {
  ImportFinder imports{{source, search_path}, libraries};
  return imports.finder.gather([&](const SourceFile& file, const Path& /*root*/) {
    const std::string code = with_imports_on_one_line(file.text);
    if (contains(code, "sys.path")) imports.widen_module_path(code);
    for (const std::string_view line : lines_of(code))
      imports.follow_imports(line, Path(file.name).parent_path());
  });
}

}  // namespace banrye::fuzz
