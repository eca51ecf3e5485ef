#include "fuzz/judge/languages/c/c.hpp"

namespace banrye::fuzz {
namespace {

// libclang is given no comments, so that the helper can count semicolons.
Result<Build, CompileError> c_parser(const Source& source, const Program& program,
                                     const BuildOptions& options) {
  const Path helper = helper_program("c_parser");
  Build build{
      included_files(source, options.search_path, {}).files,
      {{helper, "banrye_source", "tree", "-x", program.language == &c_language() ? "c" : "c++",
        "-std=" + program.dialect, "-Wno-everything", "-I.", "-DONLINE_JUDGE", "-DBOJ",
        "-ferror-limit=0", "-Dscanf_s=scanf", "-Dprintf_s=printf", "-D__int64=long long",
        "-fdelayed-template-parsing"}},
      {{helper, {helper}}}};
  build.files.push_back({"banrye_source", without_comments(*source.language, source.main.text)});
  return build;
}

void take_companion(DependencyFinder& finder, const Path& root, Path header) {
  if (!is_header(header)) return;
  const Source& source = finder.source;
  // It is looked at apart, since one with a main of its own is another program.
  DependencyFinder trial(source, finder.search_path);
  trial.take(root, header.replace_extension(Path(source.main.name).extension()));
  const Dependencies found = trial.gather([](const SourceFile& /*file*/, const Path& /*root*/) {});
  if (found.files.empty() || !uses_any(*source.language, found.files[0].text, {"main"}))
    finder.take(root, header);
}

// It is looked for beside the file, and then in the search path and in include/. Between them,
// testlib.h is looked for in third_party/testlib of each folder above, where testcase.ac keeps it.
void follow_include(DependencyFinder& finder, std::string_view line, const Path& root,
                    const Path& here) {
  if (!line.starts_with('#') || !trimmed(line.substr(1)).starts_with("include")) return;
  const Path& top = finder.source.folder;
  const std::string name = enclosed(line);
  // A compiler does not look beside the file for <NAME>.
  if (contains(line, "\"") || name == "testlib.h") {
    if (finder.take(root, here / name)) return take_companion(finder, root, here / name);
    if (finder.take(top, name)) return take_companion(finder, top, name);
  }
  for (Path above = top.lexically_normal(); name == "testlib.h" && above.has_relative_path();
       above = above.parent_path()) {
    if (finder.take(above / "third_party/testlib", name)) return;
  }
  for (const Path& folder : finder.search_path.includes) {
    if (finder.take(folder, name)) return;
  }
  if (!contains(line, "\"") || !is_header(name) || contains(name, "..")) return;
  for (const Path& folder : {top / "include", top / "../include"}) {
    if (std::error_code none; !is_symlink(folder, none) && finder.take(folder, name)) return;
  }
}

}  // namespace

Tool find_c_compiler(const Language& language) {
  const bool is_c = &language == &c_language();
  const Path clang = find_program(is_c ? "clang" : "clang++");
  const std::string_view name = is_c ? "gcc" : "g++";
  return tool_at(find_program(name).empty() && !clang.empty()
                     ? clang
                     : required_program(name, "apt install g++"));
}

Dependencies included_files(const Source& source, const SearchPath& search_path,
                            const std::vector<std::string>& linked) {
  DependencyFinder finder(source, search_path);
  for (const std::string& name : linked) finder.take(source.folder, name);
  return finder.gather([&](const SourceFile& file, const Path& root) {
    for (const std::string_view line : lines_of(file.text))
      follow_include(finder, trimmed(line), root, Path(file.name).parent_path());
  });
}

Language c_family() {
  return {.name = "C",
          .extensions = {".c"},
          .build = build_c_family,
          .scan = [](const Source& source,
                     const SearchPath& where) { return included_files(source, where, {}); },
          .entry_points = {"main", "_tmain"},
          .recipe = {"cc -O2 -std={2} -I. -o program {0} {3} -lm", R"("$here"/program)"},
          .symptoms = {.bad_source = {"program.o", "undefined reference", "undefined symbol",
                                      "Assembler"},
                       .missing_file = {"No such file"}},
          .is_quick = true,
          .has_sanitizers = true,
          .lists_reached = true,
          .shifts_clock = true,
          .instrumenter =
              Instrumenter{.parser = c_parser,
                           .watch = watch_c_variable,
                           .calls = {"BANRYE_HIT({}); ", "(BANRYE_HIT({}), !!(",
                                     "if (banrye_pass({})) ", "banrye_words[{}]", "(void)(", "!!("},
                           .grammar = {.is_typed = true,
                                       .has_pointers = true,
                                       .has_min_and_max = false,
                                       .globals_take_any_value = false,
                                       .truth = "1",
                                       .falsehood = "0",
                                       .widest_integer = "long long",
                                       .wide_suffix = "LL",
                                       .tidying = {"memset({0}, 0, sizeof({0}))"}},
                           .widen = [](const std::string& text, bool raises_limits) {
                             return with_wide_integers(c_language(), text, raises_limits);
                           }}};
}

const Language& c_language() {
  static const Language record = c_family();
  return record;
}

}  // namespace banrye::fuzz
