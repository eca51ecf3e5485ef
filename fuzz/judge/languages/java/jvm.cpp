#include "fuzz/judge/languages/java/jvm.hpp"

namespace banrye::fuzz {
namespace {

// The classes whose constant pool holds the name of a main method. From Java 25 on, it need not
// take arguments.
std::vector<std::string> main_classes(const Path& folder) {
  std::vector<std::string> names;
  for (const Path& file : inputs_in(folder)) {
    const std::string bytes = read_file(file);
    constexpr int java_25 = 69;  // As a class file has its version.
    if (file.extension() != ".class" || !contains(bytes, {"\x01\x00\x04main", 7}) ||
        !(contains(bytes, "([Ljava/lang/String;)V") || bytes[7] >= java_25))
      continue;
    names.push_back(
        replaced(file.lexically_relative(folder).replace_extension().string(), "/", "."));
  }
  // A class that is declared inside main has both too, and a '$' in its name.
  std::stable_partition(names.begin(), names.end(),
                        [](const std::string& name) { return !contains(name, "$"); });
  return names;
}

// The one that its file is named for, or else one that its own file declares.
std::string choose_main(const std::vector<std::string>& mains, const std::string& likeliest,
                        const Source& source) {
  const auto merit = [&](const std::string& name) {
    const std::string simple = name.substr(name.rfind('.') + 1);
    return simple == likeliest ? 2 : contains(source.main.text, "class " + simple) ? 1 : 0;
  };
  return *std::max_element(mains.begin(), mains.end(), [&](const auto& one, const auto& other) {
    return merit(one) < merit(other);
  });
}

// The folder that a source's package starts from, if the source lies where that says.
Path package_root(const Source& source) {
  const std::string code = code_of(*source.language, source.main.text);
  for (const std::string_view line : lines_of(code)) {
    if (!trimmed(line).starts_with("package ")) continue;
    const std::vector<std::string_view> names = identifiers_in(line.substr(0, line.find(';')));
    Path root = canonical(source.folder);
    for (auto name = names.rbegin(); name + 1 != names.rend(); ++name) {
      if (root.filename() != *name) return source.folder;
      root = root.parent_path();
    }
    return root;
  }
  return source.folder;
}

// JDK 8 has its runtime in jre/.
Path javac_of(const Tool& java) {
  const Path beside = java.program.parent_path() / "javac";
  return exists(beside) ? beside
                        : (java.program.parent_path() / "../../bin/javac").lexically_normal();
}

// The original judge's flags, but for its heap of 1,024 MB from the start: garbage alone would fill
// a third of that, which is more than some problems allow.
Command judges_java_command(const Tool& java, std::size_t megabytes) {
  return java_command(java) +
         Command{format("-Xms{}m", std::max<std::size_t>(megabytes / 4, 8)),
                 format("-Xmn{}m", std::clamp<std::size_t>(megabytes / 8, 4, 128)),
                 format("-Xmx{}m", std::max<std::size_t>(megabytes, 1920)),
                 "-Xss512m",
                 "-DONLINE_JUDGE=1",
                 "-DBOJ=1"};
}

std::optional<LaunchSpec> jvm_host(const JvmBuild& build, const Path& folder,
                                   const std::string& main, const BuildOptions& options) {
  const Tool& java = build.tools.front();
  const Path asm_jar = weakly_canonical(data_folder() / "asm.jar");
  if (!exists(javac_of(java)) || !exists(asm_jar)) return {};
  const auto host =
      compile_classes(javac_command(java) + Command{"-cp", asm_jar},
                      {stored_file("BanryeHost.java")}, {java, {asm_jar, {asm_jar}}}, options);
  if (!host) return {};
  std::string class_path = format("{}:{}", (*host / "classes").string(), asm_jar.string());
  if (!build.library.empty()) class_path += ":" + build.library;
  return LaunchSpec{.command = judges_java_command(java, options.megabytes) +
                               Command{"-XX:TieredStopAtLevel=1", "-cp", class_path, "BanryeHost",
                                       folder / "classes", main},
                    .warm = true,
                    .view = view_of(build.tools, {folder, *host, asm_jar})};
}

}  // namespace

Tool find_java(std::string_view name) {
  const Path shim = required_program(name, "apt install default-jdk-headless");
  const Path home = reported_path({shim, "-XshowSettings:properties", "-version"}, "java.home = ");
  Tool tool = tool_at(home / "bin/java");
  // conda keeps the JVM in PREFIX/lib/jvm, and libraries that it needs in PREFIX/lib.
  if (home.string().ends_with("/lib/jvm") || home.filename() == "jre")
    tool.folders.push_back(home.parent_path());
  return tool;
}

// A parallel collector costs a small case more than it saves.
Command java_command(const Tool& java) {
  return {java.program, "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xshare:auto",
          "-Dfile.encoding=UTF-8"};
}

Command javac_command(const Tool& java) {
  if (!exists(javac_of(java)))
    throw JobError(tr("{0} is not installed, or not on the PATH. To get it: {1}", "javac",
                      "apt install default-jdk-headless"));
  const Command quick{javac_of(java), "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData",
                      "-J-XX:TieredStopAtLevel=1"};
  return quick + Command{"-encoding", "UTF-8", "-nowarn", "-proc:none", "-XDstringConcat=inline"};
}

Result<Path, CompileError> compile_classes(Command compiler, std::vector<SourceFile> files,
                                           std::vector<Tool> tools, const BuildOptions& options) {
  compiler.insert(compiler.end(), {"-d", "classes"});
  for (const SourceFile& file : files) compiler.push_back(as_operand(file.name));
  files.push_back({"classes/.keep", ""});  // The javac of JDK 8 does not make the folder.
  return cached({std::move(files), {std::move(compiler)}, std::move(tools)}, options);
}

Built build_for_jvm(const Source& source, const JvmBuild& build, const BuildOptions& options) {
  const std::string& built_as = build.files.front().name;
  // Other files come in only if it needs them: a Queue.java beside it would hide java.util's.
  auto folder = compile_classes(build.compiler, build.files, build.tools, options);
  if (!folder) {
    std::vector<SourceFile> files = files_declaring(
        source, options.search_path, package_root(source), folder.error().message, build.complaint);
    std::erase_if(files, [&](const SourceFile& file) { return file.name == built_as; });
    files.insert(files.end(), build.files.begin(), build.files.end());
    if (files.size() > build.files.size())
      folder = compile_classes(build.compiler, files, build.tools, options);
  }
  if (!folder) return explained(folder.error(), source, built_as);
  std::string class_path = *folder / "classes";
  const std::vector<std::string> mains = main_classes(class_path);
  if (mains.empty()) return CompileError{tr("No class has a main method.")};
  const std::string main = choose_main(mains, build.likeliest_main, source);
  if (!build.library.empty()) class_path += ":" + build.library;
  const LaunchSpec fresh{.command = judges_java_command(build.tools.front(), options.megabytes) +
                                    Command{"-cp", class_path, main},
                         .view = view_of(build.tools, {*folder})};
  const Program program{.plain = {fresh, jvm_host(build, *folder, main, options)},
                        .built_as = built_as,
                        .builds = {*folder}};
  if (main == build.judges_main || options.takes_any_main_class) return program;
  return with_allowance(
      program,
      tr("Its main class is {0}. A judge runs {1}, with no package line.", main, build.judges_main),
      options);
}

}  // namespace banrye::fuzz
