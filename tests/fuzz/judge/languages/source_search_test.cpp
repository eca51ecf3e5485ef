#include <gtest/gtest.h>

#include "fuzz/judge/languages/dependencies.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

TEST(SourceSearch, LeavesOutHiddenFilesAndInstalledPackages) {
  const Workspace work;
  for (const char* name :
       {"b/own.py", ".git/a.py", "node_modules/a.js", "env/pyvenv.cfg", "env/a.py", "notes.txt"})
    work.write(name, "");
  EXPECT_EQ(sources_below(work.folder.path()), std::vector{work.path("b/own.py")});
}

TEST(SourceSearch, TakesTheFilesThatDeclareWhatIsMissedAndWhatTheyUse) {
  const Workspace work;
  work.write("Solver.java", "class Solver { Quiet quiet; }");
  work.write("Tools.java", "class Quiet {}");
  work.write("Queue.java", "class Queue { broken }");
  const Source source =
      work.source("Main.java", "class Main { Solver solver; Queue<Main> queue; }");
  EXPECT_EQ(
      names_in(files_declaring(source, {}, source.folder, "  symbol: class Solver", "symbol:")),
      "Solver.java Tools.java");
}

}  // namespace
}  // namespace banrye::fuzz
