// Loaded before a program in a fresh Node. A judge's stdout is a file, which takes each write whole.
// Ours is a pipe, where process.exit() would drop all but the first 64 KB.
'use strict';

const handle = process.stdout._handle;
if (handle && handle.setBlocking) handle.setBlocking(true);
