// The vendors' results side by side, and the choice of which to show.

import { Card } from './card.js';
import { byId, element, fill, note } from './dom.js';

const SHOWN_AT_FIRST = ['openai-strict', 'anthropic-strict', 'gemini'];

export class Vendors {
  #cards = new Map();
  #chosen = new Set(SHOWN_AT_FIRST);
  #onChoice;

  constructor(onChoice) {
    this.#onChoice = onChoice;
  }

  /** The ids of all profiles, those that are shown at first leading. */
  get ids() {
    return [...new Set([...SHOWN_AT_FIRST, ...this.#cards.keys()])].filter((id) => this.#cards.has(id));
  }

  get shown() {
    return this.ids.filter((id) => this.#chosen.has(id));
  }

  offer(profiles) {
    this.#cards = new Map(profiles.filter(({ latest }) => latest).map((profile) => [profile.id, new Card(profile)]));
    fill(byId('profiles'), this.ids.map((id) => this.#chip(id)));
    this.#arrange();
  }

  show(contract) {
    this.shown.forEach((id) => this.#cards.get(id).show(contract));
  }

  cancel() {
    this.#cards.forEach((card) => card.cancel());
  }

  #chip(id) {
    const onchange = ({ target }) => {
      this.#chosen[target.checked ? 'add' : 'delete'](id);
      this.#arrange();
      this.#onChoice();
    };
    return element('label', {}, element('input', { type: 'checkbox', value: id, checked: this.#chosen.has(id), onchange }), id);
  }

  #arrange() {
    const cards = this.shown.map((id) => this.#cards.get(id).element);
    fill(byId('cards'), cards.length ? cards : note('Choose a profile to see what its vendor is given.'));
  }
}
