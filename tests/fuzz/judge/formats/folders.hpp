// What the tests of problem folders and packages share.
#pragma once

#include "fuzz/judge/formats/folder_problem.hpp"
#include "fuzz/search/suite.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {

inline ProblemFiles read_written(const Workspace& work, const Files& files) {
  for (const auto& [name, text] : files) work.write("p/" + name, text);
  return read_problem_folder(work.path("p"));
}

inline ProblemPointer open_written(const Workspace& work, const Files& files) {
  return make_problem(read_written(work, files),
                      {.cache = work.path("cache"), .out = work.path("out")});
}

/// Unless the files say otherwise, its reference is right. With no shape it is not explored at
/// length.
inline ProblemPointer open_folder(const Workspace& work, const std::string& keys, Files files) {
  files.emplace("problem.toml", keys);
  files.emplace("reference.py", "print(2 * int(input()))");
  return open_written(work, files);
}

/// It takes any numbers whose sum is the input, and does not read the answer.
inline const std::string checks_a_sum =
    "import sys\nn, parts = (open(name).read().split() for name in sys.argv[1:3])\n"
    "if sum(map(int, parts)) != int(n[0]): sys.exit('no such sum')";

/// What a line of shell prints, in the workspace's folder. The system's own Python starts soonest.
inline std::string shell_output(const Workspace& work, const std::string& script) {
  std::string printed;
  run_to_end({"/bin/sh", "-c", "PATH=/usr/bin:$PATH\n" + script},
             [&](std::string_view line) { printed += format("{}\n", trimmed(line)); }, {},
             {.folder = work.folder.path()});
  return printed;
}

}  // namespace banrye::fuzz
