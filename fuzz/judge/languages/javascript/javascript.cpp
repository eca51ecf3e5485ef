#include "fuzz/judge/languages/syntax_tree.hpp"

namespace banrye::fuzz {
namespace {

Tool find_node(std::string_view name = "node") {
  return tool_at(reported_path(
      {required_program(name, "apt install nodejs"), "-p", "'path=' + process.execPath"}, "path="));
}

void follow_requires(DependencyFinder& finder, std::string_view line, const Path& here) {
  constexpr std::size_t longest_name = 300;  // A minified line must not be read again for each.
  for (const std::string_view keyword : {"require(", "from ", "import "}) {
    for (std::size_t at = 0; (at = line.find(keyword, at)) != line.npos; ++at) {
      const std::string name = enclosed(line.substr(at, longest_name));
      for (const char* ending : {"", ".js", ".json", "/index.js"}) {
        if (name.starts_with('.') && finder.take(finder.source.folder, here / (name + ending)))
          break;
      }
    }
  }
}

Dependencies required_modules(const Source& source, const SearchPath& search_path) {
  DependencyFinder finder(source, search_path);
  return finder.gather([&](const SourceFile& file, const Path& /*root*/) {
    for (const std::string_view line : lines_of(file.text))
      follow_requires(finder, line, Path(file.name).parent_path());
  });
}

bool is_es_module(const SourceFile& file) {
  const std::string code = "\n" + code_of(javascript_language(), file.text);
  return file.name.ends_with(".mjs") || contains_any(code, {"\nimport ", "\nexport "});
}

Built build_javascript(const Source& source, const BuildOptions& options) {
  const Tool node = find_node();
  const bool is_module = is_es_module(source.main);
  const std::string name = is_module ? "Main.mjs" : "Main.js";
  const Dependencies modules = required_modules(source, options.search_path);
  Build build{modules.files, {{node.program, "--check", name}}, {node}};
  // Ours end in .cjs, which no package.json makes into modules.
  const auto add_own = [&](const std::string& stem) {
    build.files.push_back({stem + ".cjs", stored_file(stem + ".js").text});
    return "./" + stem + ".cjs";
  };
  build.files.insert(build.files.end(), {{name, source.main.text}, stored_file("banrye_host.js")});
  Command flags{"--stack-size=65500", format("--max-old-space-size={}", options.megabytes)};
  if (options.has_probe()) flags = flags + Command{"--require", add_own("banrye_probe")};
  if (options.has_probe() && !is_module)
    build.commands = {{node.program, add_own("banrye_syntax"), name}};
  const auto is_untold = [](const SourceFile& file) {
    return file.name.ends_with(".js") && is_es_module(file);
  };
  if (is_module && std::any_of(modules.files.begin(), modules.files.end(), is_untold))
    build.files.push_back({"package.json", R"({"type": "module"})"});
  const Command fresh = flags + Command{"--require", add_own("banrye_stdout")};
  // The host cannot load an ES module anew.
  const Command warm = is_module ? Command() : flags + Command{"banrye_host.js"};
  Built built = build_script(source, name, build, modules, warm, fresh, options);
  if (built) built->loads_more = true;
  return built;
}

std::optional<Built> take_node_command(const Command& command, const BuildOptions& /*options*/) {
  if (!is_one_of(Path(command[0]).filename().string(), {"node", "nodejs"})) return {};
  return program_of_command(javascript_language(), find_node(command[0]), command);
}

Result<Build, CompileError> javascript_parser(const Source& source, const Program& /*program*/,
                                              const BuildOptions& /*options*/) {
  const Tool node = find_node();
  const Path acorn = weakly_canonical(data_folder() / "acorn.js");
  return Build{{stored_file("banrye_parser.js"), {"source", source.main.text}},
               {{node.program, "banrye_parser.js", acorn, "source", "tree"}},
               {node, {acorn, {acorn}}}};
}

std::vector<WatchedVariable> watch_javascript_variable(const SyntaxTree& tree, int variable,
                                                       Logging /*logging*/) {
  const std::string& name = tree[variable].spelling;
  return {{variable, name, format("try {{ banrye.see(#, {}); }} catch {{}}", name)}};
}

}  // namespace

const Language& javascript_language() {
  static const Language record{
      .name = "JavaScript",
      .extensions = {".js", ".cjs", ".mjs"},
      .build = build_javascript,
      .scan = required_modules,
      .names_all_its_files = true,
      .take_command = take_node_command,
      .printing_names = {"print", "stdout", "console"},
      .defining_words = {"function", "const", "var", "let"},
      .recipe = {.run = R"(node "$here"/{0})"},
      .lexis = {.has_character_literals = false, .takes_any_space = true},
      .allowance = {3, 2, 2, 0},
      .symptoms = {.bad_source = {"SyntaxError"},
                   .out_of_memory = {"heap out of memory"},
                   .out_of_stack = {"Maximum call stack"},
                   .uncaught_exception = {"Node.js v"},
                   .missing_file = {"Cannot find module"}},
      .instrumenter =
          Instrumenter{.parser = javascript_parser,
                       .watch = watch_javascript_variable,
                       .calls = {";banrye.hit({}); ", "(banrye.hit({}), (",
                                 ";if (banrye.pass({})) ", "banrye.word({})"},
                       .grammar = {.math = "Math.",
                                   .deep_copy = "{}.map((row) => [...row])",
                                   .shallow_copy = "[...{}]",
                                   .print_line = "console.log({})",
                                   .stop = "process.exit()",
                                   .is_nothing = "{} === undefined",
                                   .number_conversions = {"Number({})", "Math.floor({})"},
                                   .list_conversions = {"{}.trim()", "{}.map(Number)"}}}};
  return record;
}

}  // namespace banrye::fuzz
