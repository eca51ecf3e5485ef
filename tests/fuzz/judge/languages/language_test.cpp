#include <gtest/gtest.h>

#include "fuzz/judge/languages/language.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

TEST(Language, EachExtensionLeadsToItsOwnRecord) {
  for (const Language* language : all_languages()) {
    EXPECT_NE(language->build, nullptr) << language->name;
    for (const std::string_view extension : language->extensions)
      EXPECT_EQ(&language_of(format("a{}", extension)), language) << extension;
  }
  EXPECT_EQ(language_of("A.CPP").name, "C++");
  EXPECT_FALSE(is_source("a.txt"));
}

TEST(Language, ASymptomOfAnyLanguageCounts) {
  EXPECT_TRUE(shows(&Symptoms::out_of_stack, "RecursionError: too deep"));
  EXPECT_FALSE(shows(&Symptoms::out_of_memory, "RecursionError: too deep"));
}

}  // namespace
}  // namespace banrye::fuzz
