// Builds C and C++. The fresh build is an ordinary one, with nothing of ours linked in. The warm
// one links the same object with a fork server. What the first try's errors suggest is then tried:
// another standard, the allowances for Visual Studio, and more source files.

#include <algorithm>

#include "fuzz/judge/languages/c/c.hpp"
#include "fuzz/judge/languages/c/visual_studio.hpp"

namespace banrye::fuzz {
namespace {

/// A program's files, and how to read them.
struct Unit {
  const Language* language;
  std::vector<SourceFile> files;
  std::vector<std::string> compiled;  // The main file first.
  Command flags;
};

struct Settings {
  Command flags;
  Command warm_link;
  std::vector<std::string> variables;
};

Result<Path, CompileError> compile(const Unit& unit, const Settings& settings,
                                   const BuildOptions& options) {
  const Tool compiler = find_c_compiler(*unit.language);
  const Command driver = Command{compiler.program} + settings.flags;
  // With this for its folder, the debugging information does not name the cache.
  Build build{unit.files, {}, {compiler}, {"PWD=/proc/self/cwd"}};
  const std::string runtime = options.has_probe()                    ? "banrye_probe.c"
                              : options.purpose == Purpose::coverage ? "counters.c"
                                                                     : "";
  const bool single = unit.compiled.size() == 1 && runtime.empty();
  Command merge{compiler.program, "-r", "-nostdlib", "-o", "program.o"};
  for (const std::string& name : unit.compiled) {
    merge.push_back(single ? "program.o" : format("program.{}.o", merge.size()));
    build.commands.push_back(driver + unit.flags +
                             Command{"-w", "-I.", "-DONLINE_JUDGE", "-DBOJ", "-MD", "-c",
                                     as_operand(name), "-o", merge.back()});
  }
  if (!runtime.empty()) {
    const auto folder =
        cached({{stored_file(runtime)},
                {{compiler.program, "-x", "c", "-O1", "-c", runtime, "-o", "runtime.o"}},
                {compiler}},
               options);
    if (!folder) return folder.error();
    build.tools.push_back({merge.emplace_back(*folder / "runtime.o"), {*folder}});
  }
  if (!single) build.commands.push_back(merge);
  build.commands.push_back(driver + Command{"program.o", "-o", "program", "-lm", "-pthread"});
  auto folder = cached(build, options);
  if (folder) return folder;
  // After an error, an older GCC goes on to the flags that we pass for a newer one.
  const auto& [message, is_the_tools] = folder.error();
  return CompileError{message.substr(0, message.find("cc1: note: unrecognized")), is_the_tools};
}

LaunchSpecs specs_for(const Path& folder, const Language& language, const Settings& settings,
                      const BuildOptions& options) {
  const Tool compiler = find_c_compiler(language);
  const auto spec = [&](const Path& place, bool warm) {
    return LaunchSpec{.command = {place / "program"},
                      .warm = warm,
                      .sanitized = !settings.variables.empty(),
                      .variables = settings.variables,
                      .view = view_of({compiler}, {place})};
  };
  if (!options.warm) return {spec(folder, false)};
  const Build warm{
      {stored_file("fork_server.c")},
      {{compiler.program, "-x", "c", "-O1", "-c", "fork_server.c"},
       Command{compiler.program} + settings.flags + settings.warm_link +
           Command{folder / "program.o", "fork_server.o", "-o", "program", "-lm", "-pthread"}},
      {compiler, {folder / "program.o", {folder}}}};
  const auto host = cached(warm, options);
  return {spec(folder, false), host ? std::optional(spec(*host, true)) : std::nullopt};
}

// A local with no first value then holds the same odd bytes in every run. GCC can from version 12.
Command flags_to_fill_locals(const Language& language, const BuildOptions& options) {
  const Tool compiler = find_c_compiler(language);
  const Command flags{"-ftrivial-auto-var-init=pattern"};
  const Build trial{{{"empty.c", ""}},
                    {Command{compiler.program, "-fsyntax-only", "-x", "c", "empty.c"} + flags},
                    {compiler}};
  return cached(trial, options) ? flags : Command();
}

// The sanitized build waits for the plain one, so that a compile error costs one compile.
Built build_unit(Unit unit, std::string_view standard, const BuildOptions& options) {
  const bool is_c = !contains(standard, "++");
  const Language& language = is_c ? c_language() : cpp_language();
  unit.language = &language;
  unit.flags = Command{"-x", is_c ? "c" : "c++", format("-std={}", standard)} + unit.flags;
  // The judge's compiler only warned of these. GCC refuses them from version 14 on.
  if (is_c)
    unit.flags = unit.flags + Command{"-Wno-implicit-int",
                                      "-Wno-implicit-function-declaration",
                                      "-Wno-int-conversion",
                                      "-Wno-incompatible-pointer-types",
                                      "-Wno-return-mismatch",
                                      "-Wno-return-type",
                                      "-Wno-declaration-missing-parameter-type"};
  const bool hasty = options.purpose == Purpose::helper || options.purpose == Purpose::edited;
  Settings plain{{hasty ? "-O0" : options.has_probe() ? "-O1" : "-O2"}, {"-static"}, {}};
  if (options.purpose == Purpose::coverage) plain.flags = {"-O1", "-fsanitize-coverage=trace-pc"};
  if (options.purpose == Purpose::stepped) plain.flags.emplace_back("-fsanitize-coverage=trace-pc");
  // Leaks are no fault in a contest program, and looking for them costs more than most cases. An
  // older ASan dies at its start if the kernel happens to put the program where it keeps its heap.
  const Settings sanitized{
      {"-O1", "-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all",
       "-fno-omit-frame-pointer", "-D_GLIBCXX_ASSERTIONS", "-no-pie"},
      {},
      {"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:alloc_dealloc_mismatch=0:"
       "quarantine_size_mb=16",
       "UBSAN_OPTIONS=print_stacktrace=1"}};
  if (options.has_probe()) {
    unit.files.push_back(stored_file("banrye_probe.h"));
    unit.flags = unit.flags + Command{"-include", "banrye_probe.h", "-Wno-narrowing"};
  }
  if (options.has_probe() && options.sanitize)
    plain = {sanitized.flags + Command{"-O0", "-g0"} + flags_to_fill_locals(language, options),
             {},
             {sanitized.variables[0] + ":symbolize=0"}};
  const auto folder = compile(unit, plain, options);
  if (!folder) return folder.error();
  Program program{.language = &language, .builds = {*folder}, .dialect = std::string(standard)};
  in_parallel(options.sanitize && !options.has_probe() ? 2 : 1, [&](int index) {
    if (index == 0) {
      program.plain = specs_for(*folder, language, plain, options);
    } else if (const auto place = compile(unit, sanitized, options)) {
      program.sanitized = specs_for(*place, language, sanitized, options);
      program.builds.push_back(*place);
    } else {
      program.notes.push_back(
          tr("It could not be built with sanitizers, so undefined behaviour was not looked for."));
    }
  });
  return program;
}

Built with_note(Built built, std::string note) {
  if (built) built->notes.push_back(std::move(note));
  return built;
}

// Each standard breaks something that the one before allowed: C++17 has std::size, std::data and
// std::byte, which clash with common global names. The message tells which way to go, but not how
// far. The newest is tried first, so that a plain mistake costs only two compiles.
Built build_in_some_dialect(const Unit& unit, bool looks_like_cpp, const BuildOptions& options) {
  if (!options.dialect.empty()) return build_unit(unit, options.dialect, options);
  const bool is_named_c = unit.language == &c_language();
  const bool as_c = is_named_c && (options.strict || !looks_like_cpp);
  const auto as_cpp = [&](std::string_view standard) {
    Built built = build_unit(unit, standard, options);
    if (!is_named_c) return built;
    return with_note(
        std::move(built),
        tr("This .c file is C++, and was built as C++. A judge would need that language chosen."));
  };
  Built first = as_c ? build_unit(unit, "gnu11", options) : as_cpp("gnu++17");
  if (first || first.error().is_the_tools || (as_c && options.strict)) return first;
  const std::string& message = first.error().message;
  if (!as_c && contains_any(message, {"No such file", "file not found", "undefined reference"}))
    return first;
  const bool older =
      contains_any(message, {"ambiguous", "ISO C++17", "conflicts with", "different kind of"});
  int year = older ? 14 : 20;
  if (!as_c && !older) {
    BuildOptions trial = options;
    trial.sanitize = trial.warm = false;
    if (!build_unit(unit, "gnu++2b", trial)) return first;
    if (!build_unit(unit, "gnu++20", trial)) year = 23;
  }
  Built second = as_cpp(as_c ? "gnu++17" : year == 23 ? "gnu++2b" : format("gnu++{}", year));
  if (!second) return first;
  return as_c ? second
              : with_note(std::move(second),
                          tr("It does not compile as C++17, and was built as C++{0}.", year));
}

Unit unit_of(const Source& source, const Dependencies& dependencies) {
  Unit unit{source.language, dependencies.files, {source.main.name}};
  unit.files.push_back(source.main);
  for (const SourceFile& file : dependencies.files) {
    const std::string ending = Path(file.name).filename().string() + '"';
    const auto includes_it = [&](const SourceFile& other) { return contains(other.text, ending); };
    if (is_source(file.name) && std::none_of(unit.files.begin(), unit.files.end(), includes_it))
      unit.compiled.push_back(file.name);
  }
  return unit;
}

Built build_with(const Source& source, const Dependencies& dependencies,
                 const BuildOptions& options) {
  const std::string code = code_of(*source.language, source.main.text);
  const bool looks_like_cpp =
      contains_any(code, {"using namespace", "std::", "<iostream>", "<cstdio>"});
  Source allowed = source;
  const VisualStudio studio =
      options.strict ? VisualStudio() : allow_for_visual_studio(allowed, dependencies);
  // A habit may stand behind an #ifdef, where it needs no allowance.
  const bool guarded = contains(code, "#if") || contains(code, "#define scanf_s");
  // In C, void main compiles, and then exits with whatever is left in a register.
  const bool builds_badly =
      source.language == &c_language() && allowed.main.text != source.main.text;
  if (studio.habits.empty() || (guarded && !builds_badly)) {
    Built built = build_in_some_dialect(unit_of(source, dependencies), looks_like_cpp, options);
    if (built) return built;
    const std::string& message = built.error().message;
    const auto blamed = [&](const std::string& habit) {
      return contains(message, habit == "void main" ? "must return" : habit);
    };
    if (std::none_of(studio.habits.begin(), studio.habits.end(), blamed))
      return explained(built.error(), source, "", dependencies);
  }
  Unit unit = unit_of(allowed, dependencies);
  unit.files.insert(unit.files.end(), studio.headers.begin(), studio.headers.end());
  unit.flags = studio.flags;
  const Built built = build_in_some_dialect(unit, looks_like_cpp, options);
  if (!built) return explained(built.error(), source, "", dependencies);
  return with_note(
      built, tr("It relies on Visual Studio ({0}), which was allowed for. A judge would not do so.",
                join(studio.habits, ", ")));
}

// The files, with no main of their own, that hold what the linker's message lacks.
std::vector<std::string> files_defining(const Source& source, const SearchPath& search_path,
                                        std::string_view message) {
  std::vector<std::string_view> wanted;
  for (const std::string_view line : lines_of(message)) {
    const std::size_t start =
        std::min(line.find("undefined reference to"), line.find("undefined symbol"));
    if (start != line.npos)
      wanted.push_back(
          identifiers_in(line.substr(start, line.find_first_of("([<", start) - start)).back());
  }
  std::vector<std::string> names;
  if (wanted.empty()) return names;
  for (const auto& [name, text] : sources_near(source, search_path, source.folder)) {
    if (!uses_any(*source.language, text, {"main"}) && uses_any(*source.language, text, wanted))
      names.push_back(name);
  }
  return names;
}

}  // namespace

Built build_c_family(const Source& source, const BuildOptions& options) {
  constexpr int most_rounds = 4;  // A file that is brought in may need others.
  std::vector<std::string> linked;
  Dependencies dependencies = included_files(source, options.search_path, linked);
  Built built = build_with(source, dependencies, options);
  for (int round = 0; !built && round < most_rounds; ++round) {
    const std::size_t known = dependencies.files.size();
    linked = linked + files_defining(source, options.search_path, built.error().message);
    dependencies = included_files(source, options.search_path, linked);
    if (dependencies.files.size() == known) break;
    built = build_with(source, dependencies, options);
  }
  return built;
}

}  // namespace banrye::fuzz
