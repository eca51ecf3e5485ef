// The warm host for Node: compiles the program once, and runs it again for each case. A case has
// ended when the event loop has nothing left to do, and what it did to the globals is then undone.
//
// The program gets stand-ins for `process`, `console` and `require`. If it asks one of them for more
// than is modelled here, the host ends, and fresh processes take over.
'use strict';

const fs = require('fs');
const path = require('path');
const stream = require('stream');
const util = require('util');
const vm = require('vm');

const REQUESTS = 3;
const REPLIES = 4;
const EXIT = Symbol('exit');
const CHUNK = 65536; // What Node reads of a file at a time.
const realProcess = process;
const realConsole = console;

const file = path.resolve(realProcess.argv[2]);
const source = fs.readFileSync(file, 'utf8').replace(/^#!.*/, '');
const program = vm.compileFunction(
  source, ['exports', 'require', 'module', '__filename', '__dirname'], { filename: file });

// The program shares our realm, as it shares Node's, so that `instanceof` and prototypes work alike.
const changeable = vm.runInNewContext('Object.getOwnPropertyNames(this)')
  .filter((name) => /^(Array|Function|Number|Object|String)$/.test(name) || source.includes(name))
  .map((name) => global[name]).filter((value) => Object(value) === value && value !== global)
  .flatMap((value) => [value, value.prototype || {}]).concat(global);
// From Node 22, the first look at `global` loads parts of Node, which add to it what cannot be deleted.
Object.getOwnPropertyDescriptors(global);
const pristine = changeable.map((object) => Object.getOwnPropertyDescriptors(object));

function restoreGlobals() {
  changeable.forEach((object, index) => {
    for (const key of Reflect.ownKeys(object)) {
      const old = Object.prototype.hasOwnProperty.call(pristine[index], key) && pristine[index][key];
      const same = old && (old.get || Object.is(old.value, object[key]));
      if (!same && !(old ? Reflect.defineProperty(object, key, old) : Reflect.deleteProperty(object, key))) giveUp();
    }
  });
}

function giveUp() {
  realProcess.exit(0);
}

/**
 * Has the members of `own`, and those of `real` that are named.
 * @param {object} real @param {string} names @param {object} own
 */
function standIn(real, names, own) {
  const shared = new Set(names.split(' '));
  return new Proxy(own, {
    get: (_, key) => (key in own ? own[key] : shared.has(String(key)) ? real[key] : giveUp()),
    set: () => Boolean(giveUp()),
  });
}

/** @type {{output: string, status: number, over: boolean, started: object}} */
let current;

function flush() {
  const bytes = Buffer.from(current.output);
  current.output = '';
  for (let done = 0; done < bytes.length; ) done += fs.writeSync(1, bytes, done);
}

/** @param {unknown} text @param {unknown[]} more */
function print(text, ...more) {
  if (typeof text !== 'string' || more.length > 0) giveUp();
  if (!current.over) current.output += text;
  if (current.output.length > CHUNK) flush();
  return true;
}

function* chunksOfStdin() {
  const bytes = fs.readFileSync(0);
  for (let at = 0; at < bytes.length; at += CHUNK) yield bytes.subarray(at, at + CHUNK);
}

// Streams cost more than most cases, so each is made only if the program asks for it.
function processForCase() {
  let stdin;
  let stdout;
  const ends = { end: giveUp, destroy: giveUp, cork: giveUp };
  return standIn(realProcess, 'cpuUsage cwd env hrtime memoryUsage nextTick platform stderr uptime version', {
    argv: [realProcess.argv[0], file],
    get stdin() {
      return (stdin = stdin || Object.assign(stream.Readable.from(chunksOfStdin(), { objectMode: false }), { fd: 0 }));
    },
    get stdout() {
      return (stdout = stdout || Object.assign(new stream.Writable(), { fd: 1, write: print }, ends));
    },
    exit(status = 0) {
      if (!Number.isInteger(status)) giveUp();
      if (!current.over) Object.assign(current, { status: status & 255, over: true });
      throw EXIT;
    },
  });
}

/** @param {string} name */
function requireForCase(name) {
  const plain = name.replace(/^node:/, '');
  if (plain === 'process' || plain === 'console') return global[plain];
  if (plain === 'fs') return standIn(fs, 'existsSync readFileSync readSync', {});
  return /^(assert|events|os|path|readline|util)$/.test(plain) ? require(name) : giveUp();
}

function runCase() {
  current = { output: '', status: 0, over: false, started: realProcess.cpuUsage() };
  const log = (...values) => void print(`${util.format(...values)}\n`);
  global.console = standIn(realConsole, 'assert error trace warn', { log, info: log, debug: log });
  global.process = processForCase();
  const programModule = { exports: {} };
  const programRequire = Object.assign((name) => requireForCase(name), { main: programModule });
  program.call(programModule.exports, programModule.exports, programRequire, programModule, file, path.dirname(file));
}

realProcess.on('uncaughtException', (error) => {
  if (error !== EXIT && !current.over) Object.assign(current, { status: 1, over: true });
});

realProcess.on('beforeExit', () => {
  let microseconds = 0;
  if (current) {
    restoreGlobals();
    flush();
    const used = realProcess.cpuUsage(current.started);
    microseconds = used.user + used.system;
  }
  fs.writeSync(REPLIES, `${current ? current.status << 8 : 0} ${microseconds} 0\n`);
  if (fs.readSync(REQUESTS, Buffer.alloc(1), 0, 1, null) === 1) setImmediate(runCase);
});
