/* global add, Panel, words */
/* exported Player */
'use strict';

const KEYS = { Home: 'first', ArrowLeft: 'previous', ArrowRight: 'next', End: 'last' };

// One or two plays, and the controls that step through them.
class Player {
  constructor(parent, block) {
    this.block = block;
    this.step = 0;
    this.last = Math.max(...block.plays.map((play) => play.frames.length - 1));
    this.moves = {
      first: () => 0,
      previous: () => this.step - 1,
      next: () => this.step + 1,
      last: () => this.last,
      parting: () => block.parting,
    };
    this.element = add(parent, 'section', '', 'player');
    this.makeControls(add(this.element, 'nav'));
    const row = add(this.element, 'div', '', 'panels');
    const pictures = block.plays.flatMap((play) => play.pictures);
    this.panels = block.plays.map((play) => new Panel(row, play.heading, pictures));
    block.plays.forEach((play, index) => {
      this.panels[index].heading.dataset.other = (block.plays[1 - index] || play).heading;
      add(this.panels[index].element, 'p', play.remark, 'remark');
    });
    add(this.element, 'p', this.legend(), 'legend');
  }

  makeControls(bar) {
    const button = (name, text) => {
      const made = Object.assign(add(bar, 'button', text), { id: name, title: words[name] });
      made.setAttribute('aria-label', words[name]);
      made.addEventListener('click', () => this.goTo(this.moves[name]()));
      return made;
    };
    const field = (parent, id, type) => {
      const made = Object.assign(add(parent, 'input'), { id, type, min: 0, max: this.last });
      made.setAttribute('aria-label', words.step);
      made.addEventListener('input', (event) => this.takeNumber(made.value, event.data));
      return made;
    };
    button('first', '|\u2039');
    button('previous', '\u2039');
    const counter = add(bar, 'label');
    const number = field(counter, 'number', 'number');
    // So that the next number replaces this one.
    for (const name of ['focus', 'click']) number.addEventListener(name, () => number.select());
    number.addEventListener('keyup', (event) => event.key === 'Enter' && number.select());
    counter.append(` / ${this.last}`);
    button('next', '\u203a');
    button('last', '\u203a|');
    this.fields = [number, field(bar, 'slider', 'range')];
    this.partingButton = button('parting', `\u2260 ${words.parting}`);
    this.partingButton.hidden = this.block.parting === null;
  }

  legend() {
    const { plays, parting } = this.block;
    const applies = {
      merged: !plays[0].frames[0].net,
      die: plays[0].frames[0].net,
      differs: parting !== null,
      short: this.panels[0].isShortened,
      keys: matchMedia('(pointer: fine)').matches,
    };
    return Object.keys(applies).filter((key) => applies[key]).map((key) => words.legend[key]).join(' ');
  }

  // A digit that would lead past the last step begins another number.
  takeNumber(value, typed) {
    if (value !== '') this.goTo(Number(Number(value) > this.last && typed ? typed : value));
  }

  goTo(wanted) {
    this.step = Math.max(0, Math.min(this.last, Math.trunc(wanted) || 0));
    for (const field of this.fields) field.value = this.step;
    this.partingButton.setAttribute('aria-pressed', this.step === this.block.parting);
    const states = this.block.plays.map(({ frames, pictures }) => {
      const frame = frames[this.step];
      return frame && { ...frame, cells: pictures[frame.picture] };
    });
    this.panels.forEach((panel, index) => panel.show(states[index], this.block.compared && states[1 - index]));
  }

  // Elsewhere on the page, Home and End scroll, and the arrows work a field or a long line.
  press(event) {
    const move = KEYS[event.key];
    const isOurs = this.element.contains(event.target) || event.key.startsWith('Arrow');
    if (!move || !isOurs || event.altKey || event.metaKey || event.shiftKey) return;
    if (event.target instanceof Element && event.target.matches('input, select, pre')) return;
    event.preventDefault();
    this.goTo(this.moves[move]());
  }
}
