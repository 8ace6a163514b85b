import { Json } from './json.js';

const LONGEST_HIGHLIGHT = 12;

/** A JSON editor that can point at a place: `{pointer}` or `{line, column}`. */
export class Editor {
  #view;
  #highlight;
  #underlines = [];
  #given = '';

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
      if (changes[0].origin !== 'setValue') onEdit();
    });
    // A wrapped line goes on under its own indentation.
    this.#view.on('renderLine', (_, line, row) => {
      const indent = Math.min(CodeMirror.countColumn(line.text, null, 4) + 2, 24);
      row.style.textIndent = `-${indent}ch`;
      row.style.paddingLeft = `calc(${indent}ch + 4px)`;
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

  /** Undo brings back what was there. */
  set(text) {
    this.#view.setValue(text);
    this.#given = this.text;
  }

  show(place) {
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

  #range({ pointer, line, column = 1 }, json, extent) {
    let offsets;
    if (line) {
      // A fault at the end of a line or of the text has no character, so take the one before too.
      const at = this.#view.indexFromPos({ line: line - 1, ch: column - 1 });
      offsets = [Math.max(0, at - 1), at + 1];
    } else if (json && pointer !== undefined) {
      offsets = extent(json.find(pointer));
    }
    return offsets && { from: this.#view.posFromIndex(offsets[0]), to: this.#view.posFromIndex(offsets[1]) };
  }
}
