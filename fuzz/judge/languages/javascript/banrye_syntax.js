// Lists every line of an instrumented JavaScript file that does not parse. Node stops at the first.
// An edit stands on lines of its own, so the search goes on once it is blanked.
'use strict';

const vm = require('vm');

const name = process.argv[2];
const lines = require('fs').readFileSync(name, 'utf8').replace(/^#!/, '//').split('\n');
const blamed = new Set();
for (;;) {
  try {
    vm.compileFunction(lines.join('\n'), [], { filename: name });
    break;
  } catch (error) {
    const line = Number(/:(\d+)/.exec(error.stack)[1]);
    process.exitCode = 1;
    if (blamed.has(line) || line > lines.length) break;
    blamed.add(line);
    console.error(`${name}:${line}: error: ${error.message}`);
    lines[line - 1] = lines[line - 1].startsWith('(') ? '(0)' : '{}';
  }
}
