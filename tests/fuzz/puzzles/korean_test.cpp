#include <gtest/gtest.h>
#include <regex>

#include "cli/report/catalogue.hpp"
#include "fuzz/puzzles/list.hpp"
#include "fuzz/search/suite.hpp"

namespace banrye::fuzz {
namespace {

TEST(Korean, HasThePlaceOfEveryKnownBug) {
  cli::choose_language("ko");
  const std::regex english("[a-z]{2}");
  for (const ProblemPointer& problem : all_puzzles()) {
    const std::vector<NamedCase> suite = suite_of(*problem).cases;
    for (const Mutant* mutant : catalogue_of(*problem)) {
      const std::string input = suite[first_catch(*problem, *mutant, suite).value()].input.text();
      for (const Target& target : problem->checks.targets) {
        if (!target.takes_mutants || target.name == "2048_deep") continue;
        const Outcome outcome = target.check(input, mutant);
        const std::string where = outcome ? outcome->where.translated() : "";
        EXPECT_FALSE(std::regex_search(where, english)) << where;
      }
    }
  }
  cli::choose_language("en");
}

}  // namespace
}  // namespace banrye::fuzz
