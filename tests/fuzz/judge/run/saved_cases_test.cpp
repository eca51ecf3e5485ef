#include <gtest/gtest.h>

#include "fuzz/judge/run/saved_cases.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

std::string file_names(const std::vector<Path>& files) {
  std::vector<std::string> names;
  names.reserve(files.size());
  for (const Path& file : files) names.push_back(file.filename());
  return join(names, " ");
}

TEST(SavedCases, EachToolsFilesAreFoundBesideTheirOwnSource) {
  const Workspace work;
  for (const char* name :
       {"a.cpp", "a_1.in", "a_1.ans", "a_b.cpp", "a_b_1.in", "c.py", ".cph/.c.py_9f.prob",
        ".cph/.d.py_11.prob", "test/sample-1.in", "test/sample-1.out"})
    work.write(name, "");
  const auto beside = [&](const char* source) {
    return file_names(case_files_beside({work.path(source)}));
  };
  EXPECT_EQ(beside("a.cpp"), "a_1.in");
  EXPECT_EQ(beside("c.py"), ".c.py_9f.prob");
  EXPECT_EQ(beside("e.py"), "sample-1.in");
  EXPECT_TRUE(holds(refusal_of([&] {
                      case_files_beside({work.path("a.cpp"), work.path("c.py")});
                    }),
                    "each have cases of their own"));
  EXPECT_EQ(file_names(case_files_in(work.folder.path(), {work.path("a.cpp")}, true)),
            "a_1.in sample-1.in");
  EXPECT_TRUE(
      holds(refusal_of([&] { case_files_in(work.folder.path(), {work.path("e.py")}, true); }),
            "several other sources"));
}

TEST(SavedCases, CphsFileGivesItsTestsOrNamesItsFault) {
  const Workspace work;
  const auto read = [&](const std::string& text) {
    return read_cph(work.write(".a.py_1.prob", text));
  };
  const std::vector<SavedCase> cases =
      read(R"({"tests": [{"input": "2\n", "output": "4"}, {"input": "", "output": ""}]})").value();
  ASSERT_EQ(cases.size(), 1U);
  EXPECT_EQ(std::pair(cases[0].input, cases[0].answer),
            std::pair(number(2).text(), std::string("4")));
  EXPECT_TRUE(holds(refusal_of([&] { read("{\n\"tests\": [,"); }), "line 2, column 11"));
  EXPECT_TRUE(holds(refusal_of([&] { read(R"({"tests": [{"input": 2}]})"); }), "no list of tests"));
  EXPECT_TRUE(holds(refusal_of([&] { read(R"({"interactive": true})"); }), "interactive"));
}

}  // namespace
}  // namespace banrye::fuzz
