// The probe of an instrumented JavaScript program; see fuzz/judge/instrument/probe.hpp. Node cannot map a file,
// so it is read at a case's first step, and written when the case ends.
'use strict';

const fs = require('fs');

const [FUEL, LOG_LENGTH, LOG_START, SIDE, MOST_VISITS] = [0, 1, 2, 3, 4];
const file = fs.openSync(process.env.BANRYE_PROBE, 'r+');
const lastTexts = new Map();
let words = null;
let log = [];

function wordsNow() {
  for (let count = LOG_START + 1; !words || words.byteLength < words[LOG_START]; count = words[LOG_START] / 4) {
    words = new Int32Array(count);
    fs.readSync(file, words, 0, words.byteLength, 0);
  }
  return words;
}

function finish() {
  if (!words) return;
  const text = Buffer.from(log.join('')).subarray(0, fs.fstatSync(file).size - words[LOG_START]);
  words[LOG_LENGTH] = text.length;
  fs.writeSync(file, words, 0, words.byteLength, 0);
  fs.writeSync(file, text, 0, text.length, words[LOG_START]);
  [words, log] = [null, []];
  lastTexts.clear();
}

/** @param {any} value @returns {string} */
function textOf(value, depth = 0) {
  if (Number.isInteger(value)) return `${value},`;
  if (typeof value !== 'object' || !value || depth > 3) return '?';
  const items = Object.values(value).slice(0, 8 * words[SIDE]);
  return `[${items.map((item) => textOf(item, depth + 1)).join('')}]`;
}

global.banrye = {
  /** @param {number} word */
  word: (word) => wordsNow()[word],
  /** @param {number} word */
  hit(word) {
    wordsNow()[word]++;
    if (--words[FUEL] < 0) throw new RangeError('out of fuel');
  },
  /** @param {number} point */
  pass(point) {
    this.hit(point);
    log.push(`\n${point} `);
    return words[point] <= words[MOST_VISITS];
  },
  /** @param {number} variable @param {any} value */
  see(variable, value) {
    const text = textOf(value);
    log.push(`\t${variable} ${lastTexts.get(variable) === text ? '' : text}`);
    lastTexts.set(variable, text);
  },
};
process.on('beforeExit', finish).on('exit', finish);
