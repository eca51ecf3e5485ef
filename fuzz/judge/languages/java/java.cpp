#include "fuzz/judge/languages/java/jvm.hpp"
#include "fuzz/judge/languages/syntax_tree.hpp"

namespace banrye::fuzz {
namespace {

// javac wants a public class in a file of its name.
std::string public_class_of(const Source& source) {
  std::string outermost;
  int depth = 0;
  for (const char letter : code_of(*source.language, source.main.text)) {
    const bool brace = letter == '{' || letter == '}';
    depth += static_cast<int>(letter == '{') - static_cast<int>(letter == '}');
    outermost +=
        depth > 0 || brace || letter == ';' || letter == '<' || letter == '(' ? ' ' : letter;
  }
  const std::vector<std::string_view> words = words_of(outermost);
  const auto keyword = std::find_if(
      std::find(words.begin(), words.end(), "public"), words.end(), [](std::string_view word) {
        return is_one_of(word, {"class", "interface", "enum", "record"});
      });
  return words.end() - keyword > 1 && !contains(keyword[1], "/") ? std::string(keyword[1]) : "Main";
}

Built build_java(const Source& source, const BuildOptions& options) {
  const Tool java = find_java();
  const std::string name = public_class_of(source);
  JvmBuild build{javac_command(java),
                 {{name + ".java", source.main.text}},
                 {java},
                 "",
                 "symbol:",
                 name,
                 "Main"};
  if (options.has_probe()) {
    build.files.push_back(stored_file("BanryeProbe.java"));
    // Each build that fails should name all the edits that it can, unreachable ones too. The last
    // flag is JDK 8's name for the one before.
    build.compiler.insert(
        build.compiler.end(),
        {"-Xmaxerrs", "100000", "-XDshould-stop.ifError=FLOW", "-XDshouldStopPolicyIfError=FLOW"});
  }
  return build_for_jvm(source, build, options);
}

// Without -cp, it looks in the folder that it was started in.
std::optional<Built> take_java_command(const Command& command, const BuildOptions& /*options*/) {
  if (Path(command[0]).filename() != "java") return {};
  Program program = program_of_command(java_language(), find_java(command[0]), command);
  const Path here = std::filesystem::current_path();
  program.plain.fresh.variables.push_back("CLASSPATH=" + here.string());
  for (const Path& file : std::filesystem::directory_iterator(here)) {
    if (file.extension() == ".class") program.plain.fresh.view.readable.push_back(file);
  }
  return program;
}

Result<Build, CompileError> java_parser(const Source& source, const Program& /*program*/,
                                        const BuildOptions& options) {
  const Tool java = find_java();
  const Command javac = javac_command(java);
  // JDK 8 keeps its compiler's classes apart. A later one ignores a jar that is not there.
  const Path tools = Path(javac[0]).parent_path().parent_path() / "lib/tools.jar";
  const auto parser = compile_classes(javac + Command{"-cp", tools},
                                      {stored_file("BanryeParser.java")}, {java}, options);
  if (!parser) return parser.error();
  return Build{{{"Source.java", source.main.text}},
               {{java.program, "-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:TieredStopAtLevel=1",
                 "-cp", format("{}:{}", (*parser / "classes").string(), tools.string()),
                 "BanryeParser", "Source.java", "tree"}},
               {java, {*parser / "classes", {*parser}}}};
}

std::vector<WatchedVariable> watch_java_variable(const SyntaxTree& tree, int variable,
                                                 Logging logging) {
  const Node& node = tree[variable];
  if (contains_any(node.type, {"String", "Reader", "Writer", "Scanner", "boolean"}) ||
      (logging == Logging::lists && is_one_of(node.type, {"int", "long"})))
    return {};
  return {{variable, node.spelling, format("banrye.BanryeProbe.see(#, {});", node.spelling)}};
}

// The parameter of a lambda or a `catch` is a declaration too, but no statement. What a lambda or a
// local class captures may be given a value only once.
std::string first_java_value(const SyntaxTree& tree, int variable) {
  const Node& self = tree[variable];
  const Node& declaration = tree.parent_of(variable);
  const int function = tree.enclosing(variable, Node::function);
  if (function < 0 || declaration.kind != Node::declaration || !tree.is_step(self.parent) ||
      contains_any(tree.text_of(variable), {"=", "["}) ||
      contains(tree.text_of({declaration.begin, self.begin}), "final"))
    return "";
  for (const int part : tree.subtree(function)) {
    if (tree[part].kind == Node::record || (part != function && tree[part].kind == Node::function))
      return "";
  }
  if (is_one_of(self.type, {"byte", "short", "char", "int", "long", "float", "double"})) return "0";
  return self.type == "boolean" ? "false" : "null";
}

}  // namespace

const Language& java_language() {
  static const Language record{
      .name = "Java",
      .extensions = {".java"},
      .build = build_java,
      .take_command = take_java_command,
      .entry_points = {"main"},
      .recipe = {"javac -encoding UTF-8 -d . {0} {3}", R"(java -Xss64m -cp "$here" {1})"},
      .allowance = jvm_allowance,
      .symptoms = {.out_of_memory = {"java.lang.OutOfMemoryError"},
                   .out_of_stack = {"StackOverflowError"},
                   .uncaught_exception = {"Exception in thread"},
                   .crashed_thread = {"Exception in thread "},
                   .missing_file = {"NotFound"}},
      .instrumenter = Instrumenter{
          .parser = java_parser,
          .watch = watch_java_variable,
          .calls = {"banrye.BanryeProbe.hit({}); ", "(banrye.BanryeProbe.hit({}) | (",
                    "if (banrye.BanryeProbe.pass({})) ", "banrye.BanryeProbe.word({})", "(Object)(",
                    "(", "banrye.BanryeProbe.use", "banrye.BanryeProbe.{}Value"},
          .grammar = {.is_typed = true,
                      .math = "Math.",
                      .widest_integer = "long",
                      .wide_suffix = "L",
                      .wider_makers = {{"Integer.parseInt", "Long.parseLong"},
                                       {"nextInt", "nextLong"},
                                       {"new int", "new long"}},
                      .deep_copy =
                          "java.util.Arrays.stream({}).map(int[]::clone).toArray(int[][]::new)",
                      .shallow_copy = "{}.clone()",
                      .print_line = "System.out.println({})",
                      .tidying = {"{0}.clear()", "Arrays.fill({0}, 0)", "Arrays.sort({0})"},
                      .equality = "{}.equals({})"},
          .costs = {700, 700, 80},  // A method may hold only 64 KB of code.
          .first_value = first_java_value}};
  return record;
}

}  // namespace banrye::fuzz
