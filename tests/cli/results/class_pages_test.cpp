#include <gtest/gtest.h>

#include "cli/results/class_pages.hpp"

namespace banrye::cli {
namespace {

TEST(ClassPages, NamesThatDifferOnlyInCaseGetFilesOfTheirOwn) {
  EXPECT_EQ(report_paths("a/marks.html", {"Kim", "kim"}),
            (std::vector<Path>{"a/marks-reports/Kim.html", "a/marks-reports/kim-2.html"}));
}

}  // namespace
}  // namespace banrye::cli
