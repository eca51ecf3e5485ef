// Its programs start quickly, and need no warm host.

#include "fuzz/judge/languages/c/c.hpp"

namespace banrye::fuzz {
namespace {

void follow_modules(DependencyFinder& finder, const SourceFile& file) {
  const Path from = file.name;
  const bool heads_folder = file.name == finder.source.main.name || from.filename() == "mod.rs";
  for (const std::string_view line : lines_of(file.text)) {
    const std::vector<std::string_view> words = identifiers_in(line);
    if (!trimmed(line).ends_with(';') || words.size() < 2 || words[words.size() - 2] != "mod")
      continue;
    const Path module =
        (heads_folder ? from.parent_path() : Path(from).replace_extension()) / words.back();
    if (!finder.take(finder.source.folder, module.string() + ".rs"))
      finder.take(finder.source.folder, module / "mod.rs");
  }
}

Dependencies rust_modules(const Source& source, const SearchPath& search_path) {
  DependencyFinder finder(source, search_path);
  return finder.gather(
      [&](const SourceFile& file, const Path& /*root*/) { follow_modules(finder, file); });
}

Built build_rust(const Source& source, const BuildOptions& options) {
  const Tool rustc = tool_at(
      reported_path({required_program("rustc", "apt install rustc"), "--print", "sysroot"}) /
      "bin/rustc");
  const Tool linker = find_c_compiler(c_language());
  const Dependencies modules = rust_modules(source, options.search_path);
  const auto build_as = [&](const std::string& edition) {
    Build build{modules.files,
                {{rustc.program, "--edition", edition, "-O", "-Awarnings", "-Cstrip=debuginfo",
                  "-Clinker=" + linker.program.string(), "--crate-name", "program",
                  "--emit=link,dep-info", "Main.rs"}},
                {rustc, linker}};
    build.files.push_back({"Main.rs", source.main.text});
    return cached(build, options);
  };
  auto folder = build_as("2021");
  if (!folder && contains(folder.error().message, "2024")) {
    if (auto newer = build_as("2024")) folder = newer;
  }
  if (!folder) return explained(folder.error(), source, "Main.rs", modules);
  return executable_in(*folder, "Main.rs");
}

}  // namespace

const Language& rust_language() {
  static const Language record{
      .name = "Rust",
      .extensions = {".rs"},
      .build = build_rust,
      .scan = rust_modules,
      .names_all_its_files = true,
      .entry_points = {"main"},
      .recipe = {"rustc -O --edition 2021 -o program {0}", R"("$here"/program)"},
      .allowance = {.extra_megabytes = 16},
      .symptoms = {.out_of_memory = {"memory allocation of "},
                   .crashed_thread = {" panicked at "},
                   .missing_file = {"NotFound"}}};
  return record;
}

}  // namespace banrye::fuzz
