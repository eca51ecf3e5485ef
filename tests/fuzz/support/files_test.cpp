#include <gtest/gtest.h>

#include "fuzz/support/errors.hpp"
#include "fuzz/support/files.hpp"

namespace banrye::fuzz {
namespace {

TEST(Files, ANewFileNeverReplacesOtherContent) {
  const TempFolder folder;
  const Path path = folder.path() / "deep" / "file";
  EXPECT_TRUE(write_new(path, "one"));
  EXPECT_TRUE(write_new(path, "one"));
  EXPECT_FALSE(write_new(path, "two"));
  EXPECT_EQ(read_file(path), "one");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(path.parent_path()), {}), 1);
}

TEST(Files, ATakenHashMovesOnToTheNextName) {
  const TempFolder folder;
  const Path first = save_by_content(folder.path(), "case");
  write_over(first, "edited");
  const Path second = save_by_content(folder.path(), "case");
  EXPECT_EQ(read_file(first), "edited");
  EXPECT_EQ(read_file(second), "case");
}

TEST(Files, FailuresAreJobErrors) {
  const TempFolder folder;
  write_over(folder.path() / "file", "");
  EXPECT_THROW(read_file(folder.path() / "none"), JobError);
  EXPECT_THROW(read_file(folder.path()), JobError);
  EXPECT_THROW(write_over(folder.path() / "file" / "below", ""), JobError);
  EXPECT_THROW(write_over(folder.path(), ""), JobError);
  EXPECT_THROW(TempFolder(folder.path() / "file"), JobError);
}

TEST(Files, InputsLeaveOutAnswersNotesAndHiddenFiles) {
  const TempFolder folder;
  for (const char* name : {"b.in", "b.ans", "README.md", ".hidden/c.in", "a/crash-1"})
    write_over(folder.path() / name, "");
  EXPECT_EQ(inputs_in(folder.path()),
            (std::vector{folder.path() / "a/crash-1", folder.path() / "b.in"}));
}

}  // namespace
}  // namespace banrye::fuzz
