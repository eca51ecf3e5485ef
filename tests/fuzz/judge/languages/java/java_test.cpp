#include <gtest/gtest.h>

#include "fuzz/judge/languages/language.hpp"
#include "tests/fuzz/judge/languages/hosts.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

TEST(Java, AClassOfAnotherPackageComesInAndNoneThatIsNotNeeded) {
  const Workspace work;
  work.write("src/util/Pair.java", "package util; public class Pair { public static int x = 7; }");
  work.write("src/boj/Old.java", "package boj; class Pair { broken }");
  const Built built = work.build("src/boj/a.java",
                                 "package boj; import util.Pair;\npublic class Main { public "
                                 "static void main(String[] a) { System.out.print(Pair.x); } }");
  EXPECT_EQ(work.output_of(built), "7");
  EXPECT_TRUE(holds(lines_with(built->notes), "Its main class is boj.Main"));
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
