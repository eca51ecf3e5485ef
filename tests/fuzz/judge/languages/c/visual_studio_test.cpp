#include <gtest/gtest.h>

#include "fuzz/judge/languages/c/visual_studio.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

TEST(VisualStudio, ItsHeadersAndFunctionsAreAllowedForUnlessStrict) {
  Workspace work;
  const std::string text = R"(#include "stdafx.h"
#include <Windows.h>
void main() {
  char sign[2], c; FILE* text; fopen_s(&text, "t", "w+"); fputs("+,7 x", text); rewind(text); __int64 n;
  if (fscanf_s(text, "%[+-],%lld %c", sign, 2, &n, &c, 1) == 3) printf("%s%lld%c", sign, n, c);
})";
  const Built built = work.build("a.cpp", text);
  EXPECT_EQ(work.output_of(built), "+7x");
  EXPECT_TRUE(holds(lines_with(built->notes), "fscanf_s, stdafx.h, void main"));
  work.options.strict = true;
  EXPECT_FALSE(work.build("a.cpp", text));
}

TEST(VisualStudio, VoidMainInCExitsWithZero) {
  Workspace work;
  const std::string text =
      "#if 1\n#endif\n#include <stdio.h>\nvoid main() { errno_t n; sscanf_s(\"7\", \"%d\", &n); "
      "printf(\"%d\\n\", 2 * n); }";
  EXPECT_EQ(work.program("a.c", text).run(number(7), Start::fresh).verdict, Verdict::pass);
  work.options.strict = true;
  EXPECT_FALSE(holds(work.build("a.c", text).error().message, "-Wno"));
}

TEST(VisualStudio, AHabitBehindAnIfdefGetsNoNote) {
  EXPECT_EQ(
      lines_with(Workspace()
                     .build("a.c", "#ifdef _MSC_VER\n#include <conio.h>\n#endif\nint main() {}")
                     ->notes),
      "");
}

}  // namespace
}  // namespace banrye::fuzz
