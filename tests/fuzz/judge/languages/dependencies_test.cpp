#include <gtest/gtest.h>

#include "fuzz/judge/languages/dependencies.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

Dependencies included(const Workspace& work, const std::string& name,
                      const SearchPath& where = {}) {
  return named_dependencies(work.source("mine/a.c", format("#include \"{}\"", name)), where);
}

TEST(Dependencies, NothingOutsideTheSubmissionIsReadButASource) {
  const Workspace work;
  work.write("secret.txt", "");
  work.write("common.h", "");
  work.write("mine/inside.txt", "");
  create_symlink(Path("../secret.txt"), work.path("mine/out.h"));
  create_symlink(Path(".."), work.path("mine/up"));
  create_symlink(Path("inside.txt"), work.path("mine/in.h"));
  for (const char* name : {"../secret.txt", "up/secret.txt", "out.h"})
    EXPECT_EQ(names_in(included(work, name).files), "") << name;
  for (const char* name : {"in.h", "../common.h"})
    EXPECT_EQ(names_in(included(work, name).files), name);
  EXPECT_TRUE(
      holds(work.build("mine/a.c", "#include \"out.h\"").error().message, "out.h is a link"));
}

TEST(Dependencies, InAClassOnlyWhatWasHandedInIsRead) {
  const Workspace work;
  work.write("common.h", "");
  work.write("mine/own.h", "");
  const SearchPath in_class{.submitted = canonical(work.path("mine"))};
  EXPECT_EQ(names_in(included(work, "own.h", in_class).files), "own.h");
  EXPECT_EQ(names_in(included(work, "../common.h", in_class).files), "");
}

}  // namespace
}  // namespace banrye::fuzz
