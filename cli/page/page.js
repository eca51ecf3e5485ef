'use strict';

// Whatever came from a program or a file name goes in through textContent, and never as markup.
/** @type {(id: string) => any} */
const byId = (id) => document.getElementById(id);
const { words, reports } = JSON.parse(byId('data').textContent);
const MARKS = ['merged', 'path', 'die'];
let report;
let step = 0;

function add(parent, tag, text = '', className = '') {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text, className }));
}

function drawGrid(parent, cells, className, otherCells) {
  const table = add(add(parent, 'div', '', 'scroll'), 'table', '', className);
  cells.forEach((values, row) => {
    const line = table.insertRow();
    values.forEach((value, column) => {
      const cell = add(line, 'td', value ? String(value) : '', value ? 'tile' : '');
      cell.classList.toggle('differs', Boolean(otherCells) && otherCells[row][column] !== value);
    });
  });
  return table;
}

const netOf = ([north, west, top, east, south, bottom]) => [[0, north, 0], [west, top, east], [0, south, 0], [0, bottom, 0]];

function drawPlay(play, other, sign) {
  const panel = add(byId('plays'), 'div', '', 'play');
  add(panel, 'h2', `${sign}${play.name}: ${words.answer} ${play.answer}`);
  const frame = play.frames[step];
  const columns = play.pictures[0][0].length;
  panel.style.setProperty('--least', `${Math.max(9.5, columns * (columns > 8 ? 1.5 : 3))}rem`);
  if (!frame) {
    add(panel, 'p', words.ended);
    return;
  }
  const twin = other && other.frames[step];
  add(panel, 'p', frame.title);
  const table = drawGrid(panel, play.pictures[frame.picture], columns > 8 ? 'large' : '', twin && other.pictures[twin.picture]);
  for (const [row, column, kind] of frame.marks) {
    const cell = table.rows[row] && table.rows[row].cells[column];
    if (cell) cell.classList.add(MARKS[kind]);
  }
  add(panel, 'p', frame.facts);
  if (frame.net) drawGrid(panel, netOf(frame.net), 'net', twin && netOf(twin.net));
}

function goTo(wanted) {
  const last = Math.max(0, ...report.plays.map((play) => play.frames.length - 1));
  step = Math.max(0, Math.min(last, wanted));
  Object.assign(byId('slider'), { max: last, value: step });
  byId('position').textContent = `${step} / ${last}`;
  byId('first').disabled = byId('previous').disabled = step === 0;
  byId('last').disabled = byId('next').disabled = step === last;
  byId('banner').textContent = step === report.parting ? `\u2260 ${words.parting}` : '';
  byId('plays').textContent = '';
  const [right, wrong] = report.plays;
  if (right) drawPlay(right, wrong, wrong ? '\u2713 ' : '');
  if (wrong) drawPlay(wrong, right, '\u2717 ');
}

function show(index) {
  report = reports[index];
  document.title = byId('title').textContent = report.title;
  byId('paragraphs').textContent = '';
  for (const paragraph of report.paragraphs) add(byId('paragraphs'), 'p', paragraph);
  for (const part of ['input', 'output']) {
    byId(part).textContent = report[part];
    byId(`${part}-part`).hidden = !report[part];
  }
  byId('copy').textContent = words.copy;
  byId('trace').hidden = report.plays.length === 0;
  byId('parting').hidden = report.parting === null;
  goTo(report.parting || 0);
}

// A page that was opened from a file may be refused the clipboard. A selection always works.
async function copyInput() {
  try {
    await navigator.clipboard.writeText(report.input);
  } catch (refused) {
    getSelection().selectAllChildren(byId('input'));
    if (!document.execCommand('copy')) return;
  }
  byId('copy').textContent = words.copied;
}

const MOVES = {
  first: () => 0,
  previous: () => step - 1,
  next: () => step + 1,
  last: () => Infinity,
  parting: () => report.parting,
};
const KEYS = { Home: 'first', ArrowLeft: 'previous', ArrowRight: 'next', End: 'last' };

document.documentElement.lang = words.language;
for (const element of document.querySelectorAll('[data-word]')) element.textContent = words[element.getAttribute('data-word')];
for (const [id, wanted] of Object.entries(MOVES)) byId(id).addEventListener('click', () => goTo(wanted()));
byId('slider').addEventListener('input', () => goTo(Number(byId('slider').value)));
byId('copy').addEventListener('click', copyInput);
document.addEventListener('keydown', (event) => {
  if (!KEYS[event.key] || event.altKey || event.metaKey || event.target === byId('reports')) return;
  event.preventDefault();
  goTo(MOVES[KEYS[event.key]]());
});
for (const each of reports) add(byId('reports'), 'option', each.title);
byId('reports').hidden = reports.length < 2;
byId('reports').addEventListener('change', () => show(byId('reports').selectedIndex));
show(0);
