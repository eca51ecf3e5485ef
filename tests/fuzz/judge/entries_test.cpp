#include <gtest/gtest.h>

#include "fuzz/judge/entries.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

TEST(Entries, TheMainSourceIsNeitherATestNorALibrary) {
  const Workspace work;
  work.write("class/kim/helper.py", "print(1)");
  work.write("class/kim/test_run.py", "print(1)");
  const Path main = work.write("class/kim/run.py", "import helper\nprint(1)");
  work.write("class/lee/a.c", "int part() {}");
  const Path starts = work.write("class/lee/b.c", "int main() {}");
  const std::vector<Entry> entries = entries_in(work.path("class"), {});
  ASSERT_EQ(entries.size(), 2U);
  EXPECT_EQ(entries[0].submission.source, main);
  EXPECT_EQ(entries[1].submission.source, starts);
}

TEST(Entries, ALinkIsAnErrorAndTheTeachersFilesAreLeftOut) {
  const Workspace work;
  for (const char* name : {"a.pdf", ".DS_Store", "Thumbs.db", "marks.csv"})
    work.write(format("class/{}", name), "");
  create_symlink(work.write("reference.py", ""), work.path("class/b.py"));
  const std::vector<Entry> entries =
      entries_in(work.path("class"), {canonical(work.path("class/marks.csv"))});
  ASSERT_EQ(entries.size(), 2U);
  EXPECT_EQ(entries[0].submission.source, "");
  EXPECT_TRUE(holds(entries[1].error, "is a link"));
}

}  // namespace
}  // namespace banrye::fuzz
