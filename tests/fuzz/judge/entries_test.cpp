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

TEST(Entries, OneWithNoSourceSaysWhatItHolds) {
  const Workspace work;
  for (const char* name : {"a.zip", "b/main.cpp.txt", "b/more/report.pdf", "b/.git/HEAD"})
    work.write(format("class/{}", name), "");
  create_directory(work.path("class/c"));
  create_directory_symlink(work.path("class/b"), work.path("class/b/link"));
  for (int number = 1; number <= 9; ++number) work.write(format("class/d/{}", number), "");
  const std::vector<Entry> entries = entries_in(work.path("class"), {});
  EXPECT_TRUE(entries[0].note.ends_with(": a.zip"));
  EXPECT_TRUE(entries[1].note.ends_with(": link, main.cpp.txt, more/report.pdf"))
      << entries[1].note;
  EXPECT_EQ(entries[2].note, "No file was found in it.");
  EXPECT_TRUE(entries[3].note.ends_with("7, 8, ..."));
}

}  // namespace
}  // namespace banrye::fuzz
