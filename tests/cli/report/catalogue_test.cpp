#include <gtest/gtest.h>

#include "cli/report/catalogue.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::cli {
namespace {

TEST(Catalogue, TheLanguageChoosesTheWords) {
  choose_language("ko");
  EXPECT_EQ(fuzz::tr("{0} is required", "A"), "A이(가) 필요합니다");
  choose_language("en");
  EXPECT_EQ(fuzz::tr("{0} is required", "A"), "A is required");
  EXPECT_THROW(choose_language("fr"), fuzz::JobError);
}

}  // namespace
}  // namespace banrye::cli
