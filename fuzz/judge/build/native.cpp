// C and C++. The fresh build is an ordinary one, with nothing of ours linked in.

#include <algorithm>

#include "fuzz/judge/build/allowances.hpp"
#include "fuzz/judge/build/cache.hpp"
#include "fuzz/support/threads.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz {
namespace {

Command joined(Command first, const Command& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

/// A program's files, and how to read them.
struct Unit {
  Language language;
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
  const Tool compiler = find_c_compiler(unit.language);
  const Command driver = joined({compiler.program}, settings.flags);
  // With this for its folder, the debugging information does not name the cache.
  Build build{unit.files, {}, {compiler}, {"PWD=/proc/self/cwd"}};
  const std::string runtime = options.has_probe()                    ? "banrye_probe"
                              : options.purpose == Purpose::coverage ? "counters"
                                                                     : "";
  const bool single = unit.compiled.size() == 1 && runtime.empty();
  Command merge{compiler.program, "-r", "-nostdlib", "-o", "program.o"};
  for (const std::string& name : unit.compiled) {
    merge.push_back(single ? "program.o" : compose("program.{}.o", merge.size()));
    build.commands.push_back(
        joined(joined(driver, unit.flags),
               {"-w", "-I.", "-DONLINE_JUDGE", "-DBOJ", "-MD", "-c",
                (name.find_first_of("-@") == 0 ? "./" : "") + name, "-o", merge.back()}));
  }
  if (!runtime.empty()) {
    const Build own{{{"runtime.c", std::string(stored_host(runtime + ".c"))}},
                    {{compiler.program, "-x", "c", "-O1", "-c", "runtime.c"}},
                    {compiler}};
    const auto folder = cached(own, options);
    if (!folder) return folder.error();
    build.tools.push_back({merge.emplace_back(*folder / "runtime.o"), {*folder}});
  }
  if (!single) build.commands.push_back(merge);
  build.commands.push_back(joined(driver, {"program.o", "-o", "program", "-lm", "-pthread"}));
  return cached(build, options);
}

Recipes recipes_for(const Path& folder, Language language, const Settings& settings,
                    const BuildOptions& options) {
  const Tool compiler = find_c_compiler(language);
  const auto recipe = [&](const Path& place, bool warm) {
    return Recipe{.command = {place / "program"},
                  .warm = warm,
                  .sanitized = !settings.variables.empty(),
                  .variables = settings.variables,
                  .view = view_of({compiler}, {place})};
  };
  if (!options.warm) return {recipe(folder, false)};
  const Build warm{
      {{"fork_server.c", std::string(stored_host("fork_server.c"))}},
      {{compiler.program, "-x", "c", "-O1", "-c", "fork_server.c"},
       joined(joined(joined({compiler.program}, settings.flags), settings.warm_link),
              {folder / "program.o", "fork_server.o", "-o", "program", "-lm", "-pthread"})},
      {compiler, {folder / "program.o", {folder}}}};
  const auto host = cached(warm, options);
  return {recipe(folder, false), host ? std::optional(recipe(*host, true)) : std::nullopt};
}

// The sanitized build waits for the plain one, so that a compile error costs one compile.
Built build_unit(Unit unit, Language language, std::string_view standard,
                 const BuildOptions& options) {
  unit.language = language;
  unit.flags = joined({"-x", language == Language::c ? "c" : "c++", compose("-std={}", standard)},
                      unit.flags);
  // The judge's compiler only warned of these. GCC refuses them from version 14 on.
  if (language == Language::c) {
    unit.flags = joined(unit.flags, {"-Wno-implicit-int", "-Wno-implicit-function-declaration",
                                     "-Wno-int-conversion", "-Wno-incompatible-pointer-types",
                                     "-Wno-return-mismatch", "-Wno-return-type",
                                     "-Wno-declaration-missing-parameter-type"});
  }
  const bool hasty = options.purpose == Purpose::helper || options.purpose == Purpose::edited;
  Settings plain{{hasty ? "-O0" : options.has_probe() ? "-O1" : "-O2"}, {"-static"}, {}};
  if (options.purpose == Purpose::coverage) plain.flags = {"-O1", "-fsanitize-coverage=trace-pc"};
  // Leaks are no fault in a contest program, and looking for them costs more than most cases.
  const Settings sanitized{
      {"-O1", "-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all",
       "-fno-omit-frame-pointer", "-D_GLIBCXX_ASSERTIONS"},
      {},
      {"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:alloc_dealloc_mismatch=0:"
       "quarantine_size_mb=16",
       "UBSAN_OPTIONS=print_stacktrace=1"}};
  if (options.has_probe()) {
    unit.files.push_back({"banrye_probe.h", std::string(stored_host("banrye_probe.h"))});
    unit.flags = joined(unit.flags, {"-include", "banrye_probe.h", "-Wno-narrowing"});
  }
  if (options.has_probe() && options.sanitize) {
    plain = {
        joined(sanitized.flags, {"-O0", "-g0"}), {}, {sanitized.variables[0] + ":symbolize=0"}};
  }
  const auto folder = compile(unit, plain, options);
  if (!folder) return folder.error();
  Program program{.language = language, .builds = {*folder}, .dialect = std::string(standard)};
  in_parallel(options.sanitize && !options.has_probe() ? 2 : 1, [&](int index) {
    if (index == 0) {
      program.plain = recipes_for(*folder, language, plain, options);
    } else if (const auto place = compile(unit, sanitized, options)) {
      program.sanitized = recipes_for(*place, language, sanitized, options);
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
// std::byte, which clash with common global names. The message tells which way to go.
Built build_in_some_dialect(const Unit& unit, bool looks_like_cpp, const BuildOptions& options) {
  if (!options.dialect.empty()) {
    return build_unit(unit, contains(options.dialect, "++") ? Language::cpp : Language::c,
                      options.dialect, options);
  }
  const bool as_c = unit.language == Language::c && (options.strict || !looks_like_cpp);
  const auto as_cpp = [&](std::string_view standard) {
    Built built = build_unit(unit, Language::cpp, standard, options);
    if (unit.language == Language::cpp) return built;
    return with_note(
        std::move(built),
        tr("This .c file is C++, and was built as C++. A judge would need that language chosen."));
  };
  Built first = as_c ? build_unit(unit, Language::c, "gnu11", options) : as_cpp("gnu++17");
  if (first || first.error().is_the_tools || (as_c && options.strict)) return first;
  const std::string& message = first.error().message;
  if (!as_c && contains_any(message, {"No such file", "file not found", "undefined reference"}))
    return first;
  const bool older =
      contains_any(message, {"ambiguous", "ISO C++17", "conflicts with", "different kind of"});
  const std::string_view year = older                                     ? "14"
                                : contains_any(message, {"++2b", "++23"}) ? "23"
                                                                          : "20";
  Built second = as_cpp(as_c ? "gnu++17" : year == "23" ? "gnu++2b" : compose("gnu++{}", year));
  if (!second) return first;
  return as_c ? second
              : with_note(std::move(second),
                          tr("It does not compile as C++17, and was built as C++{0}.", year));
}

Unit unit_of(const Source& source, const Siblings& siblings) {
  Unit unit{source.language, siblings.files, {source.main.name}};
  unit.files.push_back(source.main);
  for (const SourceFile& file : siblings.files) {
    const std::string ending = Path(file.name).filename().string() + '"';
    const auto includes_it = [&](const SourceFile& other) { return contains(other.text, ending); };
    if (language_of(file.name) && std::none_of(unit.files.begin(), unit.files.end(), includes_it))
      unit.compiled.push_back(file.name);
  }
  return unit;
}

Built build_with(const Source& source, const Siblings& siblings, const BuildOptions& options) {
  const std::string code = without_comments(source.language, source.main.text, true);
  const bool looks_like_cpp =
      contains_any(code, {"using namespace", "std::", "<iostream>", "<cstdio>"});
  Source allowed = source;
  const VisualStudio studio =
      options.strict ? VisualStudio() : allow_for_visual_studio(allowed, siblings);
  // A habit may stand behind an #ifdef, where it needs no allowance.
  const bool guarded = contains(code, "#if") || contains(code, "#define scanf_s");
  // In C, void main compiles, and then exits with whatever is left in a register.
  const bool builds_badly = source.language == Language::c && allowed.main.text != source.main.text;
  if (studio.habits.empty() || (guarded && !builds_badly)) {
    Built built = build_in_some_dialect(unit_of(source, siblings), looks_like_cpp, options);
    if (built) return built;
    const std::string& message = built.error().message;
    const auto blamed = [&](const std::string& habit) {
      return contains(message, habit == "void main" ? "must return" : habit);
    };
    if (std::none_of(studio.habits.begin(), studio.habits.end(), blamed))
      return explained(built.error(), source, "", siblings);
  }
  Unit unit = unit_of(allowed, siblings);
  unit.files.insert(unit.files.end(), studio.headers.begin(), studio.headers.end());
  unit.flags = studio.flags;
  const Built built = build_in_some_dialect(unit, looks_like_cpp, options);
  if (!built) return explained(built.error(), source, "", siblings);
  return with_note(
      built, tr("It relies on Visual Studio ({0}), which was allowed for. A judge would not do so.",
                join(studio.habits, ", ")));
}

}  // namespace

Built build_native(const Source& source, const BuildOptions& options) {
  constexpr int most_rounds = 4;  // A file that is brought in may need others.
  Surroundings surroundings = options.surroundings;
  Built built = build_with(source, named_siblings(source, surroundings), options);
  for (int round = 0; !built && round < most_rounds; ++round) {
    const std::size_t known = named_siblings(source, surroundings).files.size();
    for (std::string& name : files_defining(source, surroundings, built.error().message))
      surroundings.linked.push_back(std::move(name));
    const Siblings siblings = named_siblings(source, surroundings);
    if (siblings.files.size() == known) break;
    built = build_with(source, siblings, options);
  }
  return built;
}

}  // namespace banrye::fuzz
