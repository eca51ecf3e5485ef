#include <gtest/gtest.h>

#include "cli/report/render.hpp"

namespace banrye::cli {
namespace {

TEST(Terminal, ShowsItsOwnBlocksInTheOrderThatTheyCame) {
  Report report;
  report.part = Part::next_steps;
  report.tell("first \x1B[2J");
  report.tell("for the page", Medium::page);
  report.begin(Part::input);
  report.add(InputText{"1 2\n"});
  report.add(Listing{"source"});
  EXPECT_EQ(render_as_text(report), "first \\x1B[2J\n\nInput:\n  1 2");
}

TEST(Terminal, ShortAnswersAreAlignedAndLongOnesStandUnderTheirLabels) {
  const auto shown = [](const std::string& printed) {
    Report report;
    report.add(Texts{Texts::answers, {{"Expected:", "1"}, {"Got:", printed}}});
    return render_as_text(report);
  };
  EXPECT_EQ(shown(""), "Expected:  1\nGot:       no answer");
  EXPECT_EQ(shown("1\n2"), "Expected:\n  1\nGot:\n  1\n  2");
}

}  // namespace
}  // namespace banrye::cli
