// Its programs start quickly, and need no warm host.

#include "fuzz/judge/languages/language.hpp"

namespace banrye::fuzz {
namespace {

// Only the package `main` makes a program. False if it is that already.
bool rename_package(std::string& text) {
  const std::string code = code_of(go_language(), text);
  const std::vector<std::string_view> words = identifiers_in(code);
  if (words.size() < 2 || words[0] != "package" || words[1] == "main") return false;
  text.replace(words[1].data() - code.data(), words[1].size(), "main");
  return true;
}

Built build_go(const Source& source, const BuildOptions& options) {
  const Path root =
      reported_path({required_program("go", "apt install golang-go"), "env", "GOROOT"});
  Tool go = tool_at(root / "bin/go");
  go.folders.push_back(root);
  const Path library = absolute(options.cache / "go").lexically_normal();
  bool renamed = false;
  const auto build_with = [&](const std::vector<SourceFile>& others) {
    Build build{{{"Main.go", source.main.text}},
                {{go.program, "build", "-trimpath", "-o", "program"}},
                {go},
                {"GOCACHE=" + library.string(), "GOTOOLCHAIN=local", "GOPROXY=off", "CGO_ENABLED=0",
                 "GOFLAGS=-p=4"},
                library};
    for (const SourceFile& file : others) {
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
    const std::vector<SourceFile> others = files_declaring(
        source, options.search_path, source.folder, folder.error().message, "undefined: ");
    if (!others.empty()) folder = build_with(others);
  }
  if (!folder) return explained(folder.error(), source, "Main.go");
  const Program program = executable_in(*folder, "Main.go");
  if (!renamed) return program;
  return with_allowance(program, tr("Its package is not main, as a judge needs it to be."),
                        options);
}

// `go run FILE` would compile for each case, so that file is built once instead.
std::optional<Built> take_go_command(const Command& command, const BuildOptions& options) {
  if (command.size() < 3 || Path(command[0]).filename() != "go" || command[1] != "run") return {};
  for (const Path word : command) {
    const Path file = word.extension() == ".go" ? word : word / "main.go";
    if (std::error_code none;
        is_regular_file(file, none) && contains(read_file(file), "func main("))
      return build_source(file, options);
  }
  return {};
}

}  // namespace

const Language& go_language() {
  static const Language record{.name = "Go",
                               .extensions = {".go"},
                               .build = build_go,
                               .take_command = take_go_command,
                               .entry_points = {"main"},
                               .recipe = {"go build -o program {0} {3}", R"("$here"/program)"},
                               .allowance = {.extra_seconds = 2, .extra_megabytes = 512},
                               .symptoms = {.bad_source = {"command-line-arguments"},
                                            .out_of_memory = {"runtime: out of memory"}}};
  return record;
}

}  // namespace banrye::fuzz
