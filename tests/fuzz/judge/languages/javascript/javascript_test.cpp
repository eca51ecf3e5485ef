#include <gtest/gtest.h>

#include "fuzz/judge/languages/language.hpp"
#include "tests/fuzz/judge/languages/hosts.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

TEST(JavaScript, ItsModulesComeWithIt) {
  const Workspace work;
  work.write("lib/part.js", "exports.value = 7;");
  EXPECT_EQ(work.output_of(work.build("a.js", "console.log(require('./lib/part').value);")), "7\n");
  EXPECT_EQ(work.output_of(
                work.build("a.mjs", "import all from './lib/part.js';\nconsole.log(all.value);")),
            "7\n");
}

TEST(WarmAgainstFresh, JavaScript) {
  expect_warm_as_fresh(
      "a.js", "const fs = require('fs'), k = +fs.readFileSync(0, 'utf8');\n",
      "if (k === {}) {{ {} }}\n", "",
      {{"console.log(7); process.exit(); console.log(8);", passes},
       {"console.log(fs.readFileSync('/dev/null').toJSON().data instanceof Array ? 8 : 7);",
        misprints},
       {"console.log(typeof setInterval === 'function' ? 8 : 7);", misprints},
       {"if (typeof count === 'undefined') count = 6; console.log(++count);", passes},
       {"console.log([].mine || 7); Array.prototype.mine = 8;", passes},
       {"console.log(Math.abs(7)); Math.abs = () => 8;", passes},
       {"console.log(7); Promise.reject(1);", crashes},
       {"console.log(7 + ' '.repeat(500000) + 8); process.exit();", misprints},
       {"console.log(7); process.on('exit', () => console.log(8));", misprints, false},
       {"console.log(7); process.exitCode = 3;", crashes, false},
       {"console.log(7); process.stdout.write(8);", crashes, false},
       {"console.log(7); console.count();", misprints, false},
       {"console.log(7); fs.closeSync(0); fs.readSync(0, Buffer.alloc(1));", crashes, false},
       {"require('child_process').execSync('echo 7', {stdio: 'inherit'});", passes, false}});
}

}  // namespace
}  // namespace banrye::fuzz
