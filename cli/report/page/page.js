/* global add, addCopyButton, byId, Panel, Player, reports, words */
'use strict';

/** @type {Player | null} */
let player = null;

// Numbered lines that wrap, so a phone shows them whole. The numbers are not copied with them.
function addLines(parent, text, className, firstLine = 1) {
  const box = add(parent, 'div', '', `lines ${className}`);
  const lines = text.replace(/\n$/, '').split('\n');
  const lastLine = firstLine + lines.length - 1;
  box.style.setProperty('--gutter', `${String(lastLine).length + 1}ch`);
  box.style.counterReset = `line ${firstLine - 1}`;
  box.classList.toggle('single', lastLine === 1);
  for (const line of lines) {
    // The rest of a wrapped line starts to the right of its indent, unless that leaves it no room.
    const indent = line.match(/^[-+]?[ \t]*/)[0].replace(/\t/g, '    ').length;
    add(box, 'div', line).style.setProperty('--hang', `${Math.min(indent + (line[0] === '\t' ? 4 : 2), 16)}ch`);
  }
  return box;
}

const reveal = (box, part) => box.scrollTo(0, part.offsetTop - box.clientHeight / 3);

// The box holds `before`, and then `marked`, which lies within one line.
function markAfter(box, before, marked) {
  const lines = before.split('\n');
  const line = box.children[lines.length - 1];
  const start = lines.pop();
  const rest = line.textContent.slice(start.length + marked.length);
  line.textContent = start;
  const mark = add(line, 'mark', marked);
  line.append(rest);
  reveal(box, mark);
}

const BLOCKS = {
  heading: (parent, { text }) => add(parent, 'h2', text),
  paragraph(parent, { text }) {
    const paragraph = add(parent, 'p');
    const parts = text.split('`');
    if (parts.length % 2 === 0) paragraph.append(text);
    else parts.forEach((part, index) => paragraph.append(index % 2 ? add(paragraph, 'code', part) : part));
  },
  input(parent, { text }) {
    const row = add(parent, 'div', '', 'copyable');
    addCopyButton(row, add(row, 'pre', text, 'input'));
  },
  texts(parent, { items }) {
    const row = add(parent, 'div', '', 'texts');
    const sides = items.map(() => add(row, 'div'));  // All first, since they share the width.
    items.forEach(({ label, firstLine, parts }, index) => {
      const text = parts.join('');
      add(sides[index], 'h3', label);
      const box = addLines(sides[index], text || words.nothing, text ? '' : 'nothing', firstLine);
      if (text && parts.length > 1) markAfter(box, parts[0], parts[1]);
    });
  },
  source(parent, { text, marked, ranked }) {
    const links = add(parent, 'p', '', 'jumps');
    const box = addLines(parent, text, 'source');
    const lines = marked.map((line) => box.children[line - 1]).filter(Boolean);
    lines.forEach((line, index) => {
      line.classList.add('marked');
      if (!ranked) return;
      line.dataset.rank = index + 1;
      add(links, 'button', String(marked[index])).addEventListener('click', () => reveal(box, line));
    });
    if (lines.length > 0) reveal(box, lines[0]);
  },
  patch(parent, { text }) {
    [...addLines(parent, text, 'patch').children].forEach((line, index) => {
      const sign = index < 2 ? '@' : line.textContent[0];
      line.className = { '+': 'added', '-': 'removed', '@': 'place' }[sign] || '';
    });
  },
  panels(parent, { items }) {
    const row = add(parent, 'div', '', 'panels own');
    const pictures = items.map((item) => item.cells).filter(Boolean);
    for (const item of items) {
      const other = item.compared && items.find((one) => one.compared && one !== item);
      new Panel(row, item.heading, pictures).show(item, other);
    }
  },
  player(parent, block) {
    player = new Player(parent, block);
  },
  commands(parent, { items }) {
    for (const [label, text] of items) {
      add(parent, 'h3', label);
      const row = add(parent, 'div', '', 'copyable');
      addCopyButton(row, add(row, 'pre', text, 'command'));
    }
  },
  table(parent, { items }) {
    const table = add(add(parent, 'div', '', 'wide'), 'table', '', 'marks');
    items.forEach(({ cells, link }, index) => {
      const row = table.insertRow();
      if (link) add(row.insertCell(), 'a', cells[0]).href = link;
      for (const text of cells.slice(link ? 1 : 0)) add(row, index > 0 ? 'td' : 'th', text);
    });
  },
};

function showReport(index, step) {
  const report = reports[index];
  byId('reports').selectedIndex = index;
  document.title = report.title;
  Object.assign(byId('title'), { textContent: report.title, className: report.tone });
  byId('blocks').textContent = '';
  player = null;
  for (const block of report.blocks) BLOCKS[block.kind](byId('blocks'), block);
  if (player) player.goTo(step === null ? player.block.parting : Number(step));
}

// The address holds the report and the step, so a reload or a link comes back to them.
function followAddress() {
  const place = new URLSearchParams(location.hash.slice(1));
  const index = Number(place.get('report')) - 1;
  showReport(reports[index] ? index : 0, place.get('step'));
}

// Browsers limit how often this may be done, so it waits until a key or the slider is let go.
function updateAddress() {
  const parts = reports.length > 1 ? [`report=${byId('reports').selectedIndex + 1}`] : [];
  if (player && player.step !== (player.block.parting || 0)) parts.push(`step=${player.step}`);
  if (parts.join('&') !== location.hash.slice(1)) history.replaceState(null, '', `#${parts.join('&')}`);
}

document.documentElement.lang = words.language;
for (const report of reports) add(byId('reports'), 'option', report.title);
byId('reports').hidden = reports.length < 2;
byId('reports').addEventListener('change', () => showReport(byId('reports').selectedIndex, null));
document.addEventListener('keydown', (event) => player && player.press(event));
for (const name of ['click', 'change', 'keyup']) document.addEventListener(name, updateAddress);
addEventListener('hashchange', followAddress);
followAddress();
