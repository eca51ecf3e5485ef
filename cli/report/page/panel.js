/* global add, words */
/* exported Panel */
'use strict';

const MARKS = ['merged', 'path', 'die'];
const NET_PLACES = ['1 / 2', '2 / 1', '2 / 2', '2 / 3', '3 / 2', '2 / 4'];
const MOST_COLUMNS_IN_FULL = 8;

// toFixed gives every digit of a large power of two, which String rounds.
function labelOf(value, columns) {
  let unit = 0;
  for (; columns > MOST_COLUMNS_IN_FULL && value > 0 && value % 1024 === 0; unit++) value /= 1024;
  return value === 0 ? '' : value.toFixed(0) + ['', ...'kMGTPE'][unit];
}

const dieOf = (state) => (state.marks || []).find((mark) => MARKS[mark[2]] === 'die');

// One state: a board with numbered rows and columns, some facts, and perhaps a die's faces.
// The board is made once, and sized for all the pictures that it will show, so nothing moves.
class Panel {
  constructor(parent, heading, pictures) {
    this.element = add(parent, 'div', '', 'panel');
    this.heading = add(this.element, 'h3');
    add(this.heading, 'span', heading);
    this.title = add(this.element, 'p', '', 'title');
    this.body = add(this.element, 'div');
    this.cells = pictures.length > 0 ? this.makeBoard(pictures) : [];
    this.facts = add(this.body, 'p', '', 'facts');
    this.net = add(this.body, 'div', '', 'net');
  }

  makeBoard(pictures) {
    const columns = pictures[0][0].length;
    const labels = [...new Set(pictures.flat(2))].map((value) => labelOf(value, columns));
    this.isShortened = labels.some((label) => /\D/.test(label));
    this.element.style.setProperty('--columns', columns);
    this.element.style.setProperty('--digits', Math.max(2, ...labels.map((label) => label.length)));
    const table = add(add(this.body, 'div', '', 'board'), 'table');
    const top = table.insertRow();
    for (let column = 0; column <= columns; column++) add(top, 'th', column > 0 ? String(column) : '');
    return pictures[0].map((values, row) => {
      const line = table.insertRow();
      add(line, 'th', String(row + 1));
      return values.map(() => line.insertCell());
    });
  }

  // What differs from `other`, if there is one, is marked.
  show(state, other) {
    this.title.textContent = state ? state.title : words.ended;
    this.body.style.visibility = state ? '' : 'hidden';
    if (!state) return;
    this.showBoard(state, other);
    this.facts.textContent = this.net.textContent = '';
    state.facts.forEach((fact, index) => {
      add(this.facts, 'span', fact, other && other.facts[index] !== fact ? 'differs' : '');
    });
    (state.net || []).forEach((value, index) => {
      const face = add(this.net, 'div', '', other && other.net[index] !== value ? 'differs' : '');
      face.style.gridArea = NET_PLACES[index];
      add(face, 'small', words.faces[index]);
      add(face, 'span', String(value));
    });
  }

  showBoard(state, other) {
    this.cells.forEach((line, row) => line.forEach((cell, column) => {
      const value = state.cells[row][column];
      cell.textContent = labelOf(value, line.length);
      cell.className = value ? 'tile' : '';
      cell.classList.toggle('differs', Boolean(other) && other.cells[row][column] !== value);
    }));
    for (const [row, column, kind] of state.marks || []) {
      const cell = (this.cells[row] || [])[column];  // A wrong die may have left the map.
      if (!cell) continue;
      cell.classList.add(MARKS[kind]);
      if (MARKS[kind] !== 'die') continue;
      cell.dataset.arrow = state.arrow;
      if (other && String(dieOf(other)) !== String(dieOf(state))) cell.classList.add('differs');
    }
  }
}
