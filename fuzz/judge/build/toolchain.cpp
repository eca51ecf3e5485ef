#include "fuzz/judge/build/toolchain.hpp"

#include <map>
#include <mutex>

#include "fuzz/support/process.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz {
namespace {

Path required(std::string_view name, std::string_view remedy) {
  Path path = find_program(name);
  if (path.empty())
    throw Trouble(tr("{0} is not installed, or not on the PATH. To get it: {1}", name, remedy));
  return path;
}

// PREFIX for PREFIX/bin/program, unless that would open the user's own files.
Tool with_prefix(const Path& program) {
  const Path home = environment("HOME");
  const Path real = canonical(program);
  const Path prefix = real.parent_path().parent_path();
  const bool own = real.parent_path().filename() == "bin" && prefix != "/" && prefix != home &&
                   prefix != home / ".local";
  return {program, {program, own ? prefix : real}};
}

// A shim can take 100 ms, so each question is asked once.
std::string ask(const Command& command) {
  static std::mutex mutex;
  static std::map<Command, std::string> answers;
  const std::scoped_lock lock(mutex);
  if (!answers.contains(command)) {
    std::string output;
    if (run_to_end(command, [&](std::string_view line) { output.append(line) += '\n'; }) != 0) {
      throw Trouble(tr("{0} does not work:\n{1}", command.front(), output));
    }
    answers[command] = output;
  }
  return answers[command];
}

Path reported(const Command& command, std::string_view label) {
  const std::string output = ask(command);
  for (const std::string_view line : lines_of(output)) {
    if (trimmed(line).starts_with(label)) return trimmed(line).substr(label.size());
  }
  throw Trouble(tr("{0} does not work:\n{1}", command.front(), output));
}

}  // namespace

Tool find_c_compiler(Language language) {
  const bool c = language == Language::c;
  const Path clang = find_program(c ? "clang" : "clang++");
  const std::string_view name = c ? "gcc" : "g++";
  return with_prefix(
      find_program(name).empty() && !clang.empty() ? clang : required(name, "apt install g++"));
}

// A virtual environment has one prefix, and the Python that it was made from has another.
Tool find_python(std::string_view name) {
  const Command question{required(name, "apt install python3"), "-Ic",
                         "import sys; print('path=%s\\nprefix=%s\\nbase=%s' % (sys.executable, "
                         "sys.prefix, sys.base_prefix))"};
  Tool tool = with_prefix(reported(question, "path="));
  for (const char* label : {"prefix=", "base="}) {
    const Path prefix = reported(question, label);
    for (const char* part : {"bin", "lib", "lib64", "pyvenv.cfg"}) {
      if (exists(prefix / part)) tool.folders.push_back(prefix / part);
    }
  }
  return tool;
}

std::set<std::string> python_libraries(const Tool& python, bool installed) {
  const std::string names =
      ask({python.program, "-Ic",
           compose("import pkgutil, sys; print({}*(one[1] for one in pkgutil.iter_modules([place "
                   "for place in sys.path if 'packages' {} place])))",
                   installed ? "" : "*sys.builtin_module_names, ", installed ? "in" : "not in")});
  const std::vector<std::string_view> words = words_of(names);
  return {words.begin(), words.end()};
}

Tool find_rust() {
  const std::string answer = ask({required("rustc", "apt install rustc"), "--print", "sysroot"});
  return with_prefix(Path(lines_of(trimmed(answer)).back()) / "bin" / "rustc");
}

Tool find_go() {
  const std::string answer = ask({required("go", "apt install golang-go"), "env", "GOROOT"});
  const Path root = lines_of(trimmed(answer)).back();
  Tool tool = with_prefix(root / "bin" / "go");
  tool.folders.push_back(root);
  return tool;
}

Tool find_node(std::string_view name) {
  return with_prefix(reported(
      {required(name, "apt install nodejs"), "-p", "'path=' + process.execPath"}, "path="));
}

Tool find_java(std::string_view name) {
  const Path shim = required(name, "apt install default-jdk-headless");
  const Path home = reported({shim, "-XshowSettings:properties", "-version"}, "java.home = ");
  Tool tool = with_prefix(home / "bin" / "java");
  // conda keeps the JVM in PREFIX/lib/jvm, and libraries that it needs in PREFIX/lib.
  if (home.string().ends_with("/lib/jvm")) tool.folders.push_back(home.parent_path());
  if (home.filename() == "jre") tool.folders.push_back(home.parent_path());
  return tool;
}

Tool find_kotlin() {
  const Path script = canonical(required("kotlinc", "micromamba install -c conda-forge kotlin"));
  const Path prefix = script.parent_path().parent_path();
  for (const Path& jars : {prefix / "lib", prefix / "libexec" / "kotlin" / "lib",
                           prefix / "libexec" / "lib", Path("/snap/kotlin/current/lib")}) {
    if (exists(jars / "kotlin-compiler.jar")) return {jars, {jars.parent_path()}};
  }
  throw Trouble(
      tr("{0} does not work:\n{1}", script.string(), "kotlin-compiler.jar is not near it"));
}

std::pair<Tool, Language> find_command(const std::string& word) {
  const Path path = find_program(word);
  if (path.empty()) throw Trouble(tr("{0} is not a program that can be run", word));
  const std::string name = path.filename();
  if (name.starts_with("python") || name.starts_with("pypy"))
    return {find_python(word), Language::python};
  if (name == "node" || name == "nodejs") return {find_node(word), Language::javascript};
  if (name == "java") return {find_java(word), Language::java};
  return {contains(word, "/") ? Tool{path, {path}} : with_prefix(path), Language::other};
}

}  // namespace banrye::fuzz
