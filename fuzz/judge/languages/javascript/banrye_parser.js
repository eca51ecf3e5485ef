// Prints the syntax tree of a JavaScript file, as fuzz/judge/languages/syntax_tree.hpp describes it.
// Arguments: Acorn's file, the source, and the file to write.
'use strict';

const fs = require('fs');
const acorn = require(process.argv[2]);

const KINDS = {
  ArrayExpression: 'list', ArrayPattern: 'list', ArrowFunctionExpression: 'function',
  AssignmentExpression: 'assignment', BinaryExpression: 'binary', BlockStatement: 'block',
  BreakStatement: 'break', CallExpression: 'call', ClassDeclaration: 'record',
  ConditionalExpression: 'conditional', ContinueStatement: 'continue', DoWhileStatement: 'loop',
  ExpressionStatement: 'simple', ForInStatement: 'loop', ForOfStatement: 'loop', ForStatement: 'loop',
  FunctionDeclaration: 'function', FunctionExpression: 'function', Identifier: 'name',
  IfStatement: 'if', LogicalExpression: 'binary', MemberExpression: 'member', NewExpression: 'call',
  ReturnStatement: 'return', SwitchCase: 'label', UnaryExpression: 'unary', UpdateExpression: 'unary',
  VariableDeclaration: 'declaration', WhileStatement: 'loop',
};
const ROLES = {
  test: 'condition', init: 'init', update: 'step', body: 'body', consequent: 'body', alternate: 'otherwise',
};

const source = fs.readFileSync(process.argv[3], 'utf8');
const bytesBefore = [0];
for (const letter of source) {
  const before = bytesBefore[bytesBefore.length - 1];
  for (let half = 0; half < letter.length; half++) bytesBefore.push(before + Buffer.byteLength(letter));
}
const lines = [];

/** @param {number} depth @param {string} kind @param {string} role @param {any} node */
function print(depth, kind, role, node, spelling = '') {
  lines.push([depth, kind, role, bytesBefore[node.start], bytesBefore[node.end], spelling].join('\t'));
}

/** @param {any} node */
function kindOf(node) {
  if (node.directive || node.type === 'ImportDeclaration') return 'opaque';
  if (node.type === 'Literal') return /number|string|boolean/.test(typeof node.value) ? typeof node.value : 'expression';
  if (node.type === 'MemberExpression' && node.computed) return 'index';
  return KINDS[node.type] || (/Statement$/.test(node.type) ? 'statement' : 'expression');
}

/** The variables of a pattern, such as `[a, b]`. @param {any} node @param {number} depth @param {string} role */
function declare(node, depth, role) {
  if (node.type === 'Identifier') print(depth, 'variable', role, node, node.name);
  const parts = node.elements || node.properties || [node.left, node.argument, node.value];
  for (const part of parts) if (part && part.type) declare(part, depth, role);
}

/** @param {any} node @param {number} depth @param {string} role */
function visit(node, depth, role) {
  if (node.type === 'VariableDeclarator') {
    const plain = node.id.type === 'Identifier';
    if (plain) print(depth, 'variable', role, node, node.id.name);
    else declare(node.id, depth, role);
    if (node.init) visit(node.init, depth + Number(plain), 'plain');
    return;
  }
  const kind = kindOf(node);
  print(depth, kind, role, node, (node.id || (kind === 'member' && node.property) || {}).name);
  for (const [field, value] of Object.entries(kind === 'opaque' ? {} : node)) {
    if (/^(id|key|label)$/.test(field) || (field === 'property' && kind === 'member')) continue;
    const steers = kind === 'if' || kind === 'loop';
    const own = node.type === 'LabeledStatement' ? 'labelled' : field === 'callee' ? field : 'plain';
    for (const part of [].concat(value)) {
      if (!part || !part.type) continue;
      if (field === 'params') declare(part, depth + 1, 'parameter');
      else visit(part, depth + 1, (steers && ROLES[field]) || own);
    }
  }
}

const tree = acorn.parse(source, {
  ecmaVersion: 'latest', allowHashBang: true, allowReturnOutsideFunction: true,
  allowImportExportEverywhere: true, allowAwaitOutsideFunction: /^import /m.test(source),
});
for (const statement of tree.body) visit(statement, 0, 'plain');
fs.writeFileSync(process.argv[4], `${lines.join('\n')}\n`);
