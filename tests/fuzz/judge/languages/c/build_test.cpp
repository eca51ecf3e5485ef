#include <gtest/gtest.h>

#include "fuzz/judge/languages/c/c.hpp"
#include "tests/fuzz/judge/languages/hosts.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

const std::string prints_part = "#include <stdio.h>\nint main() { printf(\"%d\", part()); }\n";

TEST(CBuild, TakesNestedHeadersOneAboveAndTheSourceOfAHeader) {
  const Workspace work;
  work.write("common.h", "const int one = 1;");
  work.write("mine/parts/outer.h",
             "#include \"inner.h\"\n#include \"../../common.h\"\nint part();");
  work.write("mine/parts/inner.h", "const int two = 2;");
  work.write("mine/parts/outer.cpp", "#include \"outer.h\"\nint part() { return two + one; }");
  EXPECT_EQ(work.output_of(work.build("mine/a.cpp", "#include \"parts/outer.h\"\n" + prints_part)),
            "3");
}

TEST(CBuild, TakesFilesThatOnlyTheLinkerAsksFor) {
  const Workspace work;
  work.write("mine/include/parts.h", "int part(void);");
  work.write("mine/src/first.c", "int two(void); int part(void) { return two() + 5; }");
  work.write("mine/src/more/second.c", "int two(void) { return 2; }");
  work.write("mine/src/older.c", "int part(void) { return 1; } int main() {}");
  EXPECT_EQ(work.output_of(work.build("mine/src/a.c", "#include \"parts.h\"\n" + prints_part)),
            "7");
}

TEST(CBuild, TriesAnotherStandardAndSaysSo) {
  const Workspace work;
  const Built newer = work.build(
      "a.cpp", "#include <bit>\nint part() { return std::popcount(7U); }\n" + prints_part);
  EXPECT_EQ(work.output_of(newer), "3");
  EXPECT_TRUE(holds(lines_with(newer->notes), "C++20"));
  const Built older = work.build(
      "b.cpp",
      "#include <cstddef>\nusing namespace std;\nint byte = 4;\nint part() { return byte; }\n" +
          prints_part);
  EXPECT_TRUE(holds(lines_with(older->notes), "C++14"));
  const Built newest = work.build(
      "c.cpp",
      "#include <string>\nint part() { return std::string(\"7\").contains('7'); }\n" + prints_part);
  ASSERT_EQ(work.output_of(newest), "1");
  EXPECT_TRUE(holds(lines_with(newest->notes), "C++23"));
}

TEST(CBuild, ASanitizedProgramLiesAtAFixedAddress) {
  Workspace work;
  work.options.sanitize = true;
  const Built built = work.build("a.c", "int main() { return (unsigned long)&main >> 32 != 0; }");
  EXPECT_TRUE(Sandbox(built->sanitized->fresh, {.seconds = 20, .megabytes = 1024},
                      Workspace::isolation(), {})
                  .run("")
                  .succeeded());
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

}  // namespace
}  // namespace banrye::fuzz
