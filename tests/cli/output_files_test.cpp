#include <gtest/gtest.h>

#include "cli/output_files.hpp"
#include "cli/report/render.hpp"

namespace banrye::cli {
namespace {

TEST(OutputFiles, OnlyAnEarlierReportOfTheSameKindIsReplaced) {
  const fuzz::TempFolder folder;
  const Path file = folder.path() / "a.html";
  render_as_page({{"title"}}, file);
  EXPECT_NO_THROW(require_safe_output("--html", file));
  EXPECT_THROW(require_safe_output("--csv", file), JobError);
  fuzz::write_over(file, "<!DOCTYPE html>\n<title>mine</title>\n");
  EXPECT_THROW(require_safe_output("--html", file), JobError);
  fuzz::write_over(folder.path() / "empty.py", "");
  EXPECT_THROW(require_safe_output("--html", folder.path() / "empty.py"), JobError);
}

TEST(OutputFiles, TwoFlagsMayNotNameOneFile) {
  const fuzz::TempFolder folder;
  Path csv = folder.path() / "a";
  Path junit = folder.path() / "b";
  Flags flags;
  flags.output("--csv", csv, "");
  flags.output("--junit", junit, "");
  EXPECT_NO_THROW(require_safe_outputs(flags));
  junit = folder.path() / "." / "a";
  EXPECT_THROW(require_safe_outputs(flags), JobError);
}

}  // namespace
}  // namespace banrye::cli
