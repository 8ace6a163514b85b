// What the contract's editor holds: one contract or a set of tools, in JSON or YAML.

import { Problem, send } from './api.js';
import { Contract } from './contract.js';
import { byId, count, fill, option } from './dom.js';
import { isYaml } from './editor.js';
import { Json } from './json.js';

export class Source {
  #editor;
  #menu = byId('tool');
  #chosen;

  constructor(editor, onChoice) {
    this.#editor = editor;
    this.#menu.onchange = () => {
      this.#editor.show({ pointer: this.#menu.value });
      this.#chosen = this.#menu.selectedOptions[0].text;
      onChoice();
    };
  }

  /** Gives `{contract, set}`: the chosen contract and, if it is one of a set, all of them. */
  async read(signal) {
    const { text } = this.#editor;
    const answer = await send('POST', 'read', text, signal, isYaml(text) ? 'application/yaml' : undefined);
    const { tools, positions } = answer.value;
    const json = positions ? new Json(answer.pretty('/value')) : new Json(text);
    if (positions && !(answer.value.value instanceof Object) && typeof answer.value.value !== 'boolean') {
      throw new Problem({ code: 'invalid_json', detail: 'The text is neither JSON, nor YAML with keys or a list.' });
    }
    this.#editor.usePositions(positions);
    byId('tool-choice').hidden = !tools?.length;
    if (!tools) return { contract: new Contract(this.#editor, json, '') };
    if (!tools.length) throw new Problem({ code: 'no_tools', detail: 'This list or request has no tool with a schema.' });
    const set = tools.map((pointer) => new Contract(this.#editor, json.part(pointer), pointer));
    const labels = set.map(({ name }, index) =>
      name && set.findIndex((other) => other.name === name) === index ? name : `${name || 'tool'} (${index + 1})`,
    );
    // While its name is being edited, a tool is known by its place.
    const index = labels.includes(this.#chosen) ? labels.indexOf(this.#chosen) : Math.max(0, tools.indexOf(this.#menu.value));
    fill(this.#menu, tools.map((pointer, at) => option(pointer, labels[at])));
    this.#menu.selectedIndex = index;
    fill(byId('tool-count'), `of ${count(set.length, 'tool')}`);
    return { contract: set[index], set };
  }
}
