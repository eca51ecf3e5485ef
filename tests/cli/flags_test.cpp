#include <gtest/gtest.h>

#include "cli/flags.hpp"

namespace banrye::cli {
namespace {

struct SomeFlags {
  SomeFlags() {
    flags.text("PUZZLE", "", puzzle, "").is_required = true;
    flags.list("FILE", "", files, "");
    flags.number("--time-limit", "S", limit, 1, 9, "");
    flags.toggle("--all", all, "");
  }

  std::string refusal(const Words& words) const {
    try {
      flags.parse(words);
      return "";
    } catch (const JobError& error) {
      return error.what();
    }
  }

  Flags flags;
  std::string puzzle;
  Words files;
  int limit = 0;
  bool all = false;
};

TEST(Flags, MayStandAnywhereAmongTheWords) {
  SomeFlags given;
  EXPECT_TRUE(given.flags.parse({"--time-limit=3", "dice", "-", "--all", "b", "--", "--c"}));
  EXPECT_EQ(std::tuple(given.puzzle, given.files, given.limit, given.all),
            std::tuple("dice", Words{"-", "b", "--c"}, 3, true));
}

TEST(Flags, AListOfLaterWordsLeavesTheLastOneIfItIsNeeded) {
  for (const Words& words : {Words{"p", "--sample", "a", "b"},
                             {"--sample", "a", "b", "p"},
                             {"--sample=a", "b", "--", "p"}}) {
    Flags flags;
    Path folder;
    Words samples;
    flags.folder("DIR", folder, "");
    flags.list("--sample", "FILE", samples, "").takes_later_words = true;
    flags.parse(words);
    EXPECT_EQ(std::pair(folder.string(), samples), std::pair(std::string("p"), Words{"a", "b"}));
  }
}

TEST(Flags, AskingForHelpNeedsNothingElse) {
  EXPECT_FALSE(SomeFlags().flags.parse({"--all", "-h"}));
}

TEST(Flags, AWrongLineNamesItsFault) {
  for (const auto& [words, told] : std::vector<std::pair<Words, std::string>>{
           {{}, "PUZZLE is required"},
           {{"a", "--time", "1"}, "not expected: --time"},
           {{"a", "--time-limit"}, "--time-limit needs a value"},
           {{"--time-limit=", "a"}, "--time-limit needs a value"},
           {{"a", "--time-limit", "1", "--time-limit", "2"}, "--time-limit is given twice"},
           {{"a", "--time-limit", "10"}, "--time-limit is 10, but must be from 1 to 9"},
           {{"a", "--time-limit", "2s"}, "--time-limit is 2s, but must be from 1 to 9"}})
    EXPECT_EQ(SomeFlags().refusal(words), told);
}

}  // namespace
}  // namespace banrye::cli
