#include <gtest/gtest.h>

#include "fuzz/judge/formats/folder.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

TEST(ProblemToml, GivesItsLimitsItsReferenceAndItsSamples) {
  const Workspace work;
  work.write("p/problem.toml",
             "\xEF\xBB\xBFinput = 'N:1..9'\r\ntime = 0.5\r\nmemory = 64\r\ncompare = 'lines'\r\n");
  work.write("p/samples/1.in", "1");
  const Path answer = work.write("p/samples/1.out", "2");
  const Path reference = work.write("p/reference.py", "");
  const ProblemFiles files = read_problem_folder(work.path("p"));
  EXPECT_EQ(std::tuple(files.about.title, files.about.seconds, files.about.megabytes,
                       files.judging.match.blanks),
            std::tuple("p", 0.5, 64, Blanks::lines));
  EXPECT_EQ(files.reference, reference);
  EXPECT_EQ(files.fixed_cases.at(0).answer, answer);
}

TEST(ProblemToml, AMistakeIsPlacedInTheFile) {
  const Workspace work;
  work.write("p/c.py", "");
  for (const auto& [text, told] :
       {std::pair("input = 'N:1'\ncompare = 'line'", "line 2, column 11: compare must be"),
        {"input = 'N:1'\n tiem = 1", "line 2, column 2: there is no key 'tiem'"},
        {"input = 'N:1'\ntime = '1'", "line 2, column 8: time must be a number"},
        {"input = 'N:1'\nchecker = 'absent.py'", "line 2, column 11: there is no file"},
        {"input = 'N:1'\nchecker = 'c.py'\ntolerance = 1",
         "line 3, column 13: a checker decides alone"},
        {"time = 1\ninput = \"\"\"\nN:1\nA[M]:1\"\"\"", "line 4, column 3"},
        {"time = 1", "a problem needs 'input'"}}) {
    work.write("p/problem.toml", text);
    EXPECT_TRUE(holds(refusal_of([&] { read_problem_folder(work.path("p")); }), told));
  }
}

}  // namespace
}  // namespace banrye::fuzz
