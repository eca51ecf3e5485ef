#include <gtest/gtest.h>

#include "cli/report/junit.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::cli {
namespace {

TEST(Junit, CountsEachCaseOnceAndEscapesItsTexts) {
  const std::string xml = junit_xml(
      "suite", {{.name = "<\"\x01", .errors = {"e"}, .failures = {{"type", "m", "a & b"}}},
                {.errors = {"e"}},
                {}});
  for (const char* part : {R"(<testsuites tests="3" failures="1" errors="1">)",
                           R"(name="&lt;&quot;\x01")", ">a &amp; b<"})
    EXPECT_TRUE(fuzz::contains(xml, part)) << xml;
}

}  // namespace
}  // namespace banrye::cli
