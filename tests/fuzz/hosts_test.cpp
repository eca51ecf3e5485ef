// The differential check of the warm hosts: however a program ends, a warm run that passes must be
// one that passes fresh too. Each ending should print 7 and nothing else.

#include <gtest/gtest.h>

#include "fuzz/judge/run/runner.hpp"

namespace banrye::fuzz {
namespace {

struct Ending {
  std::string code;
  Verdict fresh;
  bool stays_warm = true;  // Or else the host must give way.
};

constexpr Verdict passes = Verdict::pass;
constexpr Verdict misprints = Verdict::wrong_answer;
constexpr Verdict crashes = Verdict::runtime_error;

// One program holds them all, and its input chooses one. `branch` takes a number and its code.
void expect_warm_as_fresh(const std::string& name, const std::string& start,
                          std::string_view branch, const std::string& end,
                          const std::vector<Ending>& endings) {
  std::string text = start;
  for (std::size_t index = 0; index < endings.size(); ++index)
    text += compose(branch, index, endings[index].code);
  const TempFolder folder;
  write_over(folder.path() / name, text + end);
  const Isolation isolation(true);
  const Built program =
      build_source(folder.path() / name, {isolation, folder.path() / "cache", false, false});
  ASSERT_TRUE(program) << program.error().message;
  const Puzzle puzzle{.reference = [](const Case&) { return "7"; }};
  Trial trial{puzzle, *program, isolation, {.seconds = 20, .megabytes = 1024}};
  Runner runner(trial);
  for (std::size_t index = 0; index < endings.size(); ++index) {
    const Ending& ending = endings[index];
    SCOPED_TRACE(ending.code);
    const Case input(compose("{}\n", index));
    const Graded real = runner.fresh(input);
    EXPECT_EQ(id_of(real.verdict), id_of(ending.fresh)) << real.run.err.text();
    trial.warm = true;
    for (int again = 0; again < (ending.stays_warm ? 2 : 1);
         ++again) {  // Nothing may be left over.
      const Graded warm = runner.quick(input);
      EXPECT_EQ(id_of(warm.verdict), id_of(real.verdict));
      EXPECT_EQ(warm.answer, real.answer);
      EXPECT_EQ(warm.run.warm, ending.stays_warm);
    }
  }
}

TEST(WarmAgainstFresh, Cpp) {
  expect_warm_as_fresh(
      "a.cpp",
      "#include <cstdio>\n#include <cstdlib>\n#include <sys/wait.h>\n#include <unistd.h>\n"
      "struct Loud { ~Loud() { puts(\"8\"); } };\nint main() { int k; scanf(\"%d\", &k);\n",
      "if (k == {}) {{ {} }}\n", "}\n",
      {{R"(puts("7"); fclose(stdin); fclose(stdout);)", passes},
       {R"(puts("7"); _exit(0);)", misprints},
       {R"(puts("7"); static Loud loud;)", misprints},
       {R"(puts("7"); atexit([] { _exit(3); });)", crashes},
       {R"(puts("7"); fputs("8", fdopen(dup(1), "w"));)", misprints},
       {R"(puts("7"); if (fork()) wait(nullptr);)", misprints},
       {R"(system("echo 7");)", passes}});
}

TEST(WarmAgainstFresh, Python) {
  expect_warm_as_fresh(
      "a.py",
      "import atexit, io, os, subprocess, sys, threading\n"
      "class Loud:\n    def __del__(self): print(8)\nk = int(input())\n",
      "if k == {}: {}\n", "",
      {{"print(7); sys.stdin.close(); sys.stdout.close()", passes},
       {"o = open(1, 'w', closefd=False); o.write('7')", passes},
       {"print(7); o = open(1, 'w', closefd=False); o.write('8')", misprints},
       {"print(7); sys.stdout = io.StringIO()", passes},
       {"print(7); os._exit(0)", misprints},
       {"print(7); loud = Loud()", misprints},
       {"import weakref; print(7); s = set(); weakref.finalize(s, print, 8)", misprints},
       {"print(7); atexit.register(print, 8)", misprints},
       {"print(7); os.close(1)", crashes},
       {"print(7); sys.exit('done')", crashes},
       {"print(7); sys.exit(256)", passes},
       {"print(7); os.fork() and os.wait()", misprints},
       {"subprocess.run(['echo', '7'])", passes},
       {"import concurrent.futures as f; f.ThreadPoolExecutor().submit(print, 7)", passes},
       {"threading.Thread(target=lambda: [][7]).start()", crashes}});
}

TEST(WarmAgainstFresh, JavaScript) {
  expect_warm_as_fresh(
      "a.js", "const fs = require('fs'), k = +fs.readFileSync(0, 'utf8');\n",
      "if (k === {}) {{ {} }}\n", "",
      {{"console.log(7); process.exit(); console.log(8);", passes},
       {"console.log(fs.readFileSync('/dev/null').toJSON().data instanceof Array ? 8 : 7);",
        misprints},
       {"console.log(typeof setInterval === 'function' ? 8 : 7);", misprints},
       {"if (typeof count === 'undefined') count = 6; console.log(++count);", passes},
       {"console.log([].mine || 7); Array.prototype.mine = 8;", passes},
       {"console.log(Math.abs(7)); Math.abs = () => 8;", passes},
       {"console.log(7); Promise.reject(1);", crashes},
       {"console.log(7 + ' '.repeat(500000) + 8); process.exit();", misprints},
       {"console.log(7); process.on('exit', () => console.log(8));", misprints, false},
       {"console.log(7); process.exitCode = 3;", crashes, false},
       {"console.log(7); process.stdout.write(8);", crashes, false},
       {"console.log(7); console.count();", misprints, false},
       {"console.log(7); fs.closeSync(0); fs.readSync(0, Buffer.alloc(1));", crashes, false},
       {"require('child_process').execSync('echo 7', {stdio: 'inherit'});", passes, false}});
}

TEST(WarmAgainstFresh, Java) {
  expect_warm_as_fresh(
      "Main.java",
      "import java.io.*;\npublic class Main { public static void main(String[] a) throws Exception "
      "{\n"
      "PrintStream out = System.out; int k = new java.util.Scanner(System.in).nextInt();\n",
      "if (k == {}) {{ {} }}\n", "} }\n",
      {{"out.println(7); System.in.close(); out.close();", passes},
       {"out.write('7');", misprints},
       {"new PrintWriter(out).print(7);", misprints},
       {"out.println(7); System.in.close(); System.in.read();", crashes},
       {"try { out.println(7); System.exit(0); } finally { out.println(8); }", passes},
       {"new Thread(() -> new Thread(() -> out.println(7)).start()).start();", passes},
       {"new Thread(() -> out.println(7 / (k - k))).start();", crashes},
       {"out.println(7); Runtime.getRuntime().addShutdownHook(new Thread(() -> out.println(8)));",
        misprints, false},
       {"out.println(7); Runtime.getRuntime().halt(3);", crashes, false},
       {"out.println(7); new FileOutputStream(FileDescriptor.out).write('8');", misprints, false},
       {"new ProcessBuilder(\"echo\", \"7\").inheritIO().start().waitFor();", passes, false},
       {"Thread t = new Thread(() -> { for (;;) Thread.yield(); }); t.setDaemon(true); t.start(); "
        "out.println(7);",
        passes, false}});
}

}  // namespace
}  // namespace banrye::fuzz
