// The page's small parts. Strings become text nodes, never markup.

const LONGEST_COLOURED = 100_000;

const TONES = {
  good: ['accepted', 'migrated', 'compatible', 'valid', 'latest', 'migrates'],
  bad: ['rejected', 'breaking', 'error', 'problem', 'withdrawn', 'refused'],
  warn: ['warning', 'relaxed', 'narrowed', 'unknown', 'tightened', 'stale', 'accepted_break'],
};

export const byId = (id) => document.getElementById(id);

export function element(tag, properties, ...children) {
  return fill(Object.assign(document.createElement(tag), properties), ...children);
}

/** Replaces the children. Lists are flattened, and what is false or empty is left out. */
export function fill(parent, ...children) {
  parent.replaceChildren();
  children.flat(Infinity).filter(Boolean).forEach((child) => parent.append(child));
  return parent;
}

export const option = (value, label = value) => element('option', { value }, label);

export const note = (...children) => element('p', { className: 'note' }, children);

export const list = (items) => items.length > 0 && element('ul', { className: 'items' }, items);

export const count = (number, noun) => `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;

export function badge(word, label = word) {
  const tone = Object.keys(TONES).find((each) => TONES[each].includes(word)) ?? 'info';
  return element('span', { className: `badge ${tone}` }, label);
}

/** A line of a list: a change, finding or error. With `show`, it is a button that shows its place. */
export function item({ kind, place, message, hint, sample, rule, show }) {
  const parts = [
    element('span', { className: 'about' }, badge(kind), place && breakable(place), rule && element('small', {}, rule)),
    element('span', { className: 'message' }, message),
    hint && element('span', { className: 'quiet' }, hint),
    sample && element('code', {}, sample),
  ];
  const properties = show && { type: 'button', title: 'Show its place', onclick: show };
  return element('li', {}, element(show ? 'button' : 'div', { className: 'item', ...properties }, parts));
}

const breakable = (pointer) => element('code', {}, pointer.split(/(?=\/)/).map((step) => [step, element('wbr', {})]));

export const problemList = (problem, show) =>
  list([item({ kind: 'problem', rule: problem.code, message: problem.message, show })]);

/** Read-only JSON, which the keyboard can scroll. */
export function code(text, label) {
  const lines = text.length <= LONGEST_COLOURED ? text.split(/(?<=\n)/).map(colouredLine) : text;
  return element('pre', { className: 'code', tabIndex: 0, role: 'group', ariaLabel: label }, lines);
}

/** The lines of indented JSON can be coloured one by one: only a key has a colon after it. */
function colouredLine(text) {
  const line = element('span', { className: 'line' });
  line.style.setProperty('--indent', `${text.search(/\S/) + 2}ch`);
  CodeMirror.runMode(text, 'application/json', (token, style, _, start) => {
    const kind = style && text[start + token.length] === ':' ? 'property' : style;
    line.append(kind ? element('span', { className: `cm-${kind}` }, token) : token);
  });
  return line;
}

/** A button that copies the code block that is inside `container` at the time, unless a newer one is on its way. */
export function copyButton(container, label) {
  const button = element('button', { type: 'button', className: 'copy', ariaLabel: `Copy ${label}` }, 'Copy');
  button.onclick = async () => {
    setTimeout(() => fill(button, 'Copy'), 1500);
    if (button.closest('[aria-busy=true]') || byId('picker').ariaBusy === 'true') {
      fill(button, 'Not ready');
      return;
    }
    const block = container.querySelector('.code');
    try {
      await navigator.clipboard.writeText(block.textContent);
      fill(button, 'Copied');
    } catch {
      // Browsers keep the clipboard from pages that come from another machine without TLS.
      getSelection().selectAllChildren(block);
      fill(button, 'Selected');
    }
  };
  return button;
}

/** A captioned code block with its own copy button. */
export function figure(caption, text) {
  const frame = element('figure', {});
  return fill(frame, element('figcaption', {}, caption, copyButton(frame, caption.toLowerCase())), code(text, caption));
}
