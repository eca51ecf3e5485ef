/* exported add, addCopyButton, byId, reports, words */
'use strict';

/** @type {(id: string) => any} */
const byId = (id) => document.getElementById(id);
const { words, reports } = JSON.parse(byId('data').textContent);

// Whatever came from a program or a file name goes in through textContent, and never as markup.
function add(parent, tag, text = '', className = '') {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text, className }));
}

// A page that was opened from a file may be refused the clipboard. A selection always works.
function addCopyButton(parent, element) {
  const button = add(parent, 'button', words.copy, 'copy');
  let reset;
  button.addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(element.textContent);
    } catch (refused) {
      getSelection().selectAllChildren(element);
      if (!document.execCommand('copy')) return;
    }
    button.textContent = words.copied;
    clearTimeout(reset);
    reset = setTimeout(() => { button.textContent = words.copy; }, 2000);
  });
}
