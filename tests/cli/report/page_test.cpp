#include <gtest/gtest.h>

#include "cli/report/render.hpp"

namespace banrye::cli {
namespace {

std::string page_of(const Report& report) {
  const fuzz::TempFolder folder;
  render_as_page({report}, folder.path() / "a.html");
  return fuzz::read_file(folder.path() / "a.html");
}

TEST(Page, OrdersItsBlocksByPartAndLeavesOutTheTerminals) {
  Report report{.part = Part::next_steps};
  report.tell("@last");
  report.tell("@never", Medium::terminal);
  report.part = Part::summary;
  report.tell("@first");
  const std::string page = page_of(report);
  ASSERT_TRUE(fuzz::contains(page, "@last"));
  EXPECT_LT(page.find("@first"), page.find("@last"));
  EXPECT_FALSE(fuzz::contains(page, "@never"));
}

TEST(Page, AUsersTextStaysText) {
  Report report{"</script><b>\xFF"};
  report.add(Table{{{"name"}}, "", {"a b#.html"}});
  const std::string page = page_of(report);
  EXPECT_TRUE(fuzz::contains(page, R"(\u003c/script>\u003cb>\\xFF)"));
  EXPECT_TRUE(fuzz::contains(page, "a%20b%23.html"));
}

}  // namespace
}  // namespace banrye::cli
