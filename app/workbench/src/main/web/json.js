// JavaScript's values round big numbers and reorder keys such as "404". So whatever is shown,
// copied or sent on is cut from the text, and parsed values serve only for decisions.

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\]]|[^\s{}[\],:"]+/g;
const LINE_WIDTH = 56;

/** A JSON text, with the place of each of its values. */
export class Json {
  #root;

  /** Throws a SyntaxError if the text is not JSON. */
  constructor(text) {
    this.text = text;
    this.value = JSON.parse(text);
  }

  /** The node at an RFC 6901 pointer or, if there is none, the nearest one around it. */
  find(pointer) {
    let node = (this.#root ??= outline(this.text));
    for (const step of pointer.split('/').slice(1)) {
      const child = node.children?.get(step.replaceAll('~1', '/').replaceAll('~0', '~'));
      if (!child) break;
      node = child;
    }
    return node;
  }

  /** The value at a pointer, indented. */
  pretty(pointer) {
    return print(this.text, this.find(pointer), '');
  }
}

export const pointerTo = (...steps) =>
  steps.map((step) => '/' + String(step).replaceAll('~', '~0').replaceAll('/', '~1')).join('');

/** Nodes of {start, end, key, children}, where `key` is the {start, end} of a member's name. */
function outline(text) {
  const top = { children: new Map() };
  const open = [top];
  let key;
  for (const { 0: token, index: start } of text.matchAll(TOKEN)) {
    const parent = open.at(-1);
    const end = start + token.length;
    if (token === '}' || token === ']') {
      open.pop().end = end;
    } else if (text[parent.start] === '{' && !key) {
      key = { start, end, name: JSON.parse(token) };
    } else {
      const node = { start, end, key };
      parent.children.set(key?.name ?? String(parent.children.size), node);
      key = undefined;
      if (token === '{' || token === '[') {
        node.children = new Map();
        open.push(node);
      }
    }
  }
  return top.children.get('0');
}

function print(text, node, indent) {
  const source = ({ start, end }) => text.slice(start, end);
  if (!node.children) return source(node);
  const [opening, closing] = [text[node.start], text[node.end - 1]];
  const inner = indent + '  ';
  const children = [...node.children.values()];
  const parts = children.map((child) => (child.key ? source(child.key) + ': ' : '') + print(text, child, inner));
  const isShortList = opening === '[' && children.every((child) => !child.children) && parts.join().length < LINE_WIDTH;
  return isShortList || !parts.length
    ? opening + parts.join(', ') + closing
    : `${opening}\n${inner}${parts.join(',\n' + inner)}\n${indent}${closing}`;
}
