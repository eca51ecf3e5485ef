#include <gtest/gtest.h>

#include "fuzz/judge/languages/program.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

TEST(Program, SpacesFromAWebPageAreAllowedForUnlessStrict) {
  Workspace work;
  const std::string text = "x\u3000=\u200B 1\nif x:\n\u00A0 print('\u00A0')";
  const Built built = work.build("a.py", text);
  EXPECT_EQ(work.output_of(built), "\u00A0\n");
  EXPECT_TRUE(holds(lines_with(built->notes), "no-break"));
  work.options.strict = true;
  EXPECT_FALSE(work.build("a.py", text));
}

TEST(Program, ACompileErrorHasTheUsersOwnFileName) {
  const std::string said = Workspace().build("mine.py", "(").error().message;
  EXPECT_TRUE(holds(said, "mine.py"));
  EXPECT_FALSE(holds(said, "Main.py"));
}

TEST(Program, ACommandSeesTheFilesThatItNames) {
  const Workspace work;
  EXPECT_EQ(work.output_of(build_command({"cat", work.write("data", "seen")}, work.options)),
            "seen");
  EXPECT_TRUE(holds(refusal_of([&] { (void)build_command({"no-such-program"}, work.options); }),
                    "is not a program"));
}

}  // namespace
}  // namespace banrye::fuzz
