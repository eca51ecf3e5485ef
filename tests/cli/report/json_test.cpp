#include <gtest/gtest.h>

#include "cli/report/render.hpp"

namespace banrye::cli {
namespace {

TEST(Json, AListThatIsPrintedAsItComesIsPartOfOneObject) {
  for (const Json& rest : {Json::object(), Json{{"seed", 1}}}) {
    testing::internal::CaptureStdout();
    JsonRenderer renderer;
    renderer.add_to_list("cases", "\x1B\uB05D");
    renderer.add_to_list("cases", {{"a", 2}});
    renderer.finish({.json = rest});
    const std::string printed = testing::internal::GetCapturedStdout();
    Json whole{{"cases", {"\x1B\uB05D", {{"a", 2}}}}};
    whole.update(rest);
    EXPECT_EQ(printed, whole.dump(2, ' ', true) + "\n");
  }
}

}  // namespace
}  // namespace banrye::cli
