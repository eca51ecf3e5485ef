#include "cli/language.hpp"

#include <gtest/gtest.h>

#include <regex>

#include "fuzz/puzzle/registry.hpp"
#include "fuzz/search/suite.hpp"

namespace banrye::cli {
namespace {

struct Language : testing::Test {
  Language() { choose_language("ko"); }
  ~Language() override { choose_language("en"); }
};

TEST_F(Language, PutsThePlaceOfEveryKnownBugInKorean) {
  const std::regex english("[a-z]{2}");
  for (const fuzz::PuzzlePointer& puzzle : fuzz::all_puzzles()) {
    const std::vector<fuzz::NamedCase> suite = fuzz::suite_of(*puzzle).cases;
    for (const fuzz::Mutant* mutant : fuzz::catalogue_of(*puzzle)) {
      const std::string input =
          suite[fuzz::first_catch(*puzzle, *mutant, suite).value()].input.text();
      for (const fuzz::Target& target : puzzle->extras.targets) {
        if (!target.takes_mutants || target.name == "2048_deep") continue;
        const fuzz::Outcome outcome = target.check(input, mutant);
        const std::string where = outcome ? translated_afterwards(outcome->where) : "";
        EXPECT_FALSE(std::regex_search(where, english)) << where;
      }
    }
  }
}

TEST_F(Language, TakesNestedPatternsApart) {
  EXPECT_EQ(translated_afterwards("after move 1, `slide` of the 4-row kernel, on the board: row 0, "
                                  "lane 2 (from 0) of the move up is exponent 3, not untouched"),
            "1번째 이동 뒤, 보드에서 4행 커널의 `slide`: 위로 이동한 보드의 0행 2레인(0부터): "
            "쓰이지 않은 값이어야 하는데 지수 3입니다");
}

TEST_F(Language, LeavesAUsersValuesAndUnknownLinesAlone) {
  EXPECT_EQ(translated_afterwards("the result[2] is \"row 1\", not \"east\"\nmy words\n"),
            "결과[2]: \"east\"이어야 하는데 \"row 1\"입니다\nmy words\n");
}

}  // namespace
}  // namespace banrye::cli
