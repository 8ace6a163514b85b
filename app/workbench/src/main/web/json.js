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
  find(pointer, child = (node, step) => node.children?.get(step)) {
    return nearest((this.#root ??= outline(this.text)), pointer, child);
  }

  /** The same in a model's answer, where a value may be wrapped and a map may be a list of entries. */
  findDecoded(pointer) {
    const keyOf = (entry) => {
      const key = entry.children?.get('key');
      return key && JSON.parse(this.text.slice(key.start, key.end));
    };
    const child = ({ children }, step) => {
      const parts = [...(children?.values() ?? [])];
      const entry = parts.find((part) => !part.key && keyOf(part) === step);
      const isWrapper = parts.length === 1 && parts[0].key;
      return children?.get(step) ?? entry?.children.get('value') ?? (isWrapper && child(parts[0], step));
    };
    return this.find(pointer, child);
  }

  /** The value at a pointer, or undefined. */
  at(pointer) {
    return stepsOf(pointer).reduce((value, step) => (value instanceof Object && Object.hasOwn(value, step) ? value[step] : undefined), this.value);
  }

  /** The value at a pointer, indented. `edits` gives other texts by pointer, or null to leave a value out. */
  pretty(pointer, edits = {}) {
    const present = Object.entries(edits).filter(([at]) => this.at(at) !== undefined);
    return print(this.text, this.find(pointer), '', new Map(present.map(([at, text]) => [this.find(at), text])));
  }

  /** The value at a pointer, by itself. */
  part(pointer) {
    const { start, end } = this.find(pointer);
    return new Json(this.text.slice(start, end));
  }
}

const stepsOf = (pointer) => pointer.split('/').slice(1).map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));

/** Follows a pointer through any tree for as long as `child` finds its steps. */
export function nearest(root, pointer, child) {
  let node = root;
  for (const step of stepsOf(pointer)) {
    const next = child(node, step);
    if (!next) break;
    node = next;
  }
  return node;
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

function print(text, node, indent, edits) {
  if (edits.has(node)) return edits.get(node);
  const source = ({ start, end }) => text.slice(start, end);
  if (!node.children) return source(node);
  const [opening, closing] = [text[node.start], text[node.end - 1]];
  const inner = indent + '  ';
  const children = [...node.children.values()].filter((child) => edits.get(child) !== null);
  const parts = children.map((child) => (child.key ? source(child.key) + ': ' : '') + print(text, child, inner, edits));
  const isShortList = opening === '[' && children.every((child) => !child.children) && parts.join().length < LINE_WIDTH;
  return isShortList || !parts.length
    ? opening + parts.join(', ') + closing
    : `${opening}\n${inner}${parts.join(',\n' + inner)}\n${indent}${closing}`;
}
