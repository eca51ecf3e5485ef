#include <gtest/gtest.h>

#include "fuzz/judge/languages/language.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

TEST(Rust, ItsModulesAreFollowedThroughTheirFolders) {
  const Workspace work;
  for (const char* name : {"plain/inner.rs", "unused.rs"}) work.write(name, "");
  work.write("plain.rs", "pub mod inner;");
  work.write("folder/mod.rs", "");
  EXPECT_EQ(names_in(named_dependencies(
                         work.source("a.rs", "mod plain;\nmod folder;\n// mod unused;"), {})
                         .files),
            "folder/mod.rs plain.rs plain/inner.rs");
}

}  // namespace
}  // namespace banrye::fuzz
