#include "fuzz/judge/languages/java/jvm.hpp"

namespace banrye::fuzz {
namespace {

// The folder that holds the compiler's and the library's jars.
Path kotlin_jars() {
  const Path script =
      canonical(required_program("kotlinc", "micromamba install -c conda-forge kotlin"));
  const Path prefix = script.parent_path().parent_path();
  for (const Path& jars : {prefix / "lib", prefix / "libexec/kotlin/lib", prefix / "libexec/lib",
                           Path("/snap/kotlin/current/lib")}) {
    if (exists(jars / "kotlin-compiler.jar")) return jars;
  }
  throw JobError(
      tr("{0} does not work:\n{1}", script.string(), "kotlin-compiler.jar is not near it"));
}

// Lambdas as classes load several times faster than those made at run time.
Built build_kotlin(const Source& source, const BuildOptions& options) {
  const Tool java = find_java();
  const Path jars = kotlin_jars();
  const Command compiler =
      java_command(java) + Command{"-Xss8m",
                                   "-XX:TieredStopAtLevel=1",
                                   "-Djava.io.tmpdir=.",
                                   "-cp",
                                   jars / "kotlin-compiler.jar",
                                   "org.jetbrains.kotlin.cli.jvm.K2JVMCompiler",
                                   "-kotlin-home",
                                   jars.parent_path(),
                                   "-nowarn",
                                   "-Xlambdas=class"};
  return build_for_jvm(source,
                       {.compiler = compiler,
                        .files = {{"Main.kt", source.main.text}},
                        .tools = {java, {jars, {jars.parent_path()}}},
                        .library = jars / "kotlin-stdlib.jar",
                        .complaint = "nresolved reference",
                        .likeliest_main = "MainKt",
                        .judges_main = "MainKt"},
                       options);
}

}  // namespace

const Language& kotlin_language() {
  static const Language record{.name = "Kotlin",
                               .extensions = {".kt"},
                               .build = build_kotlin,
                               .entry_points = {"main"},
                               .recipe = {"kotlinc {0} {3} -include-runtime -d program.jar",
                                          R"(java -Xss64m -jar "$here"/program.jar)"},
                               .allowance = jvm_allowance};
  return record;
}

}  // namespace banrye::fuzz
