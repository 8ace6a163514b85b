import { Json, nearest } from './json.js';

const LONGEST_HIGHLIGHT = 12;

/** Whether a text is meant as YAML. JSON with a comment or a code fence before it is still meant as JSON. */
export const isYaml = (text) => /^\s*([^\s{["/`]|"[^"\n]*"\s*:)/.test(text);

/** An editor that can point at a place: `{pointer}`, `{pointer, isDecoded}` or `{line, column}`. */
export class Editor {
  #view;
  #highlight;
  #underlines = [];
  #given = '';
  #positions;

  /** `onEdit` hears of the user's edits, not of `set`. */
  constructor(parent, label, onEdit) {
    this.#view = CodeMirror(parent, {
      mode: 'application/json',
      theme: 'tenon',
      lineNumbers: true,
      lineWrapping: true,
      matchBrackets: true,
      autoCloseBrackets: true,
      screenReaderLabel: label,
      // Tab moves on, as everywhere else. Ctrl+] and Ctrl+[ indent.
      extraKeys: { Tab: false, 'Shift-Tab': false },
    });
    this.#view.on('changes', (_, changes) => {
      this.#highlight?.clear();
      this.#positions = undefined;
      const mode = isYaml(this.text) ? 'yaml' : 'application/json';
      if (mode !== this.#view.getOption('mode')) this.#view.setOption('mode', mode);
      if (changes[0].origin !== 'setValue') onEdit();
    });
    // A wrapped line goes on under its own indentation.
    this.#view.on('renderLine', (_, line, row) => {
      const indent = Math.min(CodeMirror.countColumn(line.text, null, 4) + 2, 24);
      row.style.textIndent = `-${indent}ch`;
      row.style.paddingLeft = `calc(${indent}ch + 4px)`;
    });
    addEventListener('beforeunload', (event) => {
      // A browser asks only after the user has done something, and complains otherwise.
      if (!this.isUntouched && navigator.userActivation.hasBeenActive) event.preventDefault();
    });
    new ResizeObserver(() => this.#view.refresh()).observe(parent);
  }

  get text() {
    return this.#view.getValue();
  }

  /** Whether replacing the text would lose none of the user's work. */
  get isUntouched() {
    return this.text === this.#given || !this.text.trim();
  }

  /** Takes the places in its YAML, as the server found them. They hold until the next change. */
  usePositions(positions) {
    this.#positions = positions;
  }

  /** Undo brings back what was there, if anything was. */
  set(text) {
    const isNew = !this.text && !this.#view.historySize().undo;
    this.#view.setValue(text);
    if (isNew) this.#view.clearHistory();
    this.#given = this.text;
  }

  /** For the `event` of a key, the focus moves here too. A tap would bring up a phone's keyboard. */
  show(place, event) {
    const json = this.#json();
    const range = this.#range(place, json, (node) => [(node.key ?? node).start, node.end]);
    if (!range) return;
    this.#highlight?.clear();
    // Of a long place the first line says enough.
    const to = range.to.line - range.from.line < LONGEST_HIGHLIGHT ? range.to : { line: range.from.line };
    this.#highlight = this.#view.markText(range.from, to, { className: 'highlight' });
    this.#view.setCursor(range.from, null, { scroll: false });
    this.#view.scrollIntoView(range.from, this.#view.getScrollInfo().clientHeight / 3);
    this.#view.getWrapperElement().scrollIntoView({ block: 'nearest' });
    if (event?.detail === 0) this.#view.focus();
  }

  /** Underlines these places, each in the colour of its `severity`, and no others. */
  underline(places) {
    const json = this.#json();
    const head = (node) => (node.key ? [node.key.start, node.key.end] : [node.start, node.children ? node.start + 1 : node.end]);
    this.#view.operation(() => {
      this.#underlines.forEach((mark) => mark.clear());
      this.#underlines = places.flatMap((place) => {
        const range = this.#range(place, json, head);
        return range ? this.#view.markText(range.from, range.to, { className: `underline underline-${place.severity}` }) : [];
      });
    });
  }

  #json() {
    try {
      return new Json(this.text);
    } catch {
      return undefined;
    }
  }

  #range({ pointer, isDecoded, line, column = 1 }, json, extent) {
    if (this.#positions && !line && pointer !== undefined) {
      const at = nearest(this.#positions, pointer, ({ parts }, step) => Object.hasOwn(parts, step) && parts[step]);
      return { from: { line: at.line - 1, ch: at.column - 1 }, to: { line: at.line - 1 } };
    }
    let offsets;
    if (line) {
      // A fault at the end of a line or of the text has no character, so take the last one before it.
      const at = this.#view.indexFromPos({ line: line - 1, ch: column - 1 });
      const start = Math.max(0, this.text.slice(0, at + 1).trimEnd().length - 1);
      offsets = [start, start + 1];
    } else if (json && pointer !== undefined) {
      offsets = extent(isDecoded ? json.findDecoded(pointer) : json.find(pointer));
    }
    return offsets && { from: this.#view.posFromIndex(offsets[0]), to: this.#view.posFromIndex(offsets[1]) };
  }
}
