// Rust and Go. Their programs start quickly, and have no warm host.

#include "fuzz/judge/build/cache.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz {
namespace {

Built program_in(const Result<Path, CompileError>& folder, const Source& source,
                 const std::string& built_as, const Siblings& siblings) {
  if (!folder) return explained(folder.error(), source, built_as, siblings);
  return Program{.language = source.language,
                 .plain = {{.command = {*folder / "program"},
                            .variables = {"ONLINE_JUDGE=1"},
                            .view = view_of({}, {*folder})}},
                 .built_as = built_as,
                 .builds = {*folder}};
}

// Only the package `main` makes a program. False if it is that already.
bool rename_package(std::string& text) {
  const std::string code = without_comments(Language::go, text, true);
  const std::vector<std::string_view> words = identifiers_in(code);
  if (words.size() < 2 || words[0] != "package" || words[1] == "main") return false;
  text.replace(words[1].data() - code.data(), words[1].size(), "main");
  return true;
}

}  // namespace

Built build_rust(const Source& source, const BuildOptions& options) {
  const Tool rustc = find_rust();
  const Tool linker = find_c_compiler(Language::c);
  const Siblings siblings = named_siblings(source, options.surroundings);
  const auto build_as = [&](const std::string& edition) {
    Build build{siblings.files,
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
  return program_in(folder, source, "Main.rs", siblings);
}

Built build_go(const Source& source, const BuildOptions& options) {
  const Tool go = find_go();
  const Path library = absolute(options.cache / "go").lexically_normal();
  bool renamed = false;
  const auto build_with = [&](const Siblings& siblings) {
    Build build{{{"Main.go", source.main.text}},
                {{go.program, "build", "-trimpath", "-o", "program"}},
                {go},
                {"GOCACHE=" + library.string(), "GOTOOLCHAIN=local", "GOPROXY=off", "CGO_ENABLED=0",
                 "GOFLAGS=-p=4"},
                library};
    for (const SourceFile& file : siblings.files) {
      if (!contains(file.name, "/")) build.files.push_back(file);
    }
    for (SourceFile& file : build.files) {
      renamed = rename_package(file.text) || renamed;
      build.commands[0].push_back("./" + file.name);
    }
    return cached(build, options);
  };
  auto folder = build_with({});
  if (!folder && folder.error().is_the_tools) {  // What Go keeps may have been damaged.
    std::error_code in_use;
    remove_all(library, in_use);
    folder = build_with({});
  }
  if (!folder) {
    const Siblings siblings =
        siblings_declaring(source, options.surroundings, folder.error().message);
    if (!siblings.files.empty()) folder = build_with(siblings);
  }
  Built built = program_in(folder, source, "Main.go", {});
  if (!built || !renamed) return built;
  const std::string note = tr("Its package is not main, as a judge needs it to be.");
  if (options.strict) return CompileError{note};
  built->notes.push_back(note);
  return built;
}

}  // namespace banrye::fuzz
