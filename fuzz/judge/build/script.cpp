// Python and JavaScript. The program is copied beside its local files, under the name that a judge
// gives it, so that a file called queue.py hides no library.

#include <algorithm>

#include "fuzz/judge/build/cache.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz {
namespace {

bool is_module(const SourceFile& file) {
  const std::string code = without_comments(Language::javascript, file.text, true);
  const std::vector<std::string_view> lines = lines_of(code);
  return file.name.ends_with(".mjs") ||
         std::any_of(lines.begin(), lines.end(), [](std::string_view line) {
           return line.starts_with("import ") || line.starts_with("export ");
         });
}

// A name that only looks like a package's costs time, and no right answer.
bool imports_a_package(const Tool& python, const Source& source, const Siblings& siblings) {
  std::vector<SourceFile> files = siblings.files;
  files.push_back(source.main);
  const std::set<std::string> installed = python_libraries(python, true);
  for (const SourceFile& file : files) {
    for (const std::string_view line : lines_of(file.text)) {
      if (!contains(line, "import")) continue;
      for (const std::string_view name : identifiers_in(line)) {
        if (installed.contains(std::string(name))) return true;
      }
    }
  }
  return false;
}

SourceFile stored_file(const std::string& name) { return {name, std::string(stored_host(name))}; }

}  // namespace

Built build_script(const Source& source, const BuildOptions& options) {
  const bool python = source.language == Language::python;
  const bool module = !python && is_module(source.main);
  const Tool tool = python ? find_python() : find_node();
  const std::string name = python ? "Main.py" : module ? "Main.mjs" : "Main.js";
  const std::string host = python ? "banrye_host.py" : "banrye_host.js";
  const Command syntax = python ? Command{tool.program, "-m", "py_compile", name}
                                : Command{tool.program, "--check", name};
  const Siblings siblings =
      named_siblings(source, options.surroundings, [&] { return python_libraries(tool); });
  Build build{siblings.files, {syntax}, {tool}};
  build.files.insert(build.files.end(), {{name, source.main.text}, stored_file(host)});
  if (!python)
    build.files.push_back({"banrye_stdout.cjs", std::string(stored_host("banrye_stdout.js"))});
  const std::string probe = python ? "banrye_probe/sitecustomize.py" : "./banrye_probe.cjs";
  if (options.has_probe())
    build.files.push_back(
        {probe, std::string(stored_host(python ? "banrye_probe.py" : "banrye_probe.js"))});
  if (options.has_probe() && !python && !module) {
    build.files.push_back({"banrye_syntax.cjs", std::string(stored_host("banrye_syntax.js"))});
    build.commands = {{tool.program, "banrye_syntax.cjs", name}};
  }
  const auto is_untold = [](const SourceFile& file) {
    return file.name.ends_with(".js") && is_module(file);
  };
  if (module && std::any_of(siblings.files.begin(), siblings.files.end(), is_untold))
    build.files.push_back({"package.json", R"({"type": "module"})"});
  const auto folder = cached(build, options);
  if (!folder) return explained(folder.error(), source, name);

  Recipe fresh{.command = {tool.program},
               .variables = {"ONLINE_JUDGE=1", "PYTHONDONTWRITEBYTECODE=1"},
               .view = view_of({tool}),
               .files = build.files};
  if (!python)
    fresh.command.insert(
        fresh.command.end(),
        {"--stack-size=65500", compose("--max-old-space-size={}", options.megabytes)});
  if (options.has_probe() && python) fresh.variables.emplace_back("PYTHONPATH=banrye_probe");
  if (options.has_probe() && !python)
    fresh.command.insert(fresh.command.end(), {"--require", probe});
  Recipe warm = fresh;
  warm.warm = true;
  if (options.purpose == Purpose::coverage) warm.variables.emplace_back("BANRYE_COUNT_LINES=1");
  warm.command.insert(warm.command.end(), {host, name});
  if (!python) fresh.command.insert(fresh.command.end(), {"--require", "./banrye_stdout.cjs"});
  fresh.command.push_back(name);
  Program program{.language = source.language,
                  .plain = {fresh, module ? std::nullopt : std::optional(warm)},
                  .built_as = name,
                  .builds = {*folder}};
  program.loads_more = options.purpose == Purpose::reference &&
                       (!python || imports_a_package(tool, source, siblings));
  if (!siblings.links.empty())
    program.notes.emplace_back(trimmed(explained({}, source, "", siblings).message));
  return program;
}

}  // namespace banrye::fuzz
