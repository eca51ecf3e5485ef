#include <gtest/gtest.h>

#include "fuzz/judge/languages/python/imports.hpp"
#include "tests/fuzz/judge/languages/hosts.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

TEST(Python, ItsModulesComeWithItAndHideNoLibrary) {
  const Workspace work;
  work.write("tools/__init__.py", "");
  work.write("tools/reading.py", "from .deeper import rest");
  work.write("tools/deeper.py", "rest = 7");
  work.write("heapq.py", "raise SystemExit(3)");
  EXPECT_EQ(
      work.output_of(work.build(
          "main.py", "import heapq, os as tools\nfrom tools import reading\nprint(reading.rest)")),
      "7\n");
}

TEST(Python, ModulesThatItPutsOnThePathAreFound) {
  const Workspace work;
  work.write("above.py", "a = 1");
  work.write("mine/lib/pack/inner.py", "b = 2");
  EXPECT_EQ(work.output_of(work.build("mine/a.py",
                                      "import sys\nsys.path += ['..', 'lib']\nimport above\nfrom "
                                      "pack import (\n    inner,\n)\nprint(above.a + inner.b)")),
            "3\n");
}

TEST(WarmAgainstFresh, Python) {
  expect_warm_as_fresh(
      "a.py",
      "import atexit, io, os, subprocess, sys, threading\n"
      "class Loud:\n    def __del__(self): print(8)\nk = int(input())\n",
      "if k == {}: {}\n", "",
      {{"print(7); sys.stdin.close(); sys.stdout.close()", passes},
       {"o = open(1, 'w', closefd=False); o.write('7')", passes},
       {"print(7); o = open(1, 'w', closefd=False); o.write('8')", misprints},
       {"print(7); sys.stdout = io.StringIO()", passes},
       {"print(7); os._exit(0)", misprints},
       {"print(7); loud = Loud()", misprints},
       {"import weakref; print(7); s = set(); weakref.finalize(s, print, 8)", misprints},
       {"print(7); atexit.register(print, 8)", misprints},
       {"print(7); os.close(1)", crashes},
       {"print(7); sys.exit('done')", crashes},
       {"print(7); sys.exit(256)", passes},
       {"print(7); os.fork() and os.wait()", misprints},
       {"subprocess.run(['echo', '7'])", passes},
       {"import concurrent.futures as f; f.ThreadPoolExecutor().submit(print, 7)", passes},
       {"threading.Thread(target=lambda: [][7]).start()", crashes}});
}

}  // namespace
}  // namespace banrye::fuzz
