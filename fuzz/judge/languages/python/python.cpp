#include "fuzz/judge/languages/python/imports.hpp"
#include "fuzz/judge/languages/syntax_tree.hpp"

namespace banrye::fuzz {
namespace {

// A virtual environment has one prefix, and the Python that it was made from has another.
Tool find_python(std::string_view name = "python3") {
  const Command question{required_program(name, "apt install python3"), "-Ic",
                         "import sys; print('path=%s\\nprefix=%s\\nbase=%s' % (sys.executable, "
                         "sys.prefix, sys.base_prefix))"};
  Tool tool = tool_at(reported_path(question, "path="));
  for (const char* label : {"prefix=", "base="}) {
    const Path prefix = reported_path(question, label);
    for (const char* part : {"bin", "lib", "lib64", "pyvenv.cfg"}) {
      if (exists(prefix / part)) tool.folders.push_back(prefix / part);
    }
  }
  return tool;
}

// The names of the modules in its standard library, or else of those that have been `installed`.
std::set<std::string> python_libraries(const Tool& python, bool installed) {
  const std::string names = ask_tool(
      {python.program, "-Ic",
       format("import pkgutil, sys; print({}*(one[1] for one in pkgutil.iter_modules([place "
              "for place in sys.path if 'packages' {} place])))",
              installed ? "" : "*sys.builtin_module_names, ", installed ? "in" : "not in")});
  const std::vector<std::string_view> words = words_of(names);
  return {words.begin(), words.end()};
}

// A name that only looks like a package's costs time, and no right answer.
bool imports_a_package(const Tool& python, const std::vector<SourceFile>& files) {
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

// It gets the name that a judge gives it, so that a file called queue.py hides no library.
Built build_python(const Source& source, const BuildOptions& options) {
  const Tool python = find_python();
  const Dependencies modules = imported_modules(source, options.search_path,
                                                [&] { return python_libraries(python, false); });
  Build build{modules.files, {{python.program, "-m", "py_compile", "Main.py"}}, {python}};
  build.files.push_back({"Main.py", source.main.text});
  const bool loads_more =
      options.purpose == Purpose::reference && imports_a_package(python, build.files);
  build.files.push_back(stored_file("banrye_host.py"));
  if (options.has_probe())
    build.files.push_back({"banrye_probe/sitecustomize.py", stored_file("banrye_probe.py").text});
  Built built = build_script(source, "Main.py", build, modules, {"banrye_host.py"}, {}, options);
  if (!built) return built;
  built->loads_more = loads_more;
  built->change_specs([&](LaunchSpec& spec) {
    spec.variables.emplace_back("PYTHONDONTWRITEBYTECODE=1");
    if (options.has_probe()) spec.variables.emplace_back("PYTHONPATH=banrye_probe");
    if (options.purpose == Purpose::coverage) spec.variables.emplace_back("BANRYE_COUNT_LINES=1");
  });
  return built;
}

std::optional<Built> take_python_command(const Command& command, const BuildOptions& /*options*/) {
  const std::string name = Path(command[0]).filename();
  if (!name.starts_with("python") && !name.starts_with("pypy")) return {};
  return program_of_command(python_language(), find_python(command[0]), command);
}

// The text is UTF-8 now, whatever a "coding:" comment in its first two lines says.
void drop_coding_comment(std::string& text) {
  std::vector<std::string_view> lines = lines_of(text);
  lines.resize(2);
  for (const std::string_view line : lines) {
    if (contains_any(line, {"coding:", "coding="}) && trimmed(line).starts_with('#'))
      std::fill_n(text.begin() + (line.data() - text.data()), line.size(), '#');
  }
}

Result<Build, CompileError> python_parser(const Source& source, const Program& /*program*/,
                                          const BuildOptions& /*options*/) {
  const Tool python = find_python();
  return Build{{stored_file("banrye_parser.py"), {"source", source.main.text}},
               {{python.program, "-IS", "banrye_parser.py", "source", "tree"}},
               {python}};
}

std::vector<WatchedVariable> watch_python_variable(const SyntaxTree& tree, int variable,
                                                   Logging /*logging*/) {
  return {{variable, tree[variable].spelling, format("(#, '{}'), ", tree[variable].spelling)}};
}

// The source stays below the call, so that its libraries are imported once and not for each case.
std::string python_launcher(const std::string& text) {
  return "banrye_run_given()\n" + replaced(text, "from __future__", "#");
}

}  // namespace

const Language& python_language() {
  static const Language record{
      .name = "Python",
      .extensions = {".py", ".py3"},
      .build = build_python,
      .scan = [](const Source& source,
                 const SearchPath& where) { return imported_modules(source, where, {}); },
      .names_all_its_files = true,
      .take_command = take_python_command,
      .printing_names = {"print", "stdout"},
      .defining_words = {"def"},
      .recipe = {.run = R"(python3 "$here"/{0})"},
      .lexis = {.line_comment = "#",
                .has_block_comments = false,
                .has_character_literals = false,
                .tidy = drop_coding_comment},
      .allowance = {3, 2, 2, 32},
      .symptoms = {.bad_source = {"SyntaxError", "Sorry: "},
                   .out_of_memory = {"\nMemoryError"},
                   .out_of_stack = {"RecursionError"},
                   .uncaught_exception = {"Traceback (most recent call last)"},
                   .crashed_thread = {"Exception in thread "},
                   .refused_shared_memory = {"_multiprocessing.SemLock("}},
      .lists_reached = true,
      .instrumenter = Instrumenter{
          .parser = python_parser,
          .watch = watch_python_variable,
          .calls = {"banrye_words[{}] += 1; ", "(banrye_hit({}) or (", "banrye_see({0}, ({1}))"},
          .grammar = {.is_indented = true,
                      .both = " and ",
                      .either = " or ",
                      .negation = "not ",
                      .truth = "True",
                      .falsehood = "False",
                      .quotient = "//",
                      .deep_copy = "[row[:] for row in {}]",
                      .shallow_copy = "{}[:]",
                      .print_line = "print({})",
                      .stop = "exit()",
                      .is_nothing = "{} is None",
                      .tidying = {"{0}.clear()", "{0}.sort()"},
                      .number_conversions = {"int({})", "str({})"},
                      .list_conversions = {"{}.rstrip()", "sorted({})", "set({})", "len({})",
                                           "{}[::-1]", "*{}"},
                      .readings = {"int({})", "{}.rstrip()", "list({}.rstrip())", "{}.split()",
                                   "map(int, {}.split())", "list(map(int, {}.split()))",
                                   "list(map(float, {}.split()))", "list(map(int, {}.rstrip()))"},
                      .repetition = "[{} for _ in range({})]",
                      .imports = {"import {}", "from collections import {}",
                                  "from itertools import {}", "from functools import {}",
                                  "from math import {}", "from heapq import {}",
                                  "from bisect import {}", "from copy import {}",
                                  "from sys import {}"},
                      .deeper_recursion = "import sys\nsys.setrecursionlimit(10**6)"},
          .launcher = python_launcher}};
  return record;
}

}  // namespace banrye::fuzz
