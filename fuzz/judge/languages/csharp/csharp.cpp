// C# 7, with Mono. It starts in about 30 ms, and has no warm host.

#include "fuzz/judge/languages/cache.hpp"
#include "fuzz/judge/languages/language.hpp"

namespace banrye::fuzz {
namespace {

// A project's other files are named nowhere. Those with a Main are other programs, and what is in
// obj/ was written by another compiler.
std::vector<SourceFile> csharp_parts(const Source& source, const SearchPath& search_path) {
  std::vector<SourceFile> files = sources_near(source, search_path, source.folder);
  std::erase_if(files, [&](const SourceFile& file) {
    return file.name.starts_with("obj/") || uses_any(*source.language, file.text, {"Main"});
  });
  files.resize(std::min(files.size(), most_dependencies));
  return files;
}

Built build_csharp(const Source& source, const BuildOptions& options) {
  constexpr std::string_view remedy = "apt install mono-mcs libmono-system-numerics4.0-cil";
  const Tool mcs = tool_at(required_program("mcs", remedy));
  const Tool mono = tool_at(required_program("mono", remedy));
  // With this for its folder, the debugging information does not name the cache.
  const std::string here = "/proc/self/cwd/";
  const auto build_with = [&](std::vector<SourceFile> files) {
    files.push_back(source.main);
    Command command{mcs.program,
                    "-optimize+",
                    "-debug",
                    "-unsafe",
                    "-warn:0",
                    "-codepage:utf8",
                    "-define:ONLINE_JUDGE",
                    "-r:System.Numerics",
                    "-out:program.exe"};
    for (const SourceFile& file : files) command.push_back(here + file.name);
    return cached({std::move(files), {command}, {mcs, mono}}, options);
  };
  auto folder = build_with({});
  // An unknown name, type or namespace.
  if (!folder && contains_any(folder.error().message, {"CS0103", "CS0246", "CS0234"})) {
    const std::vector<SourceFile> parts = csharp_parts(source, options.search_path);
    if (!parts.empty()) folder = build_with(parts);
  }
  if (!folder)
    return CompileError{replaced(folder.error().message, here, "") +
                            tr("Mono knows only C# 7, and a newer compiler may take this source."),
                        true};
  // --debug puts line numbers in a stack trace. After a native crash, Mono would start gdb.
  return Program{
      .plain = {{.command = {mono.program, "--debug", *folder / "program.exe"},
                 .variables = {"MONO_DEBUG=no-gdb-backtrace", "MONO_DISABLE_SHARED_AREA=1"},
                 .view = view_of({mono}, {*folder})}},
      .builds = {*folder}};
}

}  // namespace

const Language& csharp_language() {
  static const Language record{
      .name = "C#",
      .extensions = {".cs"},
      .build = build_csharp,
      .entry_points = {"Main"},
      .recipe = {"mcs -optimize+ -unsafe -r:System.Numerics -out:program.exe {0} {3}",
                 R"(mono "$here"/program.exe)"},
      .allowance = {.time_factor = 2,
                    .extra_seconds = 1,
                    .memory_factor = 2,
                    .extra_megabytes = 16},
      .symptoms = {.bad_source = {"error CS5001"},  // It has no Main.
                   .out_of_memory = {"System.OutOfMemoryException"},
                   .out_of_stack = {"StackOverflowException"},
                   .uncaught_exception = {"Unhandled Exception:"},
                   .missing_file = {"NotFoundException"}},
      .is_outdated = true};
  return record;
}

}  // namespace banrye::fuzz
