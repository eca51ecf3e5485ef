#include <gtest/gtest.h>

#include "cli/results/mark_sheet.hpp"

namespace banrye::cli {
namespace {

MarkRow row_with(const std::string& name, std::size_t passed) {
  return {
      name, "", {passed == 2000 ? fuzz::Verdict::pass : fuzz::Verdict::wrong_answer, passed, 2000}};
}

TEST(MarkSheet, OnlyAFullScoreShowsAsAHundred) {
  const MarkSheet sheet{"p", {row_with("a", 1999)}};
  EXPECT_EQ(sheet.as_cells()[1], (Words{"a", "wrong answer", "1999/2000", "99.9%"}));
  EXPECT_EQ(sheet.exit_code(), found);
}

TEST(MarkSheet, ASpreadsheetKeepsEachNameAsText) {
  for (const auto& [name, cell] : {std::pair("=1+1", "'=1+1"),
                                   {"007", R"("=""007""")"},
                                   {"Mar-1", R"("=""Mar-1""")"},
                                   {"a,b", R"("a,b")"},
                                   {"kim", "kim"}})
    EXPECT_TRUE(MarkSheet({"p", {row_with(name, 2000)}})
                    .as_csv()
                    .ends_with(format("\n{},pass,2000,2000,100.0,,0\r\n", cell)))
        << name;
}

TEST(MarkSheet, OurOwnErrorIsNoScore) {
  MarkSheet sheet{"p", {row_with("a", 0)}};
  sheet.rows[0].error = "no compiler";
  EXPECT_TRUE(sheet.as_csv().ends_with("\na,,,2000,,no compiler,0\r\n"));
  EXPECT_EQ(sheet.exit_code(), job_failed);
}

}  // namespace
}  // namespace banrye::cli
