#include <gtest/gtest.h>

#include "cli/verbs/command.hpp"

namespace banrye::cli {
namespace {

TEST(Help, EachFormKnowsEveryFlagOfEveryVerb) {
  const CommandHelp help = describe_command();
  const Words forms{fuzz::replaced(man_page(help), "\\-", "-"), bash_completion(help),
                    zsh_completion(help), fuzz::replaced(fish_completion(help), "-l ", "--")};
  for (const VerbPointer& verb : help.verbs) {
    const std::string own = help_text(help, verb->name, 80);
    EXPECT_TRUE(fuzz::contains(verb->examples, "banrye " + verb->name));
    for (const Flag& flag : help.flags_of(*verb)) {
      EXPECT_TRUE(fuzz::contains(own, "  " + flag.name)) << flag.name;
      for (const std::string& form : forms)
        EXPECT_TRUE(!flag.is_named() || fuzz::contains(form, flag.name)) << flag.name;
    }
  }
}

}  // namespace
}  // namespace banrye::cli
